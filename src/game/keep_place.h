// Carries a run over into a newer version of its level.
#pragma once

#include "rowhopper/sim/world.h"

// The hero keeps his place and row, or takes the nearest free spot if that is now inside something.
// Lit checkpoints stay lit, even if they were moved, and all other things start afresh.
// `physics` is the new stage's.
void keep_place_on_reload(World *world, const Stage *old, const Stage *stage, const Tuning *tuning,
                          Physics *physics);
