#include "zoom_out.h"

#include "rowhopper/base/vec.h"

#include <assert.h>

// Plain interpolation would soften every pixel. This keeps most as they are, and mixes only those
// that fall nearly halfway between two.
static const double SHARPNESS = 2.5;

enum { CHANNELS = 4, LINE_BYTES = WIDE_WIDTH * CHANNELS, OUT_BYTES = CANVAS_WIDTH * CHANNELS };

typedef struct {
    int first;
    uint16_t next_amount; // of 256
} Tap;

static Tap tap_at(int at, int length, int wide_length, double zoom) {
    double source = (at + 0.5 - length / 2.0) * zoom + wide_length / 2.0 - 0.5;
    double share = clamp((source - floor(source) - 0.5) * SHARPNESS + 0.5, 0, 1);
    return (Tap){(int)source, (uint16_t)(share * 256)};
}

// Byte by byte, over a fixed length, so that a compiler can do many at once.
static void mix_lines(uint8_t *restrict out, const uint8_t *restrict a, const uint8_t *restrict b,
                      uint16_t amount) {
    for (int i = 0; i < LINE_BYTES; i++) {
        out[i] = (uint8_t)((uint16_t)(a[i] * (uint16_t)(256 - amount) + b[i] * amount) >> 8);
    }
}

static void mix_columns(uint8_t *restrict out, const uint8_t *restrict a, const uint8_t *restrict b,
                        const uint16_t *restrict amounts) {
    for (int i = 0; i < OUT_BYTES; i++) {
        out[i] =
            (uint8_t)((uint16_t)(a[i] * (uint16_t)(256 - amounts[i]) + b[i] * amounts[i]) >> 8);
    }
}

void zoom_out_shrink(Canvas *canvas, const Canvas *wide, double zoom) {
    assert(canvas->width == CANVAS_WIDTH && canvas->height == CANVAS_HEIGHT);
    int firsts[CANVAS_WIDTH];
    uint16_t amounts[OUT_BYTES];
    for (int x = 0; x < CANVAS_WIDTH; x++) {
        Tap tap = tap_at(x, CANVAS_WIDTH, WIDE_WIDTH, zoom);
        firsts[x] = tap.first;
        for (int channel = 0; channel < CHANNELS; channel++) {
            amounts[x * CHANNELS + channel] = tap.next_amount;
        }
    }
    for (int y = 0; y < CANVAS_HEIGHT; y++) {
        Tap tap = tap_at(y, CANVAS_HEIGHT, WIDE_HEIGHT, zoom);
        uint32_t mixed[WIDE_WIDTH], lefts[CANVAS_WIDTH], rights[CANVAS_WIDTH];
        const uint32_t *line = canvas_at(wide, 0, tap.first + tap.next_amount / 256);
        if (tap.next_amount % 256 != 0) {
            mix_lines((uint8_t *)mixed, (const uint8_t *)line, (const uint8_t *)(line + WIDE_WIDTH),
                      tap.next_amount);
            line = mixed;
        }
        for (int x = 0; x < CANVAS_WIDTH; x++) {
            lefts[x] = line[firsts[x]];
            rights[x] = line[firsts[x] + 1];
        }
        mix_columns((uint8_t *)canvas_at(canvas, 0, y), (const uint8_t *)lefts,
                    (const uint8_t *)rights, amounts);
    }
}
