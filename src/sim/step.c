// The life of a World: its start, and the steps of a tick in their order.
#include "hero/context.h"
#include "things/kind.h"
#include "things/signals.h"
#include "things/things.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// A hero whose feet are this low is out of sight below the level.
static const double LOST_BELOW = -2;

// A respawn point on moving terrain is wherever that has got to.
static void follow_moving_terrain(const Stage *stage, World *world) {
    int moving = stage_moving_terrain_at(stage, world->respawn_row, world->respawn_at);
    if (moving == NO_THING) {
        return;
    }
    Actor terrain = actor_now(stage, world, moving);
    FOR_HEROES(Hero *, hero, world) {
        hero->at = vec_add(hero->at, vec_sub(terrain.at, stage->things[moving].at));
        hero->carried = terrain.velocity;
        hero->aboard = true;
    }
}

void world_init(World *world, const Stage *stage) {
    world_init_at(world, stage, 0);
}

void world_init_at(World *world, const Stage *stage, int tick) {
    memset(world, 0, sizeof *world);
    world->respawn_at = stage->start;
    world->respawn_row = stage->start_row;
    world->hero_count = 1;
    world->heroes[0] = hero_placed(stage->start, stage->start_row);
    world->respawns_left = stage->starts_left;
    world->heroes[0].facing = stage->starts_left ? -1 : 1;
    world->exit = NO_THING;
    signals_start(stage, &world->things);
    things_reset(stage, world);
    world->tick = tick;
    follow_moving_terrain(stage, world);
}

Physics *world_physics_new(const Stage *stage) {
    int count = 0;
    Sensor *sensors = things_fixed_sensors(stage, &count);
    Physics *physics = physics_new(&stage->terrain, sensors, count);
    free(sensors);
    return physics;
}

static void kill_hero(World *world, Hero *hero, Events *events) {
    if (hero->state == STATE_DEAD || world->finished) {
        return;
    }
    events_add(events, (Event){EVENT_DIE, hero->row, hero->at});
    world->deaths++;
    hero->state = STATE_DEAD;
    hero->state_ticks = 0;
    hero->mover = NO_MOVER;
    hero->velocity = hero->carried = vec(0, 0);
    hero->grounded = hero->aboard = false;
    hero->support = ID_NOTHING;
}

void world_kill_hero(World *world, Events *events) {
    FOR_HEROES(Hero *, hero, world) {
        kill_hero(world, hero, events);
    }
}

// The heroes come back together, once all have been dead for long enough.
static void respawn_when_due(const Tick *tick) {
    World *world = tick->world;
    bool is_due = true;
    FOR_HEROES(Hero *, hero, world) {
        is_due &= hero->state == STATE_DEAD &&
                  ++hero->state_ticks >= ticks_in(tick->tuning->hero.respawn_time);
    }
    if (!is_due) {
        return;
    }
    FOR_HEROES(Hero *, hero, world) {
        Input held = hero->held;
        *hero = hero_placed(world->respawn_at, world->respawn_row);
        hero->facing = world->respawns_left ? -1 : 1;
        hero->held = held;
    }
    things_reset(tick->stage, world);
    follow_moving_terrain(tick->stage, world);
    events_add(tick->events, (Event){EVENT_RESPAWN, world->respawn_row, world->heroes[0].at});
}

// Steps every body. A hero survives unless he was dead, is crushed or falls out of the level.
static void move_bodies(const Tick *tick, const Input *inputs, bool survives[MAX_HEROES]) {
    HeroContext heroes[MAX_HEROES];
    int count = tick->world->hero_count;
    assert(count >= 1 && count <= MAX_HEROES && "start a World with world_init");
    for (int i = 0; i < count; i++) {
        heroes[i] = hero_context(tick, i);
        survives[i] = heroes[i].hero->state != STATE_DEAD;
        if (survives[i]) {
            hero_intend(&heroes[i], inputs[i]);
            hero_add_body(&heroes[i]);
        }
        heroes[i].hero->held = inputs[i];
    }
    physics_carry(tick->physics);
    for (int i = 0; i < count; i++) {
        survives[i] = survives[i] && hero_follow_carry(&heroes[i]);
        if (survives[i]) {
            hero_sense(&heroes[i]);
            hero_move(&heroes[i]);
        }
    }
    physics_step(tick->physics, TICK_SECONDS);
    for (int i = 0; i < count; i++) {
        if (survives[i]) {
            hero_follow_step(&heroes[i]);
            survives[i] = heroes[i].hero->at.y > LOST_BELOW;
        }
    }
}

static void load_things(const Tick *tick) {
    physics_clear(tick->physics);
    physics_set_steepest_ground(tick->physics, tick->tuning->hero.steepest_ground);
    things_place(tick);
}

void world_step_things(const Stage *stage, const Tuning *tuning, Physics *physics, World *world,
                       Events *events) {
    const Tick tick = {stage, tuning, physics, world, events};
    events->count = 0;
    load_things(&tick);
    physics_carry(physics);
    physics_step(physics, TICK_SECONDS);
    things_tick(&tick);
    things_settle(&tick);
    world->tick++;
}

void world_step(const Stage *stage, const Tuning *tuning, Physics *physics, World *world,
                const Input *inputs, Events *events) {
    events->count = 0;
    if (world->finished) {
        return;
    }
    Tuning own;
    if (stage->tuning_change_count > 0) {
        own = stage_tuning(stage, tuning);
        tuning = &own;
    }
    Tick tick = {stage, tuning, physics, world, events};
    bool survives[MAX_HEROES] = {0};
    respawn_when_due(&tick);
    load_things(&tick);
    move_bodies(&tick, inputs, survives);
    things_tick(&tick);
    for (int i = 0; i < MAX_HEROES && i < world->hero_count; i++) {
        tick.hero = &world->heroes[i];
        if (!survives[i] || tick.hero->is_lost || things_touch(&tick)) {
            kill_hero(world, tick.hero, events);
        }
    }
    things_settle(&tick);
    world->tick++;
}
