// What seesaws, pulleys and pendulums share. Each has one coordinate and its speed. Its `place`
// moves it by that speed, and its `tick` builds a rig of itself and its riders to find the next.
#pragma once

#include "rowhopper/physics/rig.h"
#include "sim/things/kind.h"

// The fastest that any point of a machine moves, in tiles a second.
static const double MACHINE_TOP_SPEED = 14;

// Machines feel a part of the things' gravity, so that they move at a pace that he can follow.
double machine_gravity(const ThingContext *ctx);

// Joins to a part all who stand or climb on the thing, or on a pile that is on it. One who has just
// landed brings his speed. Returns whether any of them is a prop.
bool machine_add_riders(const ThingContext *ctx, Rig *rig, int part, int thing);
void machine_step(const ThingContext *ctx, Rig *rig);

// Whether the move would take the hull into the terrain, or further into it.
bool machine_is_blocked(const ThingContext *ctx, Row row, Hull hull, Vec move);
// A prop that is far from the hero is frozen, and could not get out of a machine's way.
bool machine_meets_frozen_prop(const ThingContext *ctx, const Actor *actor);
// Whether either of those stops a thing's box.
bool machine_box_is_blocked(const ThingContext *ctx, const Actor *actor, Vec move);

// The `body` of a machine: it stalls, where a platform would crush.
bool machine_body(const ThingContext *ctx, Body *body);
// Returns whether its body has stalled in this tick, and if so puts the actor back there.
bool machine_take_stall(const ThingContext *ctx);

// Sounds the change from one speed to the next, both in tiles a second.
void machine_announce(const ThingContext *ctx, double speed, double next);
// Sums up a speed for an actor's hash, coarsely enough for the solver.
uint16_t machine_hash_speed(double speed);
