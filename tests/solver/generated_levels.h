// Small levels made from a seed, in any row and running either way, each with one thing planted.
#pragma once

#include "rowhopper/sim/stage.h"

typedef enum { PLANT_PIT, PLANT_DROP, PLANT_CELLAR, PLANT_CRATE, PLANT_DOOR, PLANT_COUNT } Plant;

typedef struct {
    Stage stage;
    char *sketch;
    int way;  // 1 if the exit is to the right, or -1
    Box site; // where the trap or the gap is
} GeneratedLevel;

// With `is_sound` it is the same level, with the least change that leaves no trap.
GeneratedLevel generate_trap(uint64_t seed, Plant plant, bool is_sound);
// He can only jump, and one gap or run of spikes lies between him and the exit.
GeneratedLevel generate_gap(uint64_t seed);
void generated_level_free(GeneratedLevel *level);
