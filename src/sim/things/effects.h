// The one place where things change the hero, the tally and each other.
#pragma once

#include "kind.h"
#include "rowhopper/sim/tick_context.h"

// `source` is the id of the actor that asked. A hurt is left to effect_wound, so that it comes
// after a shield taken on the same tick, and once however many things ask.
void effect_apply(const Tick *tick, Effect effect, int source);
// Hits the tick's hero, and returns whether that kills him.
bool effect_wound(const Tick *tick);
void effect_near_miss(const Tick *tick);

// Runs down what lasts only for a time.
void effects_age(ThingState *things);
