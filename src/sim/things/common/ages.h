// For the ages of one thing, a row each, of which each trails after the one before it.
#pragma once

#include "glimmer.h"

// The `spawns` of every age.
extern const ThingKind *const AGE_SPAWNS[];

static inline bool is_later_age(const Thing *thing) {
    return thing->values[AGE_IS_LATER];
}

// The flight of a change to this age from the one before, which is that far from home.
Glimmer age_glimmer(const Thing *age, const Actor *actor, double offset);

// The age before it, awake or asleep. It must have one.
Actor earlier_age(const ThingContext *ctx);
// The speed, up to `most`, that keeps it one delay behind that age. Once that has come to rest,
// this keeps up its pace until it arrives.
double trailing_speed(const ThingContext *ctx, bool has_rested, double most);
// Moves it towards that x, within its stretch of floor. Returns whether it can get no nearer.
bool age_move(const ThingContext *ctx, double x, double speed);
// Keeps it awake while it is changed. All the ages forget together, once he is far away.
void age_remember(const ThingContext *ctx, bool is_changed);
