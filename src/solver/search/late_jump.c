// The longest jumps are made on the last tick or two that a ledge allows, which a hold of random
// length seldom hits.
#include "search.h"

enum { LONGEST_RUN = 180, FLIGHT_HOLDS = 20, LAST_TICKS = 3 };

// For how long he can run that way and still jump; 0 if he comes to no ledge.
static int ticks_to_last_chance(Search *search, Input run) {
    search->trial = search->from;
    const Hero *hero = &search->trial.heroes[0];
    for (int tick = 0; tick < LONGEST_RUN; tick++) {
        if (search_play(search, &search->trial, &(Hold){run, 1}) != GOAL_NOT_YET ||
            (hero->pushing && tick > search->hold_ticks)) {
            return 0;
        }
        if (!hero->grounded && hero->timers[TIMER_COYOTE] <= 1) {
            return tick;
        }
    }
    return 0;
}

bool strategy_late_jump(Search *search, Frontier *frontier) {
    int node = frontier_sample(frontier, &search->random);
    tree_restore(&search->tree, node, &search->from);
    if (!nav_model_can(&search->heuristic.model, ABILITY_JUMP)) {
        return strategy_random_rollout(search, frontier);
    }
    int way = search->def->no_steering ? 0 : 2 * random_below(&search->random, 2) - 1;
    Hold run = {{0, way * FULL_TILT}};
    run.ticks =
        ticks_to_last_chance(search, run.input) - random_below(&search->random, LAST_TICKS) + 1;
    node = run.ticks < search->hold_ticks ? NO_ID : search_try(search, node, &search->from, run);
    Hold jump = {{BUTTON_JUMP, run.input.tilt}, search->hold_ticks};
    for (int i = 0; i < FLIGHT_HOLDS && node != NO_ID && search->goal == NO_ID &&
                    !search->from.heroes[0].grounded;
         i++) {
        node = search_try(search, node, &search->from, jump);
    }
    return true;
}
