// A level compiled for play. It never changes, and does not point into the Level.
#pragma once

#include "rowhopper/physics/terrain.h"
#include "rowhopper/sim/ability.h"
#include "rowhopper/sim/thing.h"
#include "rowhopper/sim/tuning.h"

#include <stdint.h>

enum { MAX_MOVING_TERRAINS = 128 };

// The checkpoints at which a run is timed, from the left.
enum { MAX_SPLITS = 64 };

// The rows, where they are times. They are to be translated.
extern const char *const TIME_NAMES[ROW_COUNT];

typedef struct {
    const char *section;
    const Param *param;
    double value;
} TuningChange;

typedef struct Stage {
    char *title, *theme;
    double par; // seconds; 0 if it has none
    Abilities abilities;
    bool rows_are_times;          // a change takes time to reach a nearer row, and never goes back
    TuningChange *tuning_changes; // the level's own, which hold over any tuning
    int tuning_change_count;
    uint64_t hash; // of all that play depends on; scenery, titles and file format do not count
    Terrain terrain;
    Terrain *painted; // its cells before any thing hollowed them, untraced; NULL if none has
    Thing *things;    // from left to right, and then offshoots, relays and shadows
    int thing_count;
    int gem_count;
    int *moving_terrains; // the things that have tiles
    int moving_terrain_count;
    int shadow_count;   // they are the last of the things
    double widest_pool; // of any lamp's light on the back wall, as a radius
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

// The moving terrain that takes along what is placed there, or NO_THING.
int stage_moving_terrain_at(const Stage *stage, Row row, Vec feet);

// The cells among which something is placed: a moving terrain's, or else the level's own.
typedef struct {
    const Terrain *terrain, *painted;
    Vec origin; // of those cells in the level, before anything has moved
} Site;

Site stage_site(const Stage *stage, Row row, Vec feet);

// A box of the level, among the site's cells.
static inline Box site_box(Site site, Box box) {
    return box_moved(box, vec_scale(site.origin, -1));
}

// The last step of building a Stage, once its things are sorted and linked.
void things_prepare(Stage *stage);

// Computes the Stage's `hash`.
uint64_t stage_hash(const Stage *stage);
void stage_free(Stage *stage);
