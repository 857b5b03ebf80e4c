// Shows a little more of the level, by drawing on a larger canvas and shrinking it.
#pragma once

#include "rowhopper/draw/canvas.h"

enum {
    WIDE_MARGIN_X = 22,
    WIDE_MARGIN_Y = 13,
    WIDE_WIDTH = CANVAS_WIDTH + 2 * WIDE_MARGIN_X,
    WIDE_HEIGHT = CANVAS_HEIGHT + 2 * WIDE_MARGIN_Y,
};

// Fills the canvas with the middle of `wide`: `zoom` times its own width and height.
void zoom_out_shrink(Canvas *canvas, const Canvas *wide, double zoom);
