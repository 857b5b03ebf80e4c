// Dust, sparks and debris, thrown up by events.
#pragma once

#include "rowhopper/base/random.h"
#include "view/common/frame.h"

enum { MAX_PARTICLES = 160 };

typedef struct {
    const Sprite *sprite;
    Vec at, velocity; // pixels, and pixels a second
    double gravity;
    Colour tint;
    Row row;
    int age, life; // ticks
} Particle;

// Starts as {0}. When it is full, the newest replace the oldest.
typedef struct {
    Particle items[MAX_PARTICLES];
    int next;
    Random random;
} Particles;

// `event.at` is in Scene coordinates, and `hero` is his pose after the tick.
void particles_react(Particles *particles, const Assets *assets, Event event, Pose hero);
// The dust of a slide or a wall-run.
void particles_scuff(Particles *particles, const Assets *assets, Pose hero);
void particles_tick(Particles *particles);
void particles_move(Particles *particles, Vec pixels);
void particles_draw(const Particles *particles, const Frame *frame, Row row);
