// Whole-pixel geometry, x to the right and y down.
#pragma once

#include "rowhopper/base/vec.h"

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

static inline int least(int a, int b) {
    return a < b ? a : b;
}

static inline int most(int a, int b) {
    return a > b ? a : b;
}

static inline int floor_divide(int value, int divisor) {
    return value / divisor - (value % divisor < 0);
}

// From 0 to period - 1, for negative values too.
static inline int wrapped(int value, int period) {
    return value - floor_divide(value, period) * period;
}

// Halves round upwards on both sides of zero, so that nothing jumps as it crosses.
static inline int nearest_pixel(double position) {
    return (int)floor(position + 0.5);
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

static inline Point rect_corner(Rect rect) {
    return (Point){rect.x, rect.y};
}

static inline Rect rect_moved(Rect rect, Point by) {
    return (Rect){rect.x + by.x, rect.y + by.y, rect.width, rect.height};
}

// The same rect, measured from `origin`.
static inline Rect rect_from(Rect rect, Point origin) {
    return (Rect){rect.x - origin.x, rect.y - origin.y, rect.width, rect.height};
}

static inline Rect rect_grown(Rect rect, int by) {
    return (Rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}

static inline bool rect_holds(Rect rect, int x, int y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

// What both cover; all zero if they do not meet.
static inline Rect rect_shared(Rect a, Rect b) {
    int left = most(a.x, b.x), right = least(a.x + a.width, b.x + b.width);
    int top = most(a.y, b.y), bottom = least(a.y + a.height, b.y + b.height);
    return left < right && top < bottom ? (Rect){left, top, right - left, bottom - top} : (Rect){0};
}

static inline bool rects_meet(Rect a, Rect b) {
    return rect_shared(a, b).width > 0;
}

static inline bool rect_is_inside(Rect inner, Rect outer) {
    Rect shared = rect_shared(inner, outer);
    return shared.width == inner.width && shared.height == inner.height;
}

// The least rect round both. One with no width counts as nothing.
static inline Rect rect_union(Rect a, Rect b) {
    if (a.width == 0 || b.width == 0) {
        return a.width ? a : b;
    }
    int left = least(a.x, b.x), right = most(a.x + a.width, b.x + b.width);
    int top = least(a.y, b.y), bottom = most(a.y + a.height, b.y + b.height);
    return (Rect){left, top, right - left, bottom - top};
}

// The squares of a grid that an area touches.
static inline Rect rect_in_grid(Rect area, int width, int height) {
    int left = floor_divide(area.x, width), top = floor_divide(area.y, height);
    return (Rect){left, top, floor_divide(area.x + area.width - 1, width) - left + 1,
                  floor_divide(area.y + area.height - 1, height) - top + 1};
}
