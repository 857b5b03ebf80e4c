// The World's actors: which things are awake. Only the hero's place decides.
#pragma once

#include "kind.h"
#include "sim/tick_context.h"

// False for those that are fixed sensors.
static inline bool thing_wakes(const Thing *thing) {
    const Behaviour *behaviour = thing->kind->behaviour;
    return !behaviour->sensor || (behaviour->moves_if_routed && thing->route.count > 0);
}

static inline int actor_id(const Actor *actor) {
    return actor->thing + actor->serial * MAX_THINGS;
}

static inline const ThingKind *actor_kind(const Stage *stage, const Actor *actor) {
    return actor->serial ? &THING_SHOT : stage->things[actor->thing].kind;
}

static inline Box actor_box(const Stage *stage, const Actor *actor) {
    return box_standing(actor->at,
                        actor->serial ? THING_SHOT.size : stage->things[actor->thing].size);
}

static inline ThingContext thing_context(const Tick *tick, Actor *actor) {
    return (ThingContext){tick->stage,
                          tick->tuning,
                          tick->physics,
                          tick->world,
                          &tick->world->heroes[0],
                          tick->events,
                          &tick->stage->things[actor->thing],
                          actor};
}

// The place in the pool of the actor with that id, or -1.
int pool_find(const ThingState *things, int id);

// Wakes what is near the hero and retires what is not. It does the work only every few ticks.
void pool_scan(const Stage *stage, World *world);
// Retires the shots, fixed things and enemies that have nothing left to do.
void pool_sweep(const Stage *stage, ThingState *things);

// Whether there is room for an actor that play could do without.
bool pool_has_spare_room(const ThingState *things);
// A full pool gives up the actor that is furthest from the hero.
Actor *pool_add(const Stage *stage, World *world, Actor actor);
// Wakes the thing if need be, restarts its clock, and makes it busy in its roused pose.
void pool_rouse(const Stage *stage, World *world, int thing);
