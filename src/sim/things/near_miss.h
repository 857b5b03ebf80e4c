// Near misses: an obstacle that he comes close to in his own row, and then gets past unhurt, by
// going over it, under it or round it.
#pragma once

#include "rowhopper/sim/tick_context.h"

// Notes an obstacle within his reach. One that he has `met`, by a hit or a strike, cannot count.
void near_miss_note(const Tick *tick, Sensor obstacle, bool met);
// Returns how many obstacles he has got past on this tick.
int near_miss_settle(const Tick *tick);
void near_miss_cancel(ThingState *things);
