// What a checkpoint keeps, and what a death undoes.
#pragma once

#include "rowhopper/sim/tick_context.h"

// Makes the thing the place to respawn at. Returns whether it is newly lit.
bool respawn_point_reach(const Stage *stage, World *world, int thing);
// Takes away the powers, brings back what renews, restores the signals, and signals again what the
// checkpoint held open.
void respawn_things(const Stage *stage, World *world);
