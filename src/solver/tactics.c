#include "search.h"

#include "likeness.h"
#include "options.h"
#include "rowhopper/sim/tick.h"

// The first has the search to itself while it gains ground. When it stalls, all take turns.
const Tactic TACTICS[TACTIC_COUNT] = {
    // Follows the guide, calmly.
    {tactic_expand, likeness_of_place, .tidiness = 1, .haste = 0.25F, .wear = 1},
    // Catches rides, and stays on them.
    {tactic_vigil, likeness_of_works, true, .tidiness = 0.3F, .haste = 0.05F, .wear = 10},
    // Tries timings that no whole number of holds gives.
    {tactic_sortie, likeness_of_place, true, .tidiness = 0.3F, .haste = 0.05F, .wear = 0.5F},
    // These two hurry, for chases and timed doors. One takes the furthest at each moment.
    {tactic_expand, likeness_of_time, .tidiness = 0.05F, .haste = 0.7F, .wear = 3},
    {tactic_expand, likeness_of_motion, .tidiness = 0.1F, .haste = 0.7F, .wear = 1.5F},
    // Picks its way among things that move.
    {tactic_expand, likeness_of_moment, .tidiness = 0.5F, .haste = 0.05F, .wear = 3},
    // These two doubt the guide, and go wherever he has seldom been.
    {tactic_sortie, likeness_of_works, true, .tidiness = 0.3F, .haste = 0.05F, .wear = 8},
    {tactic_expand, likeness_of_works, .tidiness = 0.3F, .haste = 0.05F, .wear = 25},
};

// A dash is held to its end, since nothing can be decided during one.
static Hold hold_of(const Search *search, Input input) {
    int dash_ticks = input.buttons & BUTTON_DASH ? ticks_in(search->def->tuning->dash.time) : 0;
    return (Hold){input, greater(search->hold_ticks, dash_ticks)};
}

bool tactic_expand(Search *search, Frontier *frontier) {
    int node = frontier_take(frontier, &search->tree);
    if (node == NO_ID) {
        return false;
    }
    search->tree.nodes[node].expanded = true;
    tree_restore(&search->tree, node, &search->from);
    Options options = options_for(search->def, &search->guide.model, &search->from);
    for (int i = 0; i < options.count; i++) {
        search->trial = search->from;
        search_try(search, node, &search->trial, hold_of(search, options.items[i]));
    }
    return true;
}
