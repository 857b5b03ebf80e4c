// Arithmetic on one pixel.
//
// The top byte of an opaque pixel is a PixelTag, which says what the pixel shows. Shadows fall only
// on their own row's top faces, and cover fades round the hero, by reading tags back off the
// canvas.
#pragma once

#include "rowhopper/base/row.h"

#include <math.h>
#include <stdint.h>

// 0xAARRGGBB. An alpha under 0xff blends, so 0 draws nothing.
typedef uint32_t Colour;

#define COLOUR_WHITE ((Colour)0xffffffff)
#define COLOUR_INK ((Colour)0xff1d1128) // of the art's outlines

typedef enum {
    TAG_PLAIN,
    TAG_TOP,                              // plus a Row: what can be stood on
    TAG_FRONT = TAG_TOP + ROW_COUNT,      // plus a Row: a painted tile
    TAG_SIDE = TAG_FRONT + ROW_COUNT,     // plus a Row
    TAG_DENSE_TOP = TAG_SIDE + ROW_COUNT, // plus a Row: the top of a solid obstacle
    TAG_THING = TAG_DENSE_TOP + ROW_COUNT,
    TAG_HERO,
    TAG_LIMIT = 16
} PixelTag;

enum { OPAQUE_FROM = 256 - TAG_LIMIT };

static inline int pixel_alpha(uint32_t pixel) {
    return (int)(pixel >> 24);
}

static inline bool pixel_is_opaque(uint32_t pixel) {
    return pixel_alpha(pixel) >= OPAQUE_FROM;
}

static inline uint32_t pixel_with_alpha(uint32_t pixel, int alpha) {
    return (pixel & 0xffffff) | (uint32_t)alpha << 24;
}

static inline PixelTag pixel_tag(uint32_t pixel) {
    return (PixelTag)(255 - pixel_alpha(pixel));
}

static inline uint32_t pixel_tagged(uint32_t pixel, PixelTag tag) {
    return pixel_with_alpha(pixel, 255 - (int)tag);
}

// A set of tags: bit N is PixelTag N.
typedef unsigned PixelTags;

// The tags of one sort, such as TAG_TOP, for the rows in front of `row`.
static inline PixelTags tags_nearer_than(Row row, PixelTag sort) {
    return ((1U << ROW_COUNT) - (2U << row)) << sort;
}

// The row whose floor the pixel shows, or -1.
static inline int pixel_floor_row(uint32_t pixel) {
    int tag = (int)pixel_tag(pixel);
    int row = tag - (tag >= TAG_DENSE_TOP ? TAG_DENSE_TOP : TAG_TOP);
    return row >= 0 && row < ROW_COUNT ? row : -1;
}

static inline bool tags_have(PixelTags tags, uint32_t pixel) {
    return pixel_is_opaque(pixel) && tags >> pixel_tag(pixel) & 1;
}

// From 0 to 255, as a greyscale copy would show it.
static inline int pixel_brightness(uint32_t pixel) {
    return (int)((pixel >> 16 & 0xff) * 77 + (pixel >> 8 & 0xff) * 150 + (pixel & 0xff) * 29) >> 8;
}

// `amount` runs from 0 to 256. The top byte stays that of `from`.
static inline uint32_t pixel_mix(uint32_t from, uint32_t to, int amount) {
    uint32_t take = (uint32_t)amount, keep = 256 - take;
    uint32_t outer = ((from & 0xff00ff) * keep + (to & 0xff00ff) * take + 0x800080) >> 8;
    uint32_t green = ((from & 0xff00) * keep + (to & 0xff00) * take + 0x8000) >> 8;
    return (from & 0xff000000) | (outer & 0xff00ff) | (green & 0xff00);
}

// Mixes `colour` in by its own alpha.
static inline uint32_t pixel_tinted(uint32_t pixel, Colour colour) {
    int alpha = pixel_alpha(colour);
    return pixel_mix(pixel, colour, alpha + (alpha >> 7));
}

// A translucent `pixel` over one that may be translucent too.
static inline uint32_t pixel_over(uint32_t under, uint32_t pixel) {
    if (pixel_is_opaque(under)) {
        return pixel_tinted(under, pixel);
    }
    int alpha = pixel_alpha(pixel);
    int total = alpha + pixel_alpha(under) * (255 - alpha) / 255;
    uint32_t mixed = pixel_mix(under, pixel, total ? alpha * 256 / total : 0);
    return pixel_with_alpha(mixed, total >= OPAQUE_FROM ? 255 : total);
}

// Halves round upwards on both sides of zero, so that nothing jumps as it crosses.
static inline int nearest_pixel(double position) {
    return (int)floor(position + 0.5);
}

static inline int floor_divide(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}

// From 0 to period - 1, for negative values too.
static inline int wrapped(int value, int period) {
    return value - floor_divide(value, period) * period;
}

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int most(int a, int b) {
    return a > b ? a : b;
}
