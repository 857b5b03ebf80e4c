#include "rounds.h"

#include "rowhopper/base/memory.h"
#include "search.h"

#include <stdlib.h>

enum {
    PATIENCE_TICKS = 4000, // without a gain, before the other strategies join in
    REPORT_TICKS = 4000,
    MAX_NODES = 1500000, // then it starts afresh, which bounds its memory
    MAX_RESOLUTION = 3,
    RARE_PRICE = 4,
    LONGEST_HINT = 200000,
};

typedef enum { ROUND_GOES_ON, ROUND_SOLVED, ROUND_STOPPED, ROUND_EXHAUSTED, ROUND_FULL } RoundEnd;

static bool may_go_on(Search *search) {
    const SolverDef *def = search->def;
    search->best.ticks = search->tree.ticks;
    return !def->report || def->report(def->context, &search->best);
}

static int next_strategy(const Search *search, const int64_t *ticks_spent) {
    int next = search->hurries ? STRATEGY_HURRY : 0;
    if (search->tree.ticks - search->last_gain > PATIENCE_TICKS) {
        next = 0;
        for (int i = 1; i < STRATEGY_COUNT; i++) {
            next = ticks_spent[i] < ticks_spent[next] ? i : next;
        }
    }
    return next;
}

static RoundEnd run_round(Search *search) {
    const SearchTree *tree = &search->tree;
    int64_t ticks_spent[STRATEGY_COUNT] = {0};
    for (int64_t next_report = tree->ticks; search->goal == NO_ID;) {
        int64_t before = tree->ticks;
        if (search->def->max_ticks > 0 && before >= search->def->max_ticks) {
            return ROUND_STOPPED;
        }
        if (before >= next_report) {
            next_report = before + REPORT_TICKS;
            if (!may_go_on(search)) {
                return ROUND_STOPPED;
            }
        }
        if (tree->count > MAX_NODES) {
            return ROUND_FULL;
        }
        bool stalled = before - search->last_gain > PATIENCE_TICKS;
        int strategy = next_strategy(search, ticks_spent);
        if (!STRATEGIES[strategy].advance(search, &search->frontiers[strategy])) {
            return ROUND_EXHAUSTED;
        }
        int price = STRATEGIES[strategy].is_rare ? RARE_PRICE : 1;
        ticks_spent[strategy] += stalled ? price * (1 + tree->ticks - before) : 0;
    }
    return ROUND_SOLVED;
}

// The hint is played in short pieces, so that there are nodes to branch off from.
static void follow_hint(Search *search, const Script *hint) {
    search->from = *search->tree.start;
    int node = ROOT;
    for (int i = 0; i < hint->count; i++) {
        Hold hold = hint->holds[i];
        if (i == hint->count - 1) {
            hold.ticks = greater(hold.ticks, search->hold_ticks); // the exit cut it short
        }
        if (hold.ticks < search->hold_ticks || hold.input.buttons >> BUTTON_COUNT) {
            return;
        }
        while (hold.ticks > 0) {
            int ticks = hold.ticks < 2 * search->hold_ticks ? hold.ticks : search->hold_ticks;
            node = search_try(search, node, &search->from, (Hold){hold.input, ticks});
            if (node == NO_ID || node == search->goal || search->tree.ticks > LONGEST_HINT) {
                return;
            }
            hold.ticks -= ticks;
        }
    }
}

static void begin_round(Search *search) {
    tree_clear(&search->tree);
    for (int i = 0; i < STRATEGY_COUNT; i++) {
        search->frontiers[i] = (Frontier){.try_penalty = STRATEGIES[i].try_penalty};
    }
    search->least_estimate = INFINITY;
    search->furthest = ROOT;
    search_enqueue(search, ROOT, search->tree.start);
    if (search->def->hint) {
        follow_hint(search, search->def->hint);
        search->hint_sufficed = search->goal != NO_ID;
    }
}

static void end_round(Search *search, Solution *solution) {
    float left =
        search->furthest == ROOT ? INFINITY : search->tree.nodes[search->furthest].estimate;
    if (search->goal != NO_ID || left <= search->best_of_earlier_rounds) {
        search->best_of_earlier_rounds = left;
        script_free(&solution->script);
        solution->script = tree_script(&search->tree, search->furthest);
        solution->progress = search->best;
        tree_restore(&search->tree, search->furthest, &solution->end);
    }
    solution->progress.ticks = search->tree.ticks;
    id_table_free(&search->seen);
    for (int i = 0; i < STRATEGY_COUNT; i++) {
        frontier_free(&search->frontiers[i]);
    }
}

Solution search_run(const SolverDef *def, SearchSetup setup) {
    Search *search = memory_new(1, sizeof *search);
    search->def = def;
    search->hold_ticks = def->hold_ticks > 0 ? def->hold_ticks : SOLVER_HOLD_TICKS;
    search->death_is_goal = setup.death_is_goal;
    search->hurries = setup.hurries;
    search->heuristic = heuristic_borrow(setup.heuristic);
    search->tree = tree_new(def, setup.physics);
    search->random.state = setup.seed;
    search->reach = reach_map_new(def->stage->terrain.width, def->stage->terrain.height);
    search->resolution = 1;
    search->best_of_earlier_rounds = INFINITY;
    search->goal = NO_ID;
    search->from = *def->start;

    const Hero *hero = &def->start->heroes[0];
    Solution solution = {.end = *def->start, .progress = {.at = hero->at, .row = hero->row}};
    for (RoundEnd end = search->heuristic.is_complete ? ROUND_GOES_ON : ROUND_STOPPED;
         end != ROUND_STOPPED && !solution.found && !solution.exhausted;) {
        begin_round(search);
        end = run_round(search);
        end_round(search, &solution);
        solution.found = end == ROUND_SOLVED;
        solution.exhausted = end == ROUND_EXHAUSTED && search->resolution++ == MAX_RESOLUTION;
    }
    if (solution.found && setup.smooths && !search->hint_sufficed) {
        search_smooth(search, &solution.script, &solution.end);
    }
    solution.reach = search->reach;
    solution.ticks = search->tree.ticks;
    tree_free(&search->tree);
    heuristic_return(&search->heuristic);
    free(search);
    return solution;
}
