// What a View looks at: stages side by side, one of which holds the hero.
#pragma once

#include "rowhopper/sim/world.h"

enum { MAX_PLACED_STAGES = 6 };

typedef struct {
    const Stage *stage;
    Vec origin;          // of its bottom-left corner, in whole tiles
    const World *before; // one tick earlier; the same as `world` if that has not run
    const World *world;
} PlacedStage;

typedef struct {
    PlacedStage stages[MAX_PLACED_STAGES]; // from left to right
    int count;
    int live; // whose World has the hero, and whose tick made the events
    const Tuning *tuning;
} Scene;

// An ordinary level.
static inline Scene scene_of(const Stage *stage, const Tuning *tuning, const World *before,
                             const World *world) {
    return (Scene){{{stage, {0, 0}, before, world}}, 1, 0, tuning};
}
