#include "state_key.h"

#include "rowhopper/sim/thing_search.h"
#include "rowhopper/sim/tick.h"
#include "solver/containers/id_table.h"

#include <assert.h>

enum { STATE_REACH = 12, STATE_GRAIN = 24, CYCLE_REACH = 8, CYCLE_GRAIN = 48, CRATE_REACH = 3 };

static uint64_t with_steps(uint64_t key, double value, double step) {
    return key_with(key, (int64_t)floor(value / step + 0.25));
}

static uint64_t with_point(uint64_t key, Vec point, double step) {
    return with_steps(with_steps(key, point.x, step), point.y, step);
}

static uint64_t with_crates(uint64_t key, const Stage *stage, const World *world, double reach,
                            double step) {
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        const Thing *thing = &stage->things[actor->thing];
        if (kind_has(thing->kind, TRAIT_PUSHABLE) &&
            vec_length(vec_sub(actor->at, thing->at)) > 0.5 &&
            vec_length(vec_sub(actor->at, world->heroes[0].at)) < reach) {
            key += with_point(actor->thing, actor->at, step); // a sum ignores their order
        }
    }
    return key;
}

static uint64_t cell_key(const Hero *hero, double step) {
    int stance = hero->grounded ? 1 + (hero->support >= 0) : 0;
    return with_point(key_with(key_with(0, hero->row), stance), hero->at, step);
}

uint64_t state_key_full(const Stage *stage, const World *world, int resolution) {
    assert(resolution >= 1);
    const Hero *hero = &world->heroes[0];
    uint64_t key = cell_key(hero, 0.6 / resolution);
    key = with_steps(key, hero->velocity.x, 5.0 / resolution);
    key = with_steps(key, hero->velocity.y, 5.0 / resolution);
    key = with_steps(key, hero->stamina_used, 0.6 / resolution);
    key = key_with(key, hero->state);
    key = key_with(key, hero->dashes_used);
    key = key_with(key, hero->timers[TIMER_HOP] > 0 ? 1 + hero->hop_to : 0);
    key = key_with(key, hero->timers[TIMER_COYOTE] > 0);
    key = key_with(key, hero->timers[TIMER_DASH_COOLDOWN] > 0);
    key = key_with(key, hero->held.buttons & BUTTON_JUMP);
    for (int row = 0; row < ROW_COUNT; row++) {
        key = key_with(key, (int64_t)hero->used_faces[row].right);
    }
    key = with_crates(key, stage, world, STATE_REACH, 0.3);
    return key_with(key,
                    (int64_t)things_key(stage, world, STATE_REACH, 1 + STATE_GRAIN / resolution));
}

uint64_t state_key_place(const Stage *stage, const World *world) {
    return with_crates(cell_key(&world->heroes[0], 1), stage, world, CRATE_REACH, 0.5);
}

uint64_t state_key_motion(const Stage *stage, const World *world) {
    const Hero *hero = &world->heroes[0];
    uint64_t key = key_with(state_key_place(stage, world), hero->state);
    return with_point(key_with(key, hero->dashes_used), hero->velocity, 14);
}

uint64_t state_key_level_changes(const Stage *stage, const World *world) {
    uint64_t key = key_with(cell_key(&world->heroes[0], 2), (int64_t)world->things.progress);
    return with_crates(key, stage, world, INFINITY, 2);
}

uint64_t state_key_cycle(const Stage *stage, const World *world) {
    uint64_t key = state_key_place(stage, world);
    return world->heroes[0].grounded
               ? key_with(key, (int64_t)things_key(stage, world, CYCLE_REACH, CYCLE_GRAIN))
               : key;
}

uint64_t state_key_time(const Stage *stage, const World *world) {
    (void)stage;
    return key_with(0, world->tick / ticks_in(0.1));
}
