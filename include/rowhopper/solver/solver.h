// Searches the real simulation for a run without a death. A solution is a proof; finding none is
// not. The search uses no clock, so the same SolverDef always gives the same run.
//
//     Solution solution = solve(&(SolverDef){stage, tuning, .max_ticks = 5000000});
#pragma once

#include "rowhopper/solver/solution.h"

Solution solve(const SolverDef *def);
