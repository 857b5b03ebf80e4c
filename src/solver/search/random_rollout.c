#include "search.h"

#include "candidate_inputs.h"

enum { ROLLOUT_HOLDS = 40, MAX_SAMPLES = 3, LONGEST_WAIT_HOLDS = 8, WAIT_TICKS = 45 };

static Hold random_hold(Search *search, const InputList *candidates) {
    Input chosen = random_input(candidates, &search->from.heroes[0], &search->random);
    return (Hold){chosen, search->hold_ticks + random_below(&search->random, search->hold_ticks)};
}

// Tries that many random holds, and goes on with the best.
static int step_at_random(Search *search, int node, int samples) {
    InputList candidates = candidate_inputs(search->def, &search->heuristic.model, &search->from);
    int best = NO_ID;
    for (int i = 0; i < samples; i++) {
        search->trial = search->from;
        int next = search_try(search, node, &search->trial, random_hold(search, &candidates));
        const SearchNode *nodes = search->tree.nodes;
        if (next != NO_ID && (best == NO_ID || nodes[next].estimate < nodes[best].estimate)) {
            best = next;
            search->choice = search->trial;
        }
    }
    search->from = search->choice;
    return best;
}

static int wait_at_random(Search *search, int node) {
    if (search->from.things.actor_count == 0 || search->def->no_steering ||
        !search->from.heroes[0].grounded) {
        return node;
    }
    int holds =
        random_below(&search->random, 1 + random_below(&search->random, LONGEST_WAIT_HOLDS));
    for (; holds > 0 && node != NO_ID && search->goal == NO_ID; holds--) {
        Hold wait = {.ticks = search->hold_ticks + random_below(&search->random, WAIT_TICKS)};
        node = search_try(search, node, &search->from, wait);
    }
    return node;
}

bool strategy_random_rollout(Search *search, Frontier *frontier) {
    int node = frontier_sample(frontier, &search->random);
    tree_restore(&search->tree, node, &search->from);
    node = wait_at_random(search, node);
    int samples = 1 + random_below(&search->random, MAX_SAMPLES);
    int run_up = 2 + random_below(&search->random, 6);
    bool has_left_ground = false;
    for (int i = 0; i < ROLLOUT_HOLDS && node != NO_ID && search->goal == NO_ID; i++) {
        if (search->from.heroes[0].grounded && (has_left_ground || i > run_up)) {
            break;
        }
        node = step_at_random(search, node, samples);
        has_left_ground |= !search->from.heroes[0].grounded;
    }
    return true;
}
