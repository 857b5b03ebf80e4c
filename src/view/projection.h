// From the game's tiles, y up, to the picture's pixels, y down. The picture's origin is the
// bottom-left corner of the front row's front face.
#pragma once

#include "pixel.h"
#include "rowhopper/base/vec.h"

enum {
    TILE = 16,
    ROW_SHIFT = 8, // each row further back is this much further left
    ROW_RISE = 16, // and this much higher
};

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
