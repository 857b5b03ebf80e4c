// Dust, sparks and debris, thrown up by events.
#pragma once

#include "rowhopper/base/random.h"
#include "view/common/frame.h"

typedef struct {
    const Sprite *sprite;
    Vec at, velocity; // pixels, and pixels a second
    double gravity;
    Colour tint;
    Row row;
    int age, life; // ticks
} Particle;

// Starts as {0}. It has no limit, since an enemy's warning is a particle.
typedef struct {
    Particle *items;
    int count;
    Random random;
} Particles;

// `event.at` is in Scene coordinates, and `hero` is his pose after the tick.
void particles_react(Particles *particles, const Assets *assets, Event event, Pose hero);
// The dust of a slide or a wall-run.
void particles_scuff(Particles *particles, const Assets *assets, Pose hero);
// Frees them all.
void particles_clear(Particles *particles);
void particles_tick(Particles *particles);
void particles_move(Particles *particles, Vec pixels);
void particles_draw(const Particles *particles, const Frame *frame, Row row);
