// Points and boxes in tiles, y up.
#pragma once

#include <math.h>
#include <stdbool.h>

typedef struct {
    double x, y;
} Vec;

typedef struct {
    double left, bottom, right, top;
} Box;

static inline double lesser(double a, double b) {
    return a < b ? a : b;
}

static inline double greater(double a, double b) {
    return a > b ? a : b;
}

static inline double clamp(double value, double low, double high) {
    return lesser(greater(value, low), high);
}

static inline double lerp(double from, double to, double share) {
    return from + (to - from) * share;
}

// Moves by at most `step`, and lands on the target exactly.
static inline double approach(double value, double target, double step) {
    return value < target ? lesser(value + step, target) : greater(value - step, target);
}

static inline int sign_of(double value) {
    return (value > 0) - (value < 0);
}

static inline Vec vec(double x, double y) {
    return (Vec){x, y};
}

static inline Vec vec_add(Vec a, Vec b) {
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b) {
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, double factor) {
    return (Vec){v.x * factor, v.y * factor};
}

static inline Vec vec_lerp(Vec from, Vec to, double share) {
    return (Vec){lerp(from.x, to.x, share), lerp(from.y, to.y, share)};
}

static inline double vec_dot(Vec a, Vec b) {
    return a.x * b.x + a.y * b.y;
}

static inline double vec_cross(Vec a, Vec b) {
    return a.x * b.y - a.y * b.x;
}

static inline double vec_length(Vec v) {
    return sqrt(vec_dot(v, v));
}

// The box of that size whose bottom centre is `feet`.
static inline Box box_standing(Vec feet, Vec size) {
    return (Box){feet.x - size.x / 2, feet.y, feet.x + size.x / 2, feet.y + size.y};
}

static inline Box box_spanning(Vec a, Vec b) {
    return (Box){lesser(a.x, b.x), lesser(a.y, b.y), greater(a.x, b.x), greater(a.y, b.y)};
}

static inline Box box_grown(Box box, double x, double y) {
    return (Box){box.left - x, box.bottom - y, box.right + x, box.top + y};
}

static inline Box box_moved(Box box, Vec by) {
    return (Box){box.left + by.x, box.bottom + by.y, box.right + by.x, box.top + by.y};
}

static inline Box box_union(Box a, Box b) {
    return (Box){lesser(a.left, b.left), lesser(a.bottom, b.bottom), greater(a.right, b.right),
                 greater(a.top, b.top)};
}

static inline Vec box_centre(Box box) {
    return (Vec){(box.left + box.right) / 2, (box.bottom + box.top) / 2};
}

// Boxes that only touch do not overlap.
static inline bool box_overlaps(Box a, Box b) {
    return a.left < b.right && b.left < a.right && a.bottom < b.top && b.bottom < a.top;
}

// Turns it as far as it takes to turn straight up to the unit vector `up`. 0,0 is no turn.
static inline Vec vec_turned(Vec v, Vec up) {
    return up.x == 0 && up.y == 0 ? v : vec(v.x * up.y + v.y * up.x, v.y * up.y - v.x * up.x);
}
