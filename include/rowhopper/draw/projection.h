// From the game's tiles, y up, to the picture's pixels, y down. The picture's origin is the
// bottom-left corner of the front row's front face.
#pragma once

#include "rowhopper/base/vec.h"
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

static inline Point point_nearest(Vec position) {
    return (Point){nearest_pixel(position.x), nearest_pixel(position.y)};
}

static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}

static inline Point point_sub(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

static inline Rect rect_moved(Rect rect, Point by) {
    return (Rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

static inline Rect rect_grown(Rect rect, int by) {
    return (Rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

// A cell of the Terrain, on its row's front face.
static inline Rect cell_rect(int x, int y) {
    return (Rect){x * TILE, -(y + 1) * TILE, TILE, TILE};
}

static inline Row row_nearest(double depth) {
    return (Row)nearest_pixel(clamp(depth, ROW_BACK, ROW_FRONT));
}
