#include "spans.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

typedef enum { CLEAR, TRANSLUCENT, OPAQUE } Coverage;

static inline Coverage coverage_of(uint32_t pixel) {
    return (Coverage)((pixel_alpha(pixel) > 0) + pixel_is_opaque(pixel));
}

static int run_length(const uint32_t *pixels, int room) {
    Coverage coverage = coverage_of(pixels[0]);
    int length = 1;
    while (length < room && coverage_of(pixels[length]) == coverage) {
        length++;
    }
    return length;
}

void spans_pack(Spans *spans, const uint32_t *pixels, int width, int height) {
    *spans = (Spans){width, height, .line_ends = memory_new((size_t)height, sizeof(int))};
    int span_count = 0, pixel_count = 0;
    for (int y = 0; y < height; y++) {
        const uint32_t *line = pixels + (long)y * width;
        for (int x = 0, length = 0; x < width; x += length) {
            length = run_length(line + x, width - x);
            Coverage coverage = coverage_of(line[x]);
            if (coverage != OPAQUE) {
                spans->solid_from = y + 1;
            }
            if (coverage != CLEAR) {
                *APPEND(spans->spans, span_count) =
                    (Span){x, length, pixel_count, coverage == OPAQUE};
                pixel_count += length;
            }
        }
        spans->line_ends[y] = span_count;
    }
    if (pixel_count == 0) {
        return;
    }
    spans->pixels = memory_resize(NULL, (size_t)pixel_count, sizeof *pixels);
    for (int y = 0, i = 0; y < height; y++) {
        for (; i < spans->line_ends[y]; i++) {
            Span span = spans->spans[i];
            memcpy(spans->pixels + span.first, pixels + (long)y * width + span.x,
                   sizeof *pixels * span.length);
        }
    }
}

void spans_free(Spans *spans) {
    free(spans->line_ends);
    free(spans->spans);
    free(spans->pixels);
    *spans = (Spans){0};
}

void spans_draw_line(Canvas *canvas, const Spans *spans, int line, int x, int y) {
    int left = canvas->clip.x - x, right = left + canvas->clip.width;
    for (int i = line ? spans->line_ends[line - 1] : 0; i < spans->line_ends[line]; i++) {
        Span span = spans->spans[i];
        int start = most(span.x, left), count = least(span.x + span.length, right) - start;
        if (count <= 0) {
            continue;
        }
        const uint32_t *from = spans->pixels + span.first + (start - span.x);
        uint32_t *to = canvas_at(canvas, x + start, y);
        if (span.opaque) {
            memcpy(to, from, sizeof *to * count);
            continue;
        }
        for (int at = 0; at < count; at++) {
            to[at] = pixel_tinted(to[at], from[at]);
        }
    }
}

void spans_draw(Canvas *canvas, const Spans *spans, int x, int y) {
    Rect area = rect_shared((Rect){x, y, spans->width, spans->height}, canvas->clip);
    for (int line = area.y; spans->pixels && line < area.y + area.height; line++) {
        spans_draw_line(canvas, spans, line - y, x, line);
    }
}
