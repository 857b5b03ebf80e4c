#include "search.h"

#include "candidate_inputs.h"
#include "state_key.h"

// The first strategy runs alone while the estimate keeps falling. When it stalls, all take turns.
const Strategy STRATEGIES[STRATEGY_COUNT] = {
    // Follows the heuristic, with few presses.
    {strategy_best_first, state_key_place, .effort_weight = 1, .time_weight = 0.25F,
     .try_penalty = 1},
    // Catches rides, and stays on them.
    {strategy_wait_for_ride, state_key_level_changes, true, .effort_weight = 0.3F,
     .time_weight = 0.05F, .try_penalty = 10},
    // Tries timings that no whole number of holds gives.
    {strategy_random_rollout, state_key_place, true, .effort_weight = 0.3F, .time_weight = 0.05F,
     .try_penalty = 0.5F},
    // These two hurry, for chases and timed doors. One takes the furthest at each moment.
    {strategy_best_first, state_key_time, .effort_weight = 0.05F, .time_weight = 0.7F,
     .try_penalty = 3},
    [STRATEGY_HURRY] = {strategy_best_first, state_key_motion, .effort_weight = 0.1F,
                        .time_weight = 0.7F, .try_penalty = 1.5F},
    // Picks its way among things that move.
    {strategy_best_first, state_key_cycle, .effort_weight = 0.5F, .time_weight = 0.05F,
     .try_penalty = 3},
    // These two distrust the heuristic, and go wherever the hero has seldom been.
    {strategy_random_rollout, state_key_level_changes, true, .effort_weight = 0.3F,
     .time_weight = 0.05F, .try_penalty = 8},
    {strategy_best_first, state_key_level_changes, .effort_weight = 0.3F, .time_weight = 0.05F,
     .try_penalty = 25},
    // Clears the widest gaps.
    {strategy_late_jump, state_key_place, true, .effort_weight = 0.3F, .time_weight = 0.05F,
     .try_penalty = 2, .is_rare = true},
};

bool strategy_best_first(Search *search, Frontier *frontier) {
    int node = frontier_take(frontier, &search->tree);
    if (node == NO_ID) {
        return false;
    }
    search->tree.nodes[node].expanded = true;
    tree_restore(&search->tree, node, &search->from);
    InputList candidates = candidate_inputs(search->def, &search->heuristic.model, &search->from);
    for (int i = 0; i < candidates.count; i++) {
        search->trial = search->from;
        search_try(search, node, &search->trial, shortest_hold(search->def, candidates.items[i]));
    }
    return true;
}
