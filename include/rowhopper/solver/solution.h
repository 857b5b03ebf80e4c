// What a search found.
#pragma once

#include "rowhopper/solver/reach_map.h"
#include "rowhopper/solver/solver_def.h"

typedef struct {
    bool found;
    bool exhausted; // not found, and it ran out of things to try before it was stopped
    Script script;  // to the goal; if that was not found, to the furthest point
    World end;      // after the script
    SolverProgress progress;
    int64_t ticks; // simulated in all, which includes tidying the run
    ReachMap reach;
} Solution;

static inline void solution_free(Solution *solution) {
    script_free(&solution->script);
    reach_map_free(&solution->reach);
}
