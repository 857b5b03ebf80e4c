#include "things.h"

#include "effects.h"
#include "near_miss.h"
#include "pool.h"

#include "rowhopper/base/memory.h"

#define THINGS(field) offsetof(Tuning, things.field)

static const Param TUNABLES[] = {
    {"crate_mass", THINGS(crate_mass), 0.5, 0.05, 20, "", "The mass of a crate"},
    {"crate_speed", THINGS(crate_speed), 6, 0.5, 30, "tiles/s", "The fastest a crate is pushed"},
    {"gravity", THINGS(gravity), 80, 1, 300, "tiles/s²", "For crates, carts and enemies"},
    {"stomp_speed", THINGS(stomp_speed), 26, 1, 50, "tiles/s", "The bounce off a stomped enemy"},
    {"safe_time", THINGS(safe_time), 1.2, 0.1, 10, "s",
     "How long he is safe after a shield breaks"},
    {"magnet_reach", THINGS(magnet_reach), 5, 1, 8, "tiles", "How far a magnet pulls coins from"},
    {"near_miss", THINGS(near_miss), 0.5, 0, 2, "tiles", "How close a near miss must be"},
    {"coin_points", THINGS(coin_points), 10, 0, 1000, "", "The score for a coin", PARAM_WHOLE},
    {"near_miss_points", THINGS(near_miss_points), 25, 0, 1000, "", "The score for a near miss",
     PARAM_WHOLE},
};

const ParamList THINGS_TUNING = PARAM_LIST(TUNABLES);

enum { MAX_TOUCHES = 64, MAX_PULLED = 512, PULL_TICKS = 4 };

Sensor *things_fixed_sensors(const Stage *stage, int *count) {
    Sensor *sensors = memory_new(stage->thing_count, sizeof *sensors);
    *count = 0;
    for (int i = 0; i < stage->thing_count; i++) {
        const Thing *thing = &stage->things[i];
        if (!thing_wakes(thing)) {
            sensors[(*count)++] = thing->kind->behaviour->sensor(stage, thing);
        }
    }
    return sensors;
}

void things_reset(const Stage *stage, World *world) {
    ThingState *things = &world->things;
    things->reset_at = world->heroes[0].at;
    things->actor_count = 0;
    things->ticks_to_scan = 0;
    things->sign = NO_THING;
    if (world->tick == 0) {
        things->checkpoint = NO_THING;
    }
    near_miss_cancel(things);
    effects_undo_for_respawn(stage, world);
}

static void add_body(const ThingContext *ctx, const Behaviour *behaviour, bool has_room) {
    Actor *actor = ctx->actor;
    Body body = {
        .kind = BODY_PLATFORM,
        .id = actor->thing,
        .row = actor_row(actor),
        .other_row = actor_row(actor),
        .hull = hull_standing(actor->at, ctx->thing->size, 0),
        .shift = vec_scale(actor->velocity, TICK_SECONDS),
        .support = ID_NOTHING,
    };
    actor->solid = !actor->hidden && behaviour->body(ctx, &body) && (has_room || body.one_way);
    if (actor->solid) {
        physics_add_body(ctx->physics, &body);
    }
}

static void place_actors(const Tick *tick, bool riders) {
    ThingState *things = &tick->world->things;
    for (int i = 0; i < things->actor_count; i++) {
        const Behaviour *behaviour = actor_kind(tick->stage, &things->actors[i])->behaviour;
        if (behaviour->rides != riders) {
            continue;
        }
        ThingContext ctx = thing_context(tick, &things->actors[i]);
        // A thing turns solid only once the hero is out of it. Its own move may then push him.
        bool has_room = ctx.actor->solid || (behaviour->body && self_clear_of_hero(&ctx));
        if (behaviour->place) {
            behaviour->place(&ctx);
        }
        if (behaviour->body) {
            add_body(&ctx, behaviour, has_room);
        }
    }
}

void things_place(const Tick *tick) {
    pool_scan(tick->stage, tick->world);
    place_actors(tick, false);
    place_actors(tick, true);
}

// All that the hero could touch, swipe or narrowly miss.
static Box hero_reach(const Tick *tick) {
    const Hero *hero = &tick->world->heroes[0];
    double margin = tick->tuning->things.near_miss;
    Box reach = box_grown(hull_box(hero_hull(hero, tick->tuning)), margin, margin);
    return hero->state == STATE_ATTACK ? box_union(reach, hero_attack_box(hero, tick->tuning))
                                       : reach;
}

static void add_dangers(const Tick *tick, Box reach) {
    const ThingState *things = &tick->world->things;
    for (int i = 0; i < things->actor_count; i++) {
        const Actor *actor = &things->actors[i];
        const Behaviour *behaviour = actor_kind(tick->stage, actor)->behaviour;
        Box box = actor_box(tick->stage, actor);
        if (behaviour->danger && behaviour->danger(actor, &box) && box_overlaps(box, reach)) {
            Mask category = mask_of(actor_row(actor), LAYER_OBSTACLE);
            physics_add_sensor(tick->physics, (Sensor){box, category, actor_id(actor)});
        }
    }
}

void things_tick(const Tick *tick) {
    ThingState *things = &tick->world->things;
    for (int i = 0, count = things->actor_count; i < count; i++) {
        Actor *actor = &things->actors[i];
        const Behaviour *behaviour = actor_kind(tick->stage, actor)->behaviour;
        actor->pose_ticks += actor->pose_ticks < UINT16_MAX;
        if (behaviour->tick) {
            ThingContext ctx = thing_context(tick, actor);
            Effect effect = behaviour->tick(&ctx);
            if (effect.kind != EFFECT_NONE) {
                effect_apply(tick, effect, actor_id(actor));
            }
        }
    }
    pool_sweep(tick->stage, things);
    effects_age(things);
}

static Effect touch_one(const Tick *tick, Sensor sensor) {
    if (sensor.id == ID_SPIKES) {
        return touch_hazard(
            &(ThingContext){.hero = &tick->world->heroes[0], .tuning = tick->tuning}, sensor.box);
    }
    int place = pool_find(&tick->world->things, sensor.id);
    Actor actor = place >= 0 ? tick->world->things.actors[place]
                             : actor_at_home(tick->stage, tick->world, sensor.id);
    const Behaviour *behaviour = actor_kind(tick->stage, &actor)->behaviour;
    ThingContext ctx = thing_context(tick, &actor);
    return behaviour->touch && !actor.hidden ? behaviour->touch(&ctx, sensor.box) : NO_EFFECT;
}

static void pull_coins(const Tick *tick) {
    World *world = tick->world;
    double reach = tick->tuning->things.magnet_reach;
    Vec middle = hero_hull(&world->heroes[0], tick->tuning).centre;
    Sensor found[MAX_PULLED];
    int count =
        physics_touches(tick->physics, box_grown(box_spanning(middle, middle), reach, reach),
                        mask_in_all_rows(LAYER_COLLECTIBLE), found, MAX_PULLED);
    for (int i = 0; i < count && pool_has_spare_room(&world->things); i++) {
        int coin = found[i].id;
        if (tick->stage->things[coin].kind == &THING_COIN && !things_used(&world->things, coin) &&
            vec_length(vec_sub(box_centre(found[i].box), middle)) < reach &&
            pool_find(&world->things, coin) < 0) {
            pool_rouse(tick->stage, world, coin);
        }
    }
}

bool things_touch(const Tick *tick) {
    World *world = tick->world;
    Row row = world->heroes[0].row;
    Mask obstacles = mask_of(row, LAYER_OBSTACLE);
    Mask mask = obstacles | mask_of(row, LAYER_COLLECTIBLE) | mask_of(row, LAYER_POWER_UP);
    Box reach = hero_reach(tick);
    add_dangers(tick, reach);
    Sensor found[MAX_TOUCHES];
    int count = physics_touches(tick->physics, reach, mask, found, MAX_TOUCHES);

    // Every thing sees the same hero: landing on two enemies stomps both.
    Effect effects[MAX_TOUCHES];
    for (int i = 0; i < count; i++) {
        effects[i] = touch_one(tick, found[i]);
        if (found[i].category & obstacles) {
            near_miss_note(tick, found[i], effects[i].kind != EFFECT_NONE);
        }
    }
    bool hurt = false;
    for (int i = 0; i < count; i++) {
        hurt |= effects[i].kind == EFFECT_HURT;
        effect_apply(tick, effects[i], found[i].id);
    }
    pool_sweep(tick->stage, &world->things);
    if (hurt && !world->finished && effect_wound(tick)) {
        return true;
    }
    for (int misses = near_miss_settle(tick); misses > 0; misses--) {
        effect_near_miss(tick);
    }
    if (world->things.tally.powers[POWER_MAGNET].left % PULL_TICKS == 1) {
        pull_coins(tick);
    }
    return false;
}
