// The World's actors: which things are awake. Only where the heroes are decides that.
#pragma once

#include "kind.h"
#include "rowhopper/sim/tick_context.h"

// Things wake within half a view, the camera's lead, and what the hero covers between two scans.
static const Vec WAKE_REACH = {35, 20};
// The rest of the pool is kept for spawns, and for what an effect activates.
enum { MOST_WOKEN = MAX_ACTORS - 16 };
// This many things may lie in one place. The rest of his touches are for spikes, spawns and signs.
enum { MOST_HEAPED = 128, MAX_TOUCHES = 2 * MOST_HEAPED };

// False for those that are fixed sensors.
static inline bool thing_wakes(const Thing *thing) {
    const Behaviour *behaviour = thing->kind->behaviour;
    return !behaviour->sensor || thing->is_scripted ||
           (behaviour->moves_if_routed && thing->route.count > 0);
}

static inline int actor_id(const Actor *actor) {
    return actor->thing + actor->serial * MAX_THINGS;
}

static inline ThingContext thing_context(const Tick *tick, Actor *actor) {
    const Hero *hero = tick->hero ? tick->hero : world_nearest_hero(tick->world, actor->at);
    return (ThingContext){tick->stage,
                          tick->tuning,
                          tick->physics,
                          tick->world,
                          hero,
                          tick->events,
                          &tick->stage->things[actor->thing],
                          actor};
}

void things_set_used(const Stage *stage, ThingState *things, int thing, bool used);

// The place in the pool of the actor with that id, or -1.
int pool_find(const ThingState *things, int id);

// Wakes what is near a hero and retires what is not. It does the work only every few ticks.
void pool_scan(const Stage *stage, World *world);
// Retires the spawns, fixed things and enemies that have nothing left to do.
void pool_sweep(const Stage *stage, ThingState *things);

// Whether there is room for an actor that play could do without.
bool pool_has_spare_room(const ThingState *things);
// A full pool gives up the actor that is furthest from the hero.
Actor *pool_add(const Stage *stage, World *world, Actor actor);
// Takes out the thing's actor, if it is awake, and those that moving terrain takes along. Their
// spawns go on.
void pool_remove(const Stage *stage, ThingState *things, int thing);
// The thing's actor, which is woken if need be.
Actor *pool_wake(const Stage *stage, World *world, int thing);
// Wakes the thing, and activates it.
void pool_activate(const Stage *stage, World *world, int thing);
