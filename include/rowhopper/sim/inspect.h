// What the hero's next tick would see, for the debug overlay.
#pragma once

#include "rowhopper/sim/world.h"

enum { MAX_PROBES = 8, MAX_MOVERS = 24 };

typedef struct {
    const char *name;
    Vec from, to;
    Row row;
    bool found;
} ProbeLine;

typedef struct {
    const char *name;
    bool enabled;
    bool holds; // it is the state
} MoverStatus;

typedef struct {
    ProbeLine probes[MAX_PROBES];
    int probe_count;
    MoverStatus movers[MAX_MOVERS];
    int mover_count;
} Inspection;

Inspection world_inspect(const Stage *stage, const Tuning *tuning, Physics *physics,
                         const World *world);
