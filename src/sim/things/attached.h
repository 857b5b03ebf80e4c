// Things that are fixed to moving terrain. Each acts as if the terrain were at home, and is then
// moved to where that is now.
#pragma once

#include "kind.h"
#include "rowhopper/sim/tick_context.h"

// How far the moving terrain has taken what was placed there. It is 0,0 anywhere else.
Vec attached_offset(const Stage *stage, const World *world, Row row, Vec feet);

// Call these before and after an attached actor places itself.
void attached_take_home(const ThingContext *ctx);
void attached_take_back(const ThingContext *ctx);

// Adds the sensors of attached things that overlap the box, and would otherwise be fixed ones.
void attached_add_sensors(const Tick *tick, Box near);
