// A level compiled for play. It never changes, and does not point into the Level.
#pragma once

#include "rowhopper/physics/terrain.h"
#include "rowhopper/sim/ability.h"
#include "rowhopper/sim/thing.h"

#include <stdint.h>

typedef struct {
    char *title, *theme;
    double par; // seconds; 0 if it has none
    Abilities abilities;
    uint64_t hash; // of all that play depends on; scenery, titles and file format do not count
    Terrain terrain;
    Thing *things; // from left to right
    int thing_count;
    int gem_count;
    Signal *signals;
    int signal_count;
    Vec start; // his feet
    Row start_row;
    bool starts_left; // he faces that way
} Stage;

// Computes the Stage's `hash`.
uint64_t stage_hash(const Stage *stage);
void stage_free(Stage *stage);
