// For each strip of the canvas, the line below which nearer terrain hides everything. What is
// hidden is neither painted nor drawn, and on most frames that is two rows of ground in three.
#pragma once

#include "rowhopper/draw/projection.h"
#include "rowhopper/view/level_style.h"

enum { SKYLINE_STRIPS = (MAX_ZOOM * CANVAS_WIDTH + 16 * TILE) / ROW_SHIFT };

// Its strips are ROW_SHIFT wide, so that they line up with the cells of every row.
typedef struct {
    int left, bottom;
    short tops[SKYLINE_STRIPS];
} Skyline;

// Hides nothing of `area`. `grid_x` is the left edge of any cell.
void skyline_init(Skyline *skyline, Rect area, int grid_x);
// Takes in an opaque cell, if that joins what is hidden already. Add cells from the bottom up.
void skyline_add(Skyline *skyline, Rect cell);
// False if no cell inside the area, or above it, could join what is hidden.
bool skyline_may_join(const Skyline *skyline, Rect area);
// The rect, less the lines at its bottom that are hidden all the way across.
Rect skyline_cut(const Skyline *skyline, Rect rect);
