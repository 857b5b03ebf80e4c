// The things' steps of a tick, in the order that world_step calls them.
#pragma once

#include "rowhopper/sim/tick_context.h"

extern const ParamList THINGS_TUNING; // the [things] section

// Lists the sensors of the things that never move. The caller frees the list.
Sensor *things_fixed_sensors(const Stage *stage, int *count);

// Sets up world->things for the hero's place: at the start, and again on each respawn.
void things_reset(const Stage *stage, World *world);

// Wakes and retires actors, moves them, and adds the bodies to the cleared physics.
void things_place(const Tick *tick);

// After the step: reads bodies back, and ticks the actors, which see the hero read-only.
void things_tick(const Tick *tick);

// Applies the effects of what the tick's hero touches. Returns whether one of them kills him.
bool things_touch(const Tick *tick);

// Tells receivers of the signals that have changed, and saves the signals at a checkpoint.
void things_settle(const Tick *tick);

uint64_t things_hash(uint64_t hash, const ThingState *things);
