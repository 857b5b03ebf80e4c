// For things that either run their path for ever, or wait for the hero and run it once.
#pragma once

#include "sim/things/route.h"

enum { CHASE_STARTS = ROUTE_VALUES, CHASE_DISTANCE, CHASE_VALUES };
enum { STARTS_ALWAYS, STARTS_NEAR, STARTS_PASSED };
extern const char *const STARTS_NAMES[];

// clang-format off
#define CHASE_PROPERTIES(distance)                                                                 \
    {"starts", THING_VALUE(CHASE_STARTS), STARTS_ALWAYS, 0, 2, "",                                 \
     "Runs for ever, or once: when the hero is near, or has passed it", PARAM_CHOICE,              \
     STARTS_NAMES},                                                                                \
    {"distance", THING_VALUE(CHASE_DISTANCE), distance, 0, 30, "tiles",                            \
     "How near he must come, or how far past it he must be"}
// clang-format on

// Whether he can rest on its path after a respawn, or also when the level begins.
bool chase_spares_rest(const Thing *thing, bool is_first_life);
// Whether a waiting actor should set off.
bool chase_is_due(const ThingContext *ctx);

// These serve as the Behaviour of a kind that has a path.
void chase_wake(const Thing *thing, const World *world, Actor *actor);
void chase_place(const ThingContext *ctx);
Effect chase_tick(const ThingContext *ctx);
// Replaces chase_tick for a ride that comes round again whenever it has left him behind.
void chase_tick_returning(const ThingContext *ctx);
