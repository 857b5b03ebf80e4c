// The world is a plain value, and a tick is a function of it. Copy one to snapshot it.
#pragma once

#include "rowhopper/physics/physics.h"
#include "rowhopper/sim/events.h"
#include "rowhopper/sim/hero.h"
#include "rowhopper/sim/stage.h"
#include "rowhopper/sim/thing_state.h"

// Raise this whenever the same input can give a different run, or the same run another hash.
enum { SIM_VERSION = 2 };

enum { MAX_HEROES = 1 };

typedef struct {
    int tick; // how many have run
    int hero_count;
    Hero heroes[MAX_HEROES];
    Vec respawn_at;
    Row respawn_row;
    int deaths;
    int exit;           // the thing that he finished at, or NO_THING
    bool respawns_left; // he faces that way
    bool finished;      // he has reached the exit; further ticks change nothing
    ThingState things;
} World;

// FOR_HEROES(const Hero *, hero, world) { ... }
#define FOR_HEROES(type, hero, world)                                                              \
    for (type hero = (world)->heroes; (hero) < (world)->heroes + (world)->hero_count; (hero)++)

// Begins a run by one hero.
void world_init(World *world, const Stage *stage);
// The same, with the level's clock already at that tick.
void world_init_at(World *world, const Stage *stage, int tick);

static inline const Hero *world_nearest_hero(const World *world, Vec to) {
    const Hero *nearest = world->heroes;
    for (int i = 1; i < MAX_HEROES && i < world->hero_count; i++) {
        Vec way = vec_sub(world->heroes[i].at, to), best = vec_sub(nearest->at, to);
        nearest = vec_dot(way, way) < vec_dot(best, best) ? &world->heroes[i] : nearest;
    }
    return nearest;
}

// Makes a space for this stage. One serves any number of Worlds. Free it before the stage.
Physics *world_physics_new(const Stage *stage);

// Takes an input for each hero, and replaces the contents of `events`.
void world_step(const Stage *stage, const Tuning *tuning, Physics *physics, World *world,
                const Input *inputs, Events *events);

// A tick of the things alone: they see the hero, who neither moves nor touches them.
void world_step_things(const Stage *stage, const Tuning *tuning, Physics *physics, World *world,
                       Events *events);

// A hash of what the run shows at this tick.
uint64_t world_hash(const World *world);

// Kills every hero, as "retry from the checkpoint" does.
void world_kill_hero(World *world, Events *events);
