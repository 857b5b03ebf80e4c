// Solid shadows, which lamps throw from the front row into the back.
#pragma once

#include "kind.h"

extern const ThingKind THING_SHADOW;

// A light that goes out gutters for this long, and its shadows stay solid meanwhile.
enum { GUTTER_TICKS = 90 };

typedef struct Light {
    Vec at;
    double scale; // of a shadow, beside the thing that throws it
    double reach; // tiles to the middle of the furthest thing that it lights
    bool shines;  // false from the moment that it begins to gutter
} Light;

// The lamp may be awake or asleep.
static inline Light light_of(const Stage *stage, const World *world, int lamp) {
    Actor actor = actor_now(stage, world, lamp);
    return stage->things[lamp].kind->behaviour->light(&stage->things[lamp], &actor);
}

static inline bool light_falls_on(Light light, Vec point) {
    return light.shines && vec_length(vec_sub(point, light.at)) <= light.reach;
}

// Where a point of the front row has its shadow on the back wall.
static inline Vec light_throw(Light light, Vec point) {
    return vec_add(light.at, vec_scale(vec_sub(point, light.at), light.scale));
}

// A shadow wakes wherever its lamp and its caster put it.
void shadow_wake(const Stage *stage, const World *world, Actor *actor);
