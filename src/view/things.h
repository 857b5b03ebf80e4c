// The things in view, and spikes. Their art is found by name, so no kind is known here.
#pragma once

#include "frame.h"
#include "rowhopper/sim/look.h"

enum { MAX_SIGHTS = 1024 };

typedef struct {
    Look look; // between the two Worlds, in the Scene's measure
    bool is_moving;
} Sight;

typedef struct {
    Sight items[MAX_SIGHTS]; // in drawing order
    int count;
    Look found[MAX_SIGHTS];
} Sights;

void sights_gather(Sights *sights, const Frame *frame);

// A row is drawn in this order: what can be stood on, then shadows, then the rest.
void things_draw_solids(const Sights *sights, const Frame *frame, Row row);
void things_draw_shadows(const Sights *sights, const Frame *frame, Row row);
void things_draw_others(const Sights *sights, const Frame *frame, Row row);
// Once the nearer rows are drawn: things show through them in stripes.
void things_draw_hidden(const Sights *sights, const Frame *frame, Row row);

// For a thing at that depth.
Ink thing_ink(const Frame *frame, double depth);

// The row after whose terrain something at that depth is drawn.
static inline Row row_drawn_in(double depth) {
    return row_nearest(depth + 0.1);
}
