// Finds what a hero touches, and applies what those things ask for.
#include "things.h"

#include "attached.h"
#include "bosses.h"
#include "effects.h"
#include "near_miss.h"
#include "pool.h"

// The longest pull covers fewer cells than this, in all three rows.
enum { MAX_PULLED = 1024, PULL_TICKS = 4 };
_Static_assert((int)MAX_ACTORS <= (int)PHYSICS_MAX_MOVING_SENSORS,
               "every actor may be dangerous at once");

// The box that holds all that the hero could touch, swipe or narrowly miss.
static Box hero_reach(const Tick *tick) {
    const Hero *hero = tick->hero;
    double margin = tick->tuning->things.near_miss;
    Box reach = box_grown(hull_box(hero_hull(hero, tick->tuning)), margin, margin);
    return hero->state == STATE_ATTACK ? box_union(reach, hero_attack_box(hero, tick->tuning))
                                       : reach;
}

static void add_danger(const Tick *tick, const Actor *actor, int id, Box reach) {
    const ThingKind *kind = actor_kind(tick->stage, actor);
    Box box = actor_box(tick->stage, actor);
    if (kind->behaviour->danger && !actor->stun_ticks && kind->behaviour->danger(actor, &box) &&
        box_overlaps(box, reach)) {
        // What does him good is touched in the same way, but passing it is no near miss.
        Layer layer = kind->layer == LAYER_POWER_UP ? LAYER_POWER_UP : LAYER_OBSTACLE;
        physics_add_sensor(tick->physics, (Sensor){box, mask_of(actor_row(actor), layer), id});
    }
}

static void add_dangers(const Tick *tick, Box reach) {
    const ThingState *things = &tick->world->things;
    for (const Actor *it = things->actors; it < things->actors + things->actor_count; it++) {
        add_danger(tick, it, actor_id(it), reach);
        const Thing *thing = &tick->stage->things[it->thing];
        if (thing->kind->behaviour->piece && box_overlaps(thing->range, reach)) {
            Actor piece;
            for (int number = 1; actor_piece(tick->stage, it, number, &piece); number++) {
                add_danger(tick, &piece, actor_id(it), reach);
            }
        }
    }
}

static Effect touch_one(const Tick *tick, Sensor sensor) {
    if (sensor.id == ID_SPIKES) {
        Box hurt_box = hero_hurt_box(tick->hero, tick->tuning);
        bool hurts = box_overlaps(hurt_box, sensor.box) &&
                     terrain_spikes_meet(&tick->stage->terrain, tick->hero->row, hurt_box);
        return (Effect){hurts ? EFFECT_HURT : EFFECT_NONE};
    }
    Actor actor = actor_now(tick->stage, tick->world, sensor.id);
    const Behaviour *behaviour = actor_kind(tick->stage, &actor)->behaviour;
    ThingContext ctx = thing_context(tick, &actor);
    return behaviour->touch && !actor.hidden ? behaviour->touch(&ctx, sensor.box) : NO_EFFECT;
}

static bool meets_moving_spikes(const Tick *tick, Row row) {
    return tick->stage->moving_terrain_count > 0 &&
           physics_moving_spikes_meet(tick->physics, row, hero_hurt_box(tick->hero, tick->tuning));
}

// The row that he hops into holds him up at once, but hurts only from halfway. So its spikes
// claim him when he touches them, and hurt early if he would get off them.
static bool is_hurt_by_hop_into_spikes(const Tick *tick) {
    Hero *hero = tick->hero;
    bool was_on_them = hero->hopping_into_spikes;
    hero->hopping_into_spikes =
        hero->hop_to != hero->row && (terrain_spikes_meet(&tick->stage->terrain, hero->hop_to,
                                                          hero_hurt_box(hero, tick->tuning)) ||
                                      meets_moving_spikes(tick, hero->hop_to));
    return was_on_them && !hero->hopping_into_spikes;
}

static void pull_magnetic(const Tick *tick) {
    World *world = tick->world;
    double reach = tick->tuning->things.magnet_reach;
    Vec middle = hero_hull(tick->hero, tick->tuning).centre;
    Sensor found[MAX_PULLED];
    Box near = box_grown(box_spanning(middle, middle), reach, reach);
    attached_add_sensors(tick, near);
    int count = physics_touches(tick->physics, near, mask_in_all_rows(LAYER_COLLECTIBLE), found,
                                MAX_PULLED);
    for (int i = 0; i < count && pool_has_spare_room(&world->things); i++) {
        int thing = found[i].id;
        if (kind_has(tick->stage->things[thing].kind, TRAIT_MAGNETIC) &&
            !things_used(&world->things, thing) &&
            thing_is_shown(&world->things, &tick->stage->things[thing]) &&
            vec_length(vec_sub(box_centre(found[i].box), middle)) < reach &&
            pool_find(&world->things, thing) < 0) {
            pool_activate(tick->stage, world, thing);
        }
    }
}

bool things_touch(const Tick *tick) {
    World *world = tick->world;
    Row row = tick->hero->row;
    Mask obstacles = mask_of(row, LAYER_OBSTACLE);
    Mask mask = obstacles | mask_of(row, LAYER_COLLECTIBLE) | mask_of(row, LAYER_POWER_UP);
    Box reach = hero_reach(tick);
    add_dangers(tick, reach);
    attached_add_sensors(tick, reach);
    Sensor found[MAX_TOUCHES];
    int count = physics_touches(tick->physics, reach, mask, found, MAX_TOUCHES);

    // Every thing sees the same hero: landing on two enemies stomps both.
    Effect effects[MAX_TOUCHES];
    for (int i = 0; i < count; i++) {
        effects[i] = touch_one(tick, found[i]);
        bool is_there = found[i].id < 0 || found[i].id >= MAX_THINGS ||
                        thing_is_shown(&world->things, &tick->stage->things[found[i].id]);
        if (found[i].category & obstacles && is_there) {
            near_miss_note(tick, found[i], effects[i].kind != EFFECT_NONE);
        }
    }
    bool hurt = is_hurt_by_hop_into_spikes(tick) || meets_moving_spikes(tick, row);
    tick->hero->surroundings = (Surroundings){0};
    for (int i = 0; i < count; i++) {
        hurt |= effects[i].kind == EFFECT_HURT;
        effect_apply(tick, effects[i], found[i].id);
    }
    hurt |= bosses_touch(tick);
    pool_sweep(tick->stage, &world->things);
    if (hurt && !world->finished && effect_wound(tick)) {
        return true;
    }
    for (int misses = near_miss_settle(tick); misses > 0; misses--) {
        effect_near_miss(tick);
    }
    if (world->things.tally.powers[POWER_MAGNET].left % PULL_TICKS == 1) {
        pull_magnetic(tick);
    }
    return false;
}
