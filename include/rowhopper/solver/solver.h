// Searches the real simulation for a run without a death. A solution is a proof; finding none is
// not. The search uses no clock, so the same SolverDef always gives the same run.
//
//     Solution solution = solve(&(SolverDef){stage, tuning, .max_ticks = 5000000});
#pragma once

#include "rowhopper/solver/reach_map.h"
#include "rowhopper/solver/solver_def.h"

typedef struct {
    bool found;
    bool exhausted; // not found, and it ran out of things to try before it was stopped
    Script script;  // to the goal; if that was not found, to the furthest point
    World end;      // after the script
    SolverProgress progress;
    ReachMap reach;
} Solution;

Solution solve(const SolverDef *def);
void solution_free(Solution *solution);
