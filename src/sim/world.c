#include "rowhopper/sim/world.h"

#include "sim/hero/context.h"
#include "things/things.h"

#include <stdlib.h>
#include <string.h>

// His head is out of sight below the level.
static const double LOST_BELOW = -2;

void world_init(World *world, const Stage *stage) {
    memset(world, 0, sizeof *world);
    world->respawn_at = stage->start;
    world->respawn_row = stage->start_row;
    world->heroes[0] = hero_placed(stage->start, stage->start_row);
    things_reset(stage, world);
}

Physics *world_physics_new(const Stage *stage) {
    int count = 0;
    Sensor *sensors = things_fixed_sensors(stage, &count);
    Physics *physics = physics_new(&stage->terrain, sensors, count);
    free(sensors);
    return physics;
}

void world_kill_hero(World *world, Events *events) {
    Hero *hero = &world->heroes[0];
    if (hero->state == STATE_DEAD || world->finished) {
        return;
    }
    events_add(events, (Event){EVENT_DIE, hero->row, hero->at});
    world->deaths++;
    hero->state = STATE_DEAD;
    hero->state_ticks = 0;
    hero->mover = NO_MOVER;
    hero->velocity = hero->carried = vec(0, 0);
    hero->grounded = false;
    hero->support = ID_NOTHING;
}

static void respawn_when_due(const Tick *tick) {
    World *world = tick->world;
    if (++world->heroes[0].state_ticks < ticks_in(tick->tuning->hero.respawn_time)) {
        return;
    }
    Input held = world->heroes[0].held;
    world->heroes[0] = hero_placed(world->respawn_at, world->respawn_row);
    world->heroes[0].held = held;
    things_reset(tick->stage, world);
    events_add(tick->events, (Event){EVENT_RESPAWN, world->respawn_row, world->respawn_at});
}

// False if he was crushed or fell out of the level.
static bool move_hero(const Tick *tick, Input input) {
    HeroContext ctx = hero_context(tick);
    hero_intend(&ctx, input);
    if (!hero_load(&ctx)) {
        physics_step(tick->physics, TICK_SECONDS);
        return false;
    }
    hero_sense(&ctx);
    hero_move(&ctx);
    hero_step(&ctx);
    return ctx.hero->at.y > LOST_BELOW;
}

static void move_all_but_hero(const Tick *tick, Input input) {
    tick->world->heroes[0].held = input;
    physics_carry(tick->physics);
    physics_step(tick->physics, TICK_SECONDS);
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
    move_all_but_hero(&tick, world->heroes[0].held);
    things_tick(&tick);
    world->tick++;
}

void world_step(const Stage *stage, const Tuning *tuning, Physics *physics, World *world,
                const Input *inputs, Events *events) {
    Input input = inputs[0];
    events->count = 0;
    if (world->finished) {
        return;
    }
    const Tick tick = {stage, tuning, physics, world, events};
    if (world->heroes[0].state == STATE_DEAD) {
        respawn_when_due(&tick);
    }
    load_things(&tick);

    bool alive = false;
    if (world->heroes[0].state == STATE_DEAD) {
        move_all_but_hero(&tick, input);
    } else {
        alive = move_hero(&tick, input);
    }
    things_tick(&tick);
    if (!alive || things_touch(&tick)) {
        world_kill_hero(world, events);
    }
    world->tick++;
}
