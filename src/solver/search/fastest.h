// Improves on a run's time, with holds no shorter than before.
#pragma once

#include "rounds.h"

// Replaces the solution's run with each quicker one that it finds. It ends when its widest search
// is done, or the def's limits stop it.
void search_fastest(const SolverDef *def, SearchSetup setup, Solution *solution);
