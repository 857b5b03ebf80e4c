// From the game's tiles, y up, to the picture's pixels, y down. The picture's origin is the
// bottom-left corner of the front row's front face.
#pragma once

#include "rowhopper/base/row.h"
#include "rowhopper/draw/canvas.h"

enum {
    TILE = 16,
    ROW_SHIFT = 8, // each row further back is this much further left
    ROW_RISE = 16, // and this much higher
};

static inline Vec pixels_of(Vec tiles) {
    return vec(tiles.x * TILE, -tiles.y * TILE);
}

// A point halfway into the slab at `depth`, where the hero and things stand.
static inline Vec project(Vec at, double depth) {
    double rows_back = ROW_FRONT - depth + 0.5;
    return vec(at.x * TILE - rows_back * ROW_SHIFT, -at.y * TILE - rows_back * ROW_RISE);
}

// Where a row's front face has its origin.
static inline Point front_face_origin(Row row) {
    int rows_back = ROW_FRONT - (int)row;
    return (Point){-rows_back * ROW_SHIFT, -rows_back * ROW_RISE};
}

// A cell of the Terrain, on its row's front face.
static inline Rect cell_rect(int x, int y) {
    return (Rect){x * TILE, -(y + 1) * TILE, TILE, TILE};
}

// The cells that an area of a front face touches, as the Terrain counts them.
static inline Rect cells_under(Rect area) {
    Rect squares = rect_in_grid(area, TILE, TILE);
    return (Rect){squares.x, -squares.y - squares.height, squares.width, squares.height};
}

// All that a slab covers, given its front face.
static inline Rect slab_bounds(Rect front) {
    return (Rect){front.x - ROW_SHIFT, front.y - ROW_RISE, front.width + ROW_SHIFT,
                  front.height + ROW_RISE};
}

static inline Row row_nearest(double depth) {
    return (Row)nearest_pixel(clamp(depth, ROW_BACK, ROW_FRONT));
}
