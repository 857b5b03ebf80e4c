// The things in view, in drawing order.
#pragma once

#include "rowhopper/sim/look.h"
#include "view/common/frame.h"

enum { SHADOW_REACH = 12 }; // tiles

typedef struct {
    Look look; // between the two Worlds, in Scene coordinates
    bool is_moving;
} VisibleThing;

// Starts as {0}, and grows to hold any number.
typedef struct {
    VisibleThing *items; // in drawing order
    int count, capacity;
    Look *found;
} VisibleThings;

void visible_things_free(VisibleThings *visible);
void visible_things_gather(VisibleThings *visible, const Frame *frame);

// How to draw a thing at that depth: dimmed by its distance from the hero's row.
Ink thing_ink(const Frame *frame, double depth);

// The row after whose terrain something at that depth is drawn.
static inline Row row_drawn_in(double depth) {
    return row_nearest(depth + 0.1);
}
