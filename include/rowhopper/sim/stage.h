// A level compiled for play. It never changes, and does not point into the Level.
#pragma once

#include "rowhopper/physics/terrain.h"
#include "rowhopper/sim/ability.h"
#include "rowhopper/sim/thing.h"
#include "rowhopper/sim/tuning.h"

#include <stdint.h>

typedef struct {
    const char *section;
    const Param *param;
    double value;
} TuningChange;

typedef struct Stage {
    char *title, *theme;
    double par; // seconds; 0 if it has none
    Abilities abilities;
    TuningChange *tuning_changes; // the level's own, which hold over any tuning
    int tuning_change_count;
    uint64_t hash; // of all that play depends on; scenery, titles and file format do not count
    Terrain terrain;
    Terrain *painted; // its cells before any thing hollowed them, untraced; NULL if none has
    Thing *things;    // from left to right
    int thing_count;
    int gem_count;
    Signal *signals;
    int signal_count;
    Vec start; // his feet
    Row start_row;
    bool starts_left; // he faces that way
} Stage;

// The tuning with the level's own changes. A tick applies them itself; this is for whoever plans or
// draws by the same numbers.
static inline Tuning stage_tuning(const Stage *stage, const Tuning *tuning) {
    Tuning changed = *tuning;
    for (int i = 0; i < stage->tuning_change_count; i++) {
        param_set(stage->tuning_changes[i].param, &changed, stage->tuning_changes[i].value);
    }
    return changed;
}

// The cells as they look, false walls included.
static inline const Terrain *stage_painted_terrain(const Stage *stage) {
    return stage->painted ? stage->painted : &stage->terrain;
}

// Computes the Stage's `hash`.
uint64_t stage_hash(const Stage *stage);
void stage_free(Stage *stage);
