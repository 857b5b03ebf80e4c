#include "search.h"

#include "rowhopper/sim/look.h"
#include "rowhopper/sim/tick.h"

enum {
    WAIT_SECONDS = 20,

    LEAP_HOLDS = 14,
    RIDE_RANGE = 9,
    SCAN_TICKS = 24
};

static const double LEAP_RANGE = 10, DROP_RANGE = 12;

// Whether something that he could ride ever passes within a leap.
static bool ride_passes_near(const Search *search, const Hero *hero) {
    const NavModel *model = &search->heuristic.model;
    for (int row = 0; row < ROW_COUNT; row++) {
        for (int dx = -RIDE_RANGE; dx <= RIDE_RANGE; dx++) {
            for (int dy = -RIDE_RANGE; dy <= model->jump_height + 1; dy++) {
                if (nav_grid_has(&model->grid, row, hero->at.x + dx, hero->at.y + dy, NAV_RIDE)) {
                    return true;
                }
            }
        }
    }
    return false;
}

// Whether the actor is an enemy that the hero could bounce off.
static bool is_stompable(const Search *search, const Actor *actor) {
    const Thing *thing = &search->def->stage->things[actor->thing];
    return thing->kind->health > 0 && thing->route.count == 0 && actor->serial == 0;
}

static bool stompable_is_awake(const Search *search, const World *world) {
    for (int i = 0; i < world->things.actor_count; i++) {
        if (is_stompable(search, &world->things.actors[i])) {
            return true;
        }
    }
    return false;
}

// Picks at random a moving thing whose top the hero might reach. NO_THING if there is none.
static int pick_target(Search *search, const World *world) {
    int target = NO_THING;
    for (int i = 0, seen = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        const Thing *thing = &search->def->stage->things[actor->thing];
        Vec off = vec_sub(vec(actor->at.x, actor->at.y + thing->size.y), world->heroes[0].at);
        bool is_ride = actor->solid && (thing->route.count > 1 || vec_length(actor->velocity) > 0);
        if ((is_ride || is_stompable(search, actor)) && !actor->hidden &&
            actor->thing != world->heroes[0].support &&
            fabs(off.x) < LEAP_RANGE + thing->size.x / 2 && off.y > -DROP_RANGE &&
            off.y < search->heuristic.model.jump_height + 2 &&
            random_below(&search->random, ++seen) == 0) {
            target = actor->thing;
        }
    }
    return target;
}

static Input aim_at(const Search *search, const World *world, int target, bool jumps) {
    const Hero *hero = &world->heroes[0];
    Look look = thing_look(search->def->stage, world, target);
    double off = box_centre(look.box).x - hero->at.x - hero->velocity.x * 0.1;
    int rows = lround(look.depth) - nav_model_state(&search->heuristic.model, hero).row;
    unsigned hop = rows < 0 ? BUTTON_BACK : rows > 0 ? BUTTON_FRONT : 0;
    unsigned buttons = jumps ? BUTTON_JUMP : 0;
    buttons |= hero->grounded ? 0 : hop & ~hero->held.buttons;
    return (Input){buttons & ~search->def->forbidden_buttons,
                   fabs(off) < 0.6 ? 0 : sign_of(off) * FULL_TILT};
}

static void leap(Search *search, int node, int target) {
    World *world = &search->trial;
    *world = search->from;
    int run_up = random_below(&search->random, 3);
    for (int i = 0; i < LEAP_HOLDS && node != NO_ID && search->goal == NO_ID; i++) {
        if ((i > run_up && world->heroes[0].grounded) || things_used(&world->things, target)) {
            return;
        }
        Hold hold = {aim_at(search, world, target, i >= run_up), search->hold_ticks};
        node = search_try(search, node, world, hold);
    }
}

bool strategy_wait_for_ride(Search *search, Frontier *frontier) {
    int node = frontier_sample(frontier, &search->random);
    tree_restore(&search->tree, node, &search->from);
    if (search->def->no_steering) {
        return true;
    }
    int seconds = ride_passes_near(search, &search->from.heroes[0]) ||
                          stompable_is_awake(search, &search->from)
                      ? WAIT_SECONDS
                      : 0;
    int64_t gain = search->last_gain;
    for (int waited = 0; waited < ticks_in(seconds) && node != NO_ID && search->goal == NO_ID;) {
        int target =
            search->from.heroes[0].grounded ? pick_target(search, &search->from) : NO_THING;
        if (target != NO_THING) {
            leap(search, node, target);
        }
        if (search->last_gain != gain) {
            break;
        }
        Hold wait = {.ticks = search->hold_ticks + random_below(&search->random, SCAN_TICKS)};
        node = search_try(search, node, &search->from, wait);
        waited += wait.ticks;
    }
    return true;
}
