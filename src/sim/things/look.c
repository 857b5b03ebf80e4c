#include "rowhopper/sim/look.h"

#include "bosses.h"
#include "index.h"
#include "pool.h"

#include <assert.h>

// No thing covers this many tiles in a tick: one that seems to has been put somewhere else.
static const double TELEPORT = 3;

static Look look_of(const Stage *stage, const World *world, const Actor *actor, bool awake) {
    const ThingKind *kind = actor_kind(stage, actor);
    const Behaviour *behaviour = kind->behaviour;
    Box danger = actor_box(stage, actor);
    Look look = {
        .id = actor_id(actor),
        .thing = actor->thing,
        .kind = kind,
        .sprite = actor->serial ? NULL : stage->things[actor->thing].texts[THING_SPRITE],
        .box = danger,
        .rotation = actor->serial ? (Rotation){0} : stage->things[actor->thing].rotation,
        .polygon = actor->serial ? (Polygon){0} : stage->things[actor->thing].polygon,
        .scale = 1,
        .depth = actor->depth,
        .pose = actor->pose,
        .pose_ticks = awake && actor->pose != POSE_RESTING ? actor->pose_ticks : world->tick,
        .facing = actor->facing,
        .health = kind->health ? actor_toughness(stage, actor).health - actor->damage : 0,
        .visible = !actor->hidden && !kind_has(kind, TRAIT_UNSEEN),
        .hazard = kind->layer == LAYER_OBSTACLE && !actor->stun_ticks &&
                  (actor->serial || !behaviour->danger || behaviour->danger(actor, &danger)),
        .solid = awake ? actor->solid : behaviour->body && !actor->hidden,
    };
    if (kind->boss) {
        look.pose = POSE_RESTING;
        look.hazard = boss_is_dangerous(&stage->things[actor->thing], actor);
    }
    if (behaviour->look) {
        behaviour->look(stage, world, &look);
    }
    assert(kind->poses[look.pose] && "list every pose in the kind");
    return look;
}

static Look look_by_id(const Stage *stage, const World *world, int id) {
    int place = pool_find(&world->things, id);
    if (place >= 0) {
        return look_of(stage, world, &world->things.actors[place], true);
    }
    if (id >= MAX_THINGS) {
        Actor whole = actor_now(stage, world, id % MAX_THINGS), piece;
        return actor_piece(stage, &whole, id / MAX_THINGS, &piece)
                   ? look_of(stage, world, &piece, true)
                   : (Look){.visible = false};
    }
    Actor asleep = actor_at_home(stage, world, id);
    return look_of(stage, world, &asleep, false);
}

Look thing_look(const Stage *stage, const World *world, int thing) {
    return look_by_id(stage, world, thing);
}

typedef struct {
    const Stage *stage;
    const World *world;
    Box within;
    Look *looks;
    int count, capacity;
} LookList;

static void gather(LookList *list, Look look) {
    Box whole = look.mount.kind
                    ? box_union(look.box, box_spanning(look.mount.at, look.mount.far_at))
                    : look.box;
    whole = look.kind->boss ? box_grown(whole, BOSS_REACH, BOSS_REACH) : whole;
    whole = box_grown(whole, look.pool, look.pool);
    whole.left = look.sweeps ? -INFINITY : whole.left;
    if (look.visible && box_overlaps(whole, list->within) && list->count < list->capacity) {
        list->looks[list->count++] = look;
    }
}

static void gather_with_pieces(LookList *list, const Actor *actor, bool awake) {
    gather(list, look_of(list->stage, list->world, actor, awake));
    Actor piece;
    for (int number = 1; actor_piece(list->stage, actor, number, &piece); number++) {
        gather(list, look_of(list->stage, list->world, &piece, awake));
    }
}

static void gather_if_asleep(void *context, int thing) {
    LookList *list = context;
    if (pool_find(&list->world->things, thing) < 0) {
        Actor asleep = actor_at_home(list->stage, list->world, thing);
        gather_with_pieces(list, &asleep, false);
    }
}

// A lamp's pool of light shows from much further off than the lamp.
static void gather_if_far_lamp(void *context, int thing) {
    const LookList *list = context;
    const Thing *lamp = &list->stage->things[thing];
    if (lamp->kind->behaviour->light && !box_overlaps(lamp->range, list->within)) {
        gather_if_asleep(context, thing);
    }
}

int things_looks(const Stage *stage, const World *world, Box within, Look *looks, int capacity) {
    LookList list = {stage, world, within, looks, 0, capacity};
    index_visit(stage->things, stage->thing_count, within, gather_if_asleep, &list);
    if (stage->widest_pool > 0) {
        index_visit(stage->things, stage->thing_count,
                    box_grown(within, stage->widest_pool, stage->widest_pool), gather_if_far_lamp,
                    &list);
    }
    for (int i = 0; i < world->things.actor_count; i++) {
        gather_with_pieces(&list, &world->things.actors[i], true);
    }
    return list.count;
}

Look look_between(const Stage *stage, const World *before, Look look, double share) {
    Look earlier = look_by_id(stage, before, look.id);
    Vec back = vec_sub(box_centre(earlier.box), box_centre(look.box));
    if (earlier.visible && !look.flows && vec_length(back) < TELEPORT) {
        look.box = box_moved(look.box, vec_scale(back, 1 - share));
        look.rotation.degrees = lerp(earlier.rotation.degrees, look.rotation.degrees, share);
        look.scale = lerp(earlier.scale, look.scale, share);
        look.depth = lerp(earlier.depth, look.depth, share);
    }
    return look;
}
