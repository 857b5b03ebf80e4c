// What the ways of searching share: one tree, which each of them grows and all of them draw on.
#pragma once

#include "frontier.h"
#include "guide.h"

typedef struct Search Search;

typedef struct {
    // Grows the tree a little. False if it has nothing left to try.
    bool (*advance)(Search *search, Frontier *frontier);
    uint64_t (*niche)(const Stage *stage, const World *world);
    bool footholds_only;
    // A node's priority is its estimate, plus these shares of its fuss and of the time it took.
    float tidiness, haste;
    float wear;
} Tactic;

enum { TACTIC_COUNT = 8 };
extern const Tactic TACTICS[TACTIC_COUNT];

struct Search {
    const SolverDef *def;
    int hold_ticks;
    Guide guide;
    Tree tree;
    Random random;
    ReachMap reach;
    bool hint_sufficed;
    float left_by_earlier_rounds;

    int fineness;
    Table seen; // the best node for each likeness_of_state
    Frontier frontiers[TACTIC_COUNT];

    int goal;          // a node, or NO_ID
    int furthest;      // the node with the least estimate among those where he stands
    float least_left;  // the least estimate of any node
    int64_t last_gain; // the tree's ticks when that last fell
    SolverProgress best;
    World from, trial, choice; // room to work in
};

// Cuts the hold short at the goal or a dead end: a death, or the exit without the gems.
GoalStatus search_play(Search *search, World *world, Hold *hold);

// Plays a hold on from a node whose World is in `world`. Returns the new node, or NO_ID at a dead
// end. Unless one as good has been seen, it joins the frontiers.
int search_try(Search *search, int parent, World *world, Hold hold);
// Files a node that is already in the tree.
void search_note(Search *search, int id, const World *world);

// Takes the best node, and tries every option from it.
bool tactic_expand(Search *search, Frontier *frontier);
// From a foothold, perhaps after a wait, plays on half at random until he lands again.
bool tactic_sortie(Search *search, Frontier *frontier);
// Stands on a foothold for a long while, and leaps at whatever comes by that he could land on.
bool tactic_vigil(Search *search, Frontier *frontier);

// Makes a run that reaches the goal calmer and shorter, where it still does.
void search_polish(Search *search, Script *script, World *end);
