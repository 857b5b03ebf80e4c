#include "effects.h"

#include "near_miss.h"
#include "pool.h"

#include "rowhopper/base/random.h"

#include <string.h>

static const EventKind POWER_EVENTS[POWER_COUNT] = {EVENT_MAGNET, EVENT_SHIELD, EVENT_MULTIPLIER};

static void announce(const Tick *tick, EventKind kind, int thing) {
    Actor actor = actor_now(tick->stage, tick->world, thing);
    ThingContext ctx = thing_context(tick, &actor);
    self_announce(&ctx, kind);
}

static void announce_at_hero(const Tick *tick, EventKind kind) {
    const Hero *hero = &tick->world->heroes[0];
    events_add(tick->events, (Event){kind, hero->row, hero_hull(hero, tick->tuning).centre});
}

static void set_used(const Stage *stage, ThingState *things, int thing, bool used) {
    if (things_used(things, thing) == used) {
        return;
    }
    things->used[thing / 64] ^= UINT64_C(1) << (thing % 64);
    if (stage->things[thing].kind->behaviour->matters) {
        things->progress ^= random_next(&(Random){thing});
    }
}

static void use_up(const Tick *tick, int thing, EventKind event) {
    announce(tick, event, thing);
    set_used(tick->stage, &tick->world->things, thing, true);
}

static void score(Tally *tally, double points) {
    tally->points = (int)lesser(tally->points + points * tally_multiplier(tally), INT32_MAX);
}

static void hold_open_doors(const Stage *stage, ThingState *things) {
    things->held_door_count = 0;
    for (int i = 0; i < things->actor_count && things->held_door_count < MAX_HELD_DOORS; i++) {
        const Actor *actor = &things->actors[i];
        const Thing *thing = &stage->things[actor->thing];
        if (thing->kind == &THING_DOOR && door_is_timed(thing) && actor->pose == POSE_ROUSED) {
            things->held_doors[things->held_door_count++] = actor->thing;
        }
    }
}

static void light_column(const Stage *stage, ThingState *things, int checkpoint) {
    const Thing *touched = &stage->things[checkpoint];
    for (int way = -1; way <= 1; way += 2) {
        for (int i = checkpoint;
             i >= 0 && i < stage->thing_count && fabs(stage->things[i].at.x - touched->at.x) < 1;
             i += way) {
            if (checkpoints_are_one(touched, &stage->things[i])) {
                set_used(stage, things, i, true);
            }
        }
    }
}

static void reach_checkpoint(const Tick *tick, int checkpoint) {
    ThingState *things = &tick->world->things;
    const Thing *touched = &tick->stage->things[checkpoint];
    if (!things_used(things, checkpoint)) {
        announce(tick, EVENT_CHECKPOINT, checkpoint);
        light_column(tick->stage, things, checkpoint);
    }
    if (things->checkpoint == NO_THING ||
        !checkpoints_are_one(touched, &tick->stage->things[things->checkpoint])) {
        hold_open_doors(tick->stage, things);
    }
    things->checkpoint = checkpoint;
    tick->world->respawn_at = touched->at;
    tick->world->respawn_row = touched->row;
}

static double distance_to_hero(const Tick *tick, int thing) {
    const Thing *placed = &tick->stage->things[thing];
    const Hero *hero = &tick->world->heroes[0];
    return vec_length(vec_sub(placed->at, hero->at)) + fabs(placed->row - hero->depth);
}

static void read_sign(const Tick *tick, int sign) {
    int *shown = &tick->world->things.sign;
    if (*shown == NO_THING || distance_to_hero(tick, sign) < distance_to_hero(tick, *shown)) {
        *shown = sign;
    }
}

static void throw_switch(const Tick *tick, int thrown) {
    int door = tick->stage->things[thrown].link;
    Actor before = actor_now(tick->stage, tick->world, door);
    // Standing on the switch holds the timer at its start, and does so silently.
    if (before.pose != POSE_ROUSED || before.clock > 1) {
        announce(tick, EVENT_SWITCH, thrown);
    }
    if (before.pose != POSE_ROUSED) {
        announce(tick, EVENT_DOOR, door);
    }
    pool_rouse(tick->stage, tick->world, door);
    set_used(tick->stage, &tick->world->things, door, !door_is_timed(&tick->stage->things[door]));
}

static void take_coin(const Tick *tick, int coin) {
    ThingState *things = &tick->world->things;
    use_up(tick, coin, EVENT_COIN);
    things->coins++;
    things->tally.coins++;
    score(&things->tally, tick->tuning->things.coin_points);
}

static void take_gem(const Tick *tick, int gem) {
    int ordinal = tick->stage->things[gem].ordinal;
    use_up(tick, gem, EVENT_GEM);
    tick->world->things.gems |= ordinal < 32 ? 1U << ordinal : 0;
}

static void take_power(const Tick *tick, Effect effect, int source) {
    Tally *tally = &tick->world->things.tally;
    use_up(tick, source, POWER_EVENTS[effect.power]);
    if (ticks_in(effect.seconds) > tally->powers[effect.power].left) {
        tally->powers[effect.power].left = ticks_in(effect.seconds);
        tally->powers[effect.power].total = ticks_in(effect.seconds);
    }
    if (effect.power == POWER_MULTIPLIER) {
        tally->factor = (int)effect.amount;
    }
}

static void rouse(const Tick *tick, int thing, EventKind event) {
    announce(tick, event, thing);
    pool_rouse(tick->stage, tick->world, thing);
}

static void spit(const Tick *tick, int spitter) {
    Actor actor = actor_now(tick->stage, tick->world, spitter);
    ThingContext ctx = thing_context(tick, &actor);
    pool_add(tick->stage, tick->world, shot_from(&ctx));
    self_announce(&ctx, EVENT_SPIT);
}

void effect_apply(const Tick *tick, Effect effect, int source) {
    World *world = tick->world;
    switch (effect.kind) {
    case EFFECT_NONE:
    case EFFECT_HURT:
        break;
    case EFFECT_FINISH:
        if (!world->finished) {
            announce(tick, EVENT_FINISH, source);
        }
        world->finished = true;
        break;
    case EFFECT_CHECKPOINT:
        reach_checkpoint(tick, source);
        break;
    case EFFECT_READ:
        read_sign(tick, source);
        break;
    case EFFECT_OPEN:
        throw_switch(tick, source);
        break;
    case EFFECT_COIN:
        take_coin(tick, source);
        break;
    case EFFECT_GEM:
        take_gem(tick, source);
        break;
    case EFFECT_POWER:
        take_power(tick, effect, source);
        break;
    case EFFECT_REFILL:
        hero_refill(&world->heroes[0]);
        rouse(tick, source, EVENT_REFILL);
        break;
    case EFFECT_LAUNCH:
        hero_launch(&world->heroes[0], effect.amount, false);
        rouse(tick, source, EVENT_SPRING);
        break;
    case EFFECT_STOMP:
        hero_launch(&world->heroes[0], tick->tuning->things.stomp_speed, true);
        use_up(tick, source, EVENT_STOMP);
        break;
    case EFFECT_DEFEAT:
        use_up(tick, source, EVENT_DEFEAT);
        break;
    case EFFECT_SPIT:
        spit(tick, source);
        break;
    case EFFECT_SPEND:
        set_used(tick->stage, &world->things, source, true);
        break;
    }
}

bool effect_wound(const Tick *tick) {
    Hero *hero = &tick->world->heroes[0];
    int *shield = &tick->world->things.tally.powers[POWER_SHIELD].left;
    near_miss_cancel(&tick->world->things);
    if (hero->timers[TIMER_SAFE] > 0 || tick->tuning->assist.invincible) {
        return false;
    }
    if (*shield == 0) {
        return true;
    }
    *shield = 0;
    hero->timers[TIMER_SAFE] = ticks_in(tick->tuning->things.safe_time);
    announce_at_hero(tick, EVENT_SHIELD_BREAK);
    return false;
}

void effect_near_miss(const Tick *tick) {
    Tally *tally = &tick->world->things.tally;
    tally->near_misses++;
    score(tally, tick->tuning->things.near_miss_points);
    announce_at_hero(tick, EVENT_NEAR_MISS);
}

void effects_age(ThingState *things) {
    things->sign = NO_THING;
    for (int power = 0; power < POWER_COUNT; power++) {
        things->tally.powers[power].left -= things->tally.powers[power].left > 0;
    }
}

void effects_undo_for_respawn(const Stage *stage, World *world) {
    ThingState *things = &world->things;
    memset(things->tally.powers, 0, sizeof things->tally.powers);
    for (int i = 0; i < stage->thing_count; i++) {
        if (things->used[i / 64] == 0) {
            i |= 63;
        } else if (things_used(things, i) && stage->things[i].kind->behaviour->renews) {
            set_used(stage, things, i, false);
        }
    }
    for (int i = 0; i < things->held_door_count; i++) {
        pool_rouse(stage, world, things->held_doors[i]);
    }
}
