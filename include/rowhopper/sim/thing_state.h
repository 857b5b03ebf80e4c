// The things' share of the World.
#pragma once

#include "rowhopper/sim/thing.h"

#include <stdint.h>

enum { MAX_ACTORS = 96 };

typedef struct {
    int coins;
    unsigned gems; // bit N is the gem whose ordinal is N
    int actor_count;
    Actor actors[MAX_ACTORS];
    uint64_t used[MAX_THINGS / 64]; // collected, lit or opened
} ThingState;
