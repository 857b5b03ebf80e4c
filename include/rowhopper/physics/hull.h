// The shape of whatever moves: an upright box with rounded corners. With no width to its core, it
// is a capsule.
#pragma once

#include "rowhopper/base/vec.h"

typedef struct {
    Vec centre;
    Vec half; // of the core, which the radius surrounds
    double radius;
} Hull;

// `size` is overall, rounding included.
static inline Hull hull_standing(Vec feet, Vec size, double radius) {
    return (Hull){vec(feet.x, feet.y + size.y / 2), vec(size.x / 2 - radius, size.y / 2 - radius),
                  radius};
}

static inline Hull hull_moved(Hull hull, Vec by) {
    hull.centre = vec_add(hull.centre, by);
    return hull;
}

static inline Box hull_box(Hull hull) {
    return box_grown(box_spanning(hull.centre, hull.centre), hull.half.x + hull.radius,
                     hull.half.y + hull.radius);
}

typedef struct {
    double gap; // negative when they overlap
    Vec normal; // from the other shape towards the hull
    Vec point;  // on the other shape's core
} Nearest;

// A segment that cuts the core is reported as a whole radius deep.
Nearest hull_nearest_segment(Hull hull, Vec a, Vec b);
Nearest hull_nearest_hull(Hull hull, Hull other);

// A sweep that returns more than 1 has missed. This is the usual value for a miss.
#define HULL_MISS 2.0

// The share of `move`, from 0 to 1, after which the hull first touches.
// What it touches already stops it only if the move goes further in.
double hull_sweep_segment(Hull hull, Vec move, Vec a, Vec b);
double hull_sweep_hull(Hull hull, Vec move, Hull other);
