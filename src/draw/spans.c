#include "rowhopper/draw/spans.h"

#include "rowhopper/base/memory.h"

#include <SDL_stdinc.h>

typedef enum { CLEAR, TRANSLUCENT, OPAQUE, FLAT } SpanKind;

enum { SHORTEST_FLAT = 32 };

static inline SpanKind coverage_of(uint32_t pixel) {
    return (SpanKind)((pixel_alpha(pixel) > 0) + pixel_is_opaque(pixel));
}

// The span that begins at `x`, apart from where its pixels go.
static Span span_at(const uint32_t *line, int x, int width) {
    SpanKind kind = coverage_of(line[x]);
    int end = x + 1;
    while (end < width && line[end] == line[x]) {
        end++;
    }
    if (kind == OPAQUE && end - x >= SHORTEST_FLAT) {
        return (Span){x, end - x, .kind = FLAT};
    }
    for (int alike = 0; end < width && coverage_of(line[end]) == kind; end++) {
        alike = line[end] == line[end - 1] ? alike + 1 : 1;
        if (kind == OPAQUE && alike == SHORTEST_FLAT) {
            return (Span){x, end + 1 - alike - x, .kind = OPAQUE};
        }
    }
    return (Span){x, end - x, .kind = kind};
}

static int pixels_kept(Span span) {
    return span.kind == FLAT ? 1 : span.length;
}

void spans_pack(Spans *spans, const uint32_t *pixels, int width, int height) {
    *spans = (Spans){width, height, .line_ends = memory_new((size_t)height, sizeof(int))};
    int span_count = 0, pixel_count = 0;
    for (int y = 0; y < height; y++) {
        const uint32_t *line = pixels + (long)y * width;
        for (int x = 0; x < width;) {
            Span span = span_at(line, x, width);
            x += span.length;
            if (span.kind == CLEAR || span.kind == TRANSLUCENT) {
                spans->solid_from = y + 1;
            }
            if (span.kind != CLEAR) {
                span.first = pixel_count;
                pixel_count += pixels_kept(span);
                *APPEND(spans->spans, span_count) = span;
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
                   sizeof *pixels * pixels_kept(span));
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
        uint32_t *to = canvas_at(canvas, x + start, y);
        if (span.kind == FLAT) {
            SDL_memset4(to, spans->pixels[span.first], (size_t)count);
            continue;
        }
        const uint32_t *from = spans->pixels + span.first + (start - span.x);
        if (span.kind == OPAQUE) {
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
