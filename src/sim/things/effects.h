// The one place where things change the hero, the tally and each other.
#pragma once

#include "kind.h"
#include "sim/tick_context.h"

// `source` is the id of the thing that asked. A hurt is left to effect_wound, so that it comes
// after a shield taken on the same tick, and once however many things ask.
void effect_apply(const Tick *tick, Effect effect, int source);
// Whether a hit kills him.
bool effect_wound(const Tick *tick);
void effect_near_miss(const Tick *tick);

// Runs down what lasts only for a time.
void effects_age(ThingState *things);
// Takes away his power-ups, brings back what renews, and reopens the checkpoint's timed doors.
void effects_undo_for_respawn(const Stage *stage, World *world);

// Defined with their kinds.
bool door_is_timed(const Thing *door);
bool checkpoints_are_one(const Thing *a, const Thing *b);
Actor shot_from(const ThingContext *spitter);
enum { SHOT_ROWS_PER_SECOND = 3 };
