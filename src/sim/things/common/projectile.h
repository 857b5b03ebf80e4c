// Spawns that fly straight, hurt what they hit, and end at a wall or after two seconds.
#pragma once

#include "sim/things/kind.h"

Effect projectile_tick(const ThingContext *ctx);
bool projectile_danger(const Actor *actor, Box *box);

// All of a projectile's ThingKind but its name and size. `on_tick` is projectile_tick, or calls it.
#define PROJECTILE_KIND(on_spawn, on_tick)                                                         \
    .poses = ONLY_IDLE, .layer = LAYER_OBSTACLE, .traits = TRAIT_MATTERS,                          \
    .behaviour = &(const Behaviour) {                                                              \
        .spawned = (on_spawn), .tick = (on_tick), .danger = projectile_danger,                     \
        .touch = touch_hazard                                                                      \
    }
