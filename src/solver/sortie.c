#include "search.h"

#include "options.h"

enum { SORTIE_HOLDS = 40, MOST_CARE = 3, LONGEST_WAIT_HOLDS = 8, WAIT_TICKS = 45 };

// Mostly he goes on as he was; and from the ground, he likes to jump.
static int appeal(const Hero *hero, Input option) {
    bool same_way = option.tilt == hero->held.tilt || (hero->grounded && hero->held.tilt == 0);
    unsigned pressed = option.buttons & ~hero->held.buttons;
    unsigned let_go = hero->held.buttons & ~option.buttons & (BUTTON_JUMP | BUTTON_GRAB);
    int liking = pressed & (BUTTON_JUMP | BUTTON_GRAB) ? 6 : pressed || let_go ? 1 : 8;
    return liking * (same_way ? 8 : option.tilt == 0 ? 2 : 1);
}

static Hold random_hold(Search *search, const Options *options) {
    Input chosen = options->items[0];
    for (int i = 0, total = 0; i < options->count; i++) {
        int weight = appeal(&search->from.heroes[0], options->items[i]);
        total += weight;
        chosen = random_below(&search->random, total) < weight ? options->items[i] : chosen;
    }
    return (Hold){chosen, search->hold_ticks + random_below(&search->random, search->hold_ticks)};
}

// Goes on with the best of `care` random holds.
static int step_at_random(Search *search, int node, int care) {
    Options options = options_for(search->def, &search->guide.model, &search->from);
    int best = NO_ID;
    for (int i = 0; i < care; i++) {
        search->trial = search->from;
        int next = search_try(search, node, &search->trial, random_hold(search, &options));
        const Node *nodes = search->tree.nodes;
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

bool tactic_sortie(Search *search, Frontier *frontier) {
    int node = frontier_sample(frontier, &search->random);
    tree_restore(&search->tree, node, &search->from);
    node = wait_at_random(search, node);
    int care = 1 + random_below(&search->random, MOST_CARE);
    int run_up = 2 + random_below(&search->random, 6);
    bool has_left_ground = false;
    for (int i = 0; i < SORTIE_HOLDS && node != NO_ID && search->goal == NO_ID; i++) {
        if (search->from.heroes[0].grounded && (has_left_ground || i > run_up)) {
            break;
        }
        node = step_at_random(search, node, care);
        has_left_ground |= !search->from.heroes[0].grounded;
    }
    return true;
}
