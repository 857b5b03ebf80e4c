// A picture packed for speed: what is clear is left out, what is opaque is copied whole, and a long
// run of one colour is kept as one pixel.
#pragma once

#include "rowhopper/draw/canvas.h"

typedef struct {
    uint16_t x, length;
    uint32_t first : 30; // of its pixels
    uint32_t kind : 2;
} Span;

// {0} is an empty picture.
typedef struct {
    int width, height;
    int solid_from; // this line and all below it are wholly opaque; `height` if the last is not
    int *line_ends; // the index of the first span after each line
    Span *spans;
    uint32_t *pixels; // NULL if all are clear
} Spans;

void spans_pack(Spans *spans, const uint32_t *pixels, int width, int height);
void spans_free(Spans *spans);

void spans_draw(Canvas *canvas, const Spans *spans, int x, int y);
// One line of it, onto a line `y` that is inside the canvas's clip.
void spans_draw_line(Canvas *canvas, const Spans *spans, int line, int x, int y);
