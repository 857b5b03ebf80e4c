// One whole search. What is costly to make is lent to it, so a stage can be searched many times.
#pragma once

#include "rowhopper/solver/solution.h"
#include "solver/heuristic/heuristic.h"

typedef struct {
    const Heuristic *heuristic;
    Physics *physics;
    uint64_t seed;
    bool smooths;
    bool hurries;       // it prefers a quick run to a calm one
    bool death_is_goal; // as well as the usual one
} SearchSetup;

// The def must have a `start`, and a tuning that holds the stage's own changes.
Solution search_run(const SolverDef *def, SearchSetup setup);
