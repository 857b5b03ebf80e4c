#include "search.h"

#include "candidate_inputs.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/replay/replay.h"
#include "rowhopper/sim/tick.h"
#include "state_key.h"

#include <assert.h>

// A state that has been seen is tried again only if it is reached this much better.
enum { WORTHWHILE_EFFORT = 3, WORTHWHILE_TICKS = 36 };

static int count_gems(const World *world) {
    return replay_gem_count((RunResult){.gems = world->things.gems});
}

GoalStatus goal_status(const SolverDef *def, const World *world, const Events *events) {
    if (world->heroes[0].state == STATE_DEAD) {
        return GOAL_LOST;
    }
    GoalStatus status = def->judge        ? def->judge(def->context, world, events)
                        : world->finished ? GOAL_REACHED
                                          : GOAL_NOT_YET;
    if (status == GOAL_REACHED && def->gems && count_gems(world) < def->stage->gem_count) {
        status = GOAL_NOT_YET;
    }
    return status == GOAL_NOT_YET && world->finished ? GOAL_LOST : status;
}

static bool is_new_or_better(Search *search, int id, const World *world) {
    uint64_t key = state_key_full(search->def->stage, world, search->resolution);
    int known_id = id_table_get(&search->seen, key);
    if (known_id != NO_ID) {
        const SearchNode *node = &search->tree.nodes[id];
        const SearchNode *known = &search->tree.nodes[known_id];
        bool sooner = node->elapsed + WORTHWHILE_TICKS < known->elapsed;
        bool easier = node->effort + (known->expanded ? WORTHWHILE_EFFORT : 0) < known->effort &&
                      node->elapsed <= known->elapsed + search->hold_ticks;
        if (!sooner && !easier) {
            return false;
        }
    }
    id_table_put(&search->seen, key, id);
    return true;
}

static void note_progress(Search *search, int id, const World *world) {
    float estimate = search->tree.nodes[id].estimate;
    if (estimate < search->least_estimate - 0.25F) {
        search->least_estimate = estimate;
        search->last_gain = search->tree.ticks;
    }
    // The hero starts in the air, where the heuristic may see moves that he has nowhere else.
    // Early in a hop, he may be on ground that he will not live to stand on.
    bool stands =
        world->heroes[0].grounded && world->heroes[0].hop_to == world->heroes[0].row &&
        (search->furthest == ROOT || estimate < search->tree.nodes[search->furthest].estimate);
    if (stands || id == ROOT || id == search->goal) {
        search->furthest = id;
        search->best = (SolverProgress){
            .at = world->heroes[0].at,
            .row = world->heroes[0].row,
            .gems = count_gems(world),
            .share = clamp(1 - estimate / greater(search->tree.nodes[ROOT].estimate, 1), 0, 1)};
    }
}

void search_enqueue(Search *search, int id, const World *world) {
    SearchNode *node = &search->tree.nodes[id];
    node->estimate = id == search->goal ? 0 : heuristic_estimate(&search->heuristic, world);
    note_progress(search, id, world);
    if (!is_new_or_better(search, id, world)) {
        return;
    }
    const Hero *hero = &world->heroes[0];
    bool foothold = id == ROOT || hero->grounded || hero->state == STATE_CLIMB;
    float tiles_of_time = node->elapsed * TICK_SECONDS * search->def->tuning->run.limit;
    // With a waypoint done or a shield in hand, every place is worth trying again.
    bool shielded =
        world->things.tally.powers[POWER_SHIELD].left > 0 || hero->timers[TIMER_SAFE] > 0;
    unsigned milestones = heuristic_waypoints_done(&search->heuristic, world) << 1 | shielded;
    for (int i = 0; i < STRATEGY_COUNT; i++) {
        const Strategy *strategy = &STRATEGIES[i];
        if (foothold || !strategy->footholds_only) {
            frontier_add(&search->frontiers[i],
                         key_with(strategy->bucket(search->def->stage, world), milestones),
                         node->estimate + strategy->effort_weight * node->effort +
                             strategy->time_weight * tiles_of_time,
                         id);
        }
    }
}

GoalStatus search_play(Search *search, World *world, Hold *hold) {
    GoalStatus status = GOAL_NOT_YET;
    int ticks = 0;
    for (; ticks < hold->ticks && status == GOAL_NOT_YET; ticks++) {
        Events events;
        tree_step(&search->tree, world, hold->input, &events);
        reach_map_mark(&search->reach, world->heroes[0].row, world->heroes[0].at);
        status = search->death_is_goal && world->heroes[0].state == STATE_DEAD
                     ? GOAL_REACHED
                     : goal_status(search->def, world, &events);
    }
    hold->ticks = ticks;
    return status;
}

int search_try(Search *search, int parent, World *world, Hold hold) {
    assert(hold.ticks > 0 && hold.ticks <= INT16_MAX);
    GoalStatus status = search_play(search, world, &hold);
    if (status == GOAL_LOST) {
        return NO_ID;
    }
    SearchNode before = search->tree.nodes[parent];
    int id =
        tree_add(&search->tree,
                 (SearchNode){.parent = parent,
                              .input = hold.input,
                              .ticks = hold.ticks,
                              .elapsed = before.elapsed + hold.ticks,
                              .effort = before.effort + effort_between(before.input, hold.input)});
    if (status == GOAL_REACHED &&
        (search->goal == NO_ID ||
         search->tree.nodes[id].effort < search->tree.nodes[search->goal].effort)) {
        search->goal = id;
    }
    search_enqueue(search, id, world);
    return id;
}
