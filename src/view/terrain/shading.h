// Light and shade on a row's front face, put on a patch after its tiles.
#pragma once

#include "view/common/stage_art.h"

// A plane is painted and kept in patches of this size, whose corners are on the corners of cells.
enum {
    PATCH_COLUMNS = 8,
    PATCH_LINES = 4,
    PATCH_WIDTH = PATCH_COLUMNS * TILE,
    PATCH_HEIGHT = PATCH_LINES * TILE
};

// The roof of a crack wears stripes, or it would pass for the foot of a wall one row further back.
enum { LINTEL_HEIGHT = 6 };
Colour lintel_pixel(int along, int up);

// Draws a theme's opaque tile again, with the theme's relief on it if it is inside a solid.
void relief_apply(Canvas *canvas, const StageArt *art, Row row, Point cell, const Image *sheet,
                  Point source, Rect place);

// Shades, hazes and lights a row's patch, which is the canvas's clip.
void shading_apply(Canvas *patch, const StageArt *art, Row row, Point origin);
