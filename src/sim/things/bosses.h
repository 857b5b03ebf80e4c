// The bosses' share of a tick.
#pragma once

#include "kind.h"
#include "rowhopper/sim/boss.h"
#include "rowhopper/sim/tick_context.h"

bool boss_is_dangerous(const Thing *thing, const Actor *actor);

// Call it after every other thing's body has been added.
void bosses_add_ledges(const Tick *tick);
// Sounds the tells that begin, and lands the hero's strikes. True if a boss hurts him.
bool bosses_touch(const Tick *tick);
