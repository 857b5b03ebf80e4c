// Finds the places that he can reach alive, and from which no way is found to the exit or a death.
//
// Exploring shows a way out of most places. Each of the rest gets a quick search, and one that
// resists is explored to its limits and then searched hard. Only then is it called a trap.
#pragma once

#include "solver/assess/guide.h"

// Also marks in `trapped` the cells that have no way out, whatever he has done.
void find_traps(Assessor *assessor, const Guide *guide, int64_t guide_ticks, Assessment *assessment,
                ReachMap *trapped);
