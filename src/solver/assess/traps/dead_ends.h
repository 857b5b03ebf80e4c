// Traps that he can die in, but that dying or the sight of them does not explain: a crate that has
// been pushed to where it is no use, and a checkpoint from which no way leads on.
#pragma once

#include "escape.h"

void find_dead_ends(const TrapHunt *hunt, Assessment *assessment);

// The crate that has moved furthest since he could last have finished, if one has; or NO_THING.
int blame_crate(const PlaceGraph *graph, int id, const World *world);
// Whether a crate is where one of the traps found so far has it.
bool has_known_crate(const Stage *stage, const Assessment *assessment, const World *world);
// Whether the level can be finished after a retry there.
bool retry_helps(const TrapHunt *hunt, int id);
// How long a search has to fail for before it counts against a level that is this hard to solve.
int64_t convincing_ticks(const TrapHunt *hunt);
// It has no cause or thing yet.
Trap trap_at(const PlaceGraph *graph, int id);
// It is dropped if the work has been stopped, since its searches may have been cut short.
void add_trap(const TrapHunt *hunt, Assessment *assessment, Trap trap);
LevelSpot thing_spot(const Stage *stage, const World *world, int thing);
