#include "pool.h"

#include "index.h"
#include "rowhopper/base/random.h"
#include "rowhopper/sim/boss.h"
#include "shadow.h"

#include <assert.h>

// Ground wakes this much sooner than whatever may be standing on it.
static const double GROUND_MARGIN = 4;
enum { SCAN_TICKS = 16 };
// A dash or a fall covers a little less than this share of the reach between two scans.
static const double AT_HAND = 0.2;
enum { KEPT_FOR_PLAY = 4 };

void things_set_used(const Stage *stage, ThingState *things, int thing, bool used) {
    if (things_used(things, thing) == used) {
        return;
    }
    things->used[thing / 64] ^= UINT64_C(1) << (thing % 64);
    if (kind_has(stage->things[thing].kind, TRAIT_MATTERS)) {
        things->progress ^= random_next(&(Random){thing});
    }
}

int pool_find(const ThingState *things, int id) {
    for (int i = 0; i < things->actor_count; i++) {
        if (actor_id(&things->actors[i]) == id) {
            return i;
        }
    }
    return -1;
}

// Moves an actor from its home to where its carrier has got to, and returns the carrier's velocity.
static Vec board(const Stage *stage, const World *world, Actor *actor) {
    const Thing *under = &stage->things[stage->things[actor->thing].carrier];
    Actor carrier = actor_now(stage, world, (int)(under - stage->things));
    actor->at = vec_add(actor->at, vec_sub(carrier.at, under->at));
    actor->hidden |= carrier.hidden && (under->tiles || under->is_attached);
    return carrier.velocity;
}

Actor actor_at_home(const Stage *stage, const World *world, int thing) {
    const Thing *placed = &stage->things[thing];
    const Behaviour *behaviour = placed->kind->behaviour;
    Actor actor = {.at = placed->at, .depth = placed->row, .thing = thing, .facing = 1};
    actor.support = ID_NOTHING;
    actor.hidden = kind_has(placed->kind, TRAIT_VANISHES) && things_used(&world->things, thing);
    actor.hidden |= !thing_is_shown(&world->things, placed);
    if (placed->carrier != NO_THING && !placed->is_attached) {
        board(stage, world, &actor);
        actor.support = (int16_t)placed->carrier;
    }
    if (placed->kind->boss) {
        actor.damage = (uint8_t)boss_saved_damage(placed, &world->things);
    }
    if (kind_has(placed->kind, TRAIT_SHADOW)) {
        shadow_wake(stage, world, &actor);
    }
    if (behaviour->wake) {
        behaviour->wake(placed, world, &actor);
    }
    if (placed->is_attached) {
        actor.velocity = vec_add(actor.velocity, board(stage, world, &actor));
    }
    return actor;
}

Actor actor_now(const Stage *stage, const World *world, int thing) {
    int place = pool_find(&world->things, thing);
    return place >= 0 ? world->things.actors[place] : actor_at_home(stage, world, thing);
}

// 0 at the hero, and 1 at the edge of what is awake.
static double remoteness(const Stage *stage, const World *world, const Actor *actor) {
    double margin = actor_kind(stage, actor)->layer == LAYER_GROUND ? GROUND_MARGIN : 0;
    Box box = actor_box(stage, actor);
    Vec hero = world_nearest_hero(world, actor->at)->at;
    return greater(fabs(clamp(hero.x, box.left, box.right) - hero.x) / (WAKE_REACH.x + margin),
                   fabs(clamp(hero.y, box.bottom, box.top) - hero.y) / (WAKE_REACH.y + margin));
}

// A full pool evicts the actor for which this is highest. One that is busy counts as a whole reach
// nearer, and one that the hero could run into before the next scan as nearer still.
static double eviction_rank(const Stage *stage, const World *world, const Actor *actor) {
    double remote = remoteness(stage, world, actor);
    return remote - (remote < AT_HAND ? 2 : actor->busy);
}

static Actor *most_remote(const Stage *stage, World *world, double *how_remote) {
    Actor *found = world->things.actors;
    *how_remote = -INFINITY;
    for (int i = 0; i < world->things.actor_count; i++) {
        Actor *actor = &world->things.actors[i];
        double remote = eviction_rank(stage, world, actor);
        if (remote > *how_remote) {
            *how_remote = remote;
            found = actor;
        }
    }
    return found;
}

typedef struct {
    const Stage *stage;
    World *world;
} WakeScan;

static void wake_if_near(void *context, int thing) {
    const WakeScan *scan = context;
    ThingState *things = &scan->world->things;
    if (!thing_wakes(&scan->stage->things[thing]) || pool_find(things, thing) >= 0) {
        return;
    }
    Actor actor = actor_at_home(scan->stage, scan->world, thing);
    double remote = remoteness(scan->stage, scan->world, &actor);
    if (actor.hidden || remote > 1) {
        return;
    }
    if (things->actor_count < MOST_WOKEN) {
        things->actors[things->actor_count++] = actor;
        return;
    }
    double furthest = 0;
    Actor *evicted = most_remote(scan->stage, scan->world, &furthest);
    if (eviction_rank(scan->stage, scan->world, &actor) < furthest) {
        *evicted = actor;
    }
}

// A retired actor wakes at its home, so both places must be out of sight.
static bool can_retire(const Stage *stage, const World *world, const Actor *actor) {
    if (actor->busy || remoteness(stage, world, actor) <= 1) {
        return false;
    }
    Actor home = actor_at_home(stage, world, actor->thing);
    return remoteness(stage, world, &home) > 1;
}

static void remove_actor(ThingState *things, int place) {
    things->actors[place] = things->actors[--things->actor_count];
}

static bool is_cargo_of(const Stage *stage, const Actor *actor, int moving) {
    int carrier = stage->things[actor->thing].carrier;
    while (carrier != NO_THING && carrier != moving) {
        carrier = stage->things[carrier].carrier;
    }
    return carrier == moving && !actor->serial && !actor_is_collected(stage, actor);
}

void pool_remove(const Stage *stage, ThingState *things, int thing) {
    int place = pool_find(things, thing);
    if (place >= 0) {
        remove_actor(things, place);
    }
    for (int i = things->actor_count - 1; i >= 0 && stage->things[thing].tiles; i--) {
        if (is_cargo_of(stage, &things->actors[i], thing)) {
            remove_actor(things, i);
        }
    }
}

void pool_scan(const Stage *stage, World *world) {
    ThingState *things = &world->things;
    if (things->ticks_to_scan-- > 0) {
        return;
    }
    things->ticks_to_scan = SCAN_TICKS - 1;
    for (int i = things->actor_count - 1; i >= 0; i--) {
        if (can_retire(stage, world, &things->actors[i])) {
            remove_actor(things, i);
        }
    }
    FOR_HEROES(const Hero *, hero, world) {
        Box near = box_grown(box_spanning(hero->at, hero->at), WAKE_REACH.x + GROUND_MARGIN,
                             WAKE_REACH.y + GROUND_MARGIN);
        index_visit(stage->things, stage->thing_count, near, wake_if_near,
                    &(WakeScan){stage, world});
    }
}

void pool_sweep(const Stage *stage, ThingState *things) {
    for (int i = things->actor_count - 1; i >= 0; i--) {
        const Actor *actor = &things->actors[i];
        const Thing *thing = &stage->things[actor->thing];
        bool idle = !actor->busy && (actor->serial || !thing_wakes(thing));
        bool gone = kind_has(actor_kind(stage, actor), TRAIT_VANISHES) && !actor->serial &&
                    things_used(things, actor->thing);
        if (idle || gone) {
            remove_actor(things, i);
        }
    }
}

bool pool_has_spare_room(const ThingState *things) {
    return things->actor_count < MAX_ACTORS - KEPT_FOR_PLAY;
}

Actor *pool_add(const Stage *stage, World *world, Actor actor) {
    assert(actor.thing >= 0 && actor.thing < stage->thing_count);
    ThingState *things = &world->things;
    double furthest = 0;
    Actor *place = things->actor_count < MAX_ACTORS ? &things->actors[things->actor_count++]
                                                    : most_remote(stage, world, &furthest);
    *place = actor;
    return place;
}

Actor *pool_wake(const Stage *stage, World *world, int thing) {
    int place = pool_find(&world->things, thing);
    assert((place >= 0 || thing < stage->thing_count) && "a spawn cannot be woken");
    return place >= 0 ? &world->things.actors[place]
                      : pool_add(stage, world, actor_at_home(stage, world, thing));
}

void pool_activate(const Stage *stage, World *world, int thing) {
    actor_activate(stage->things[thing].kind, pool_wake(stage, world, thing));
}
