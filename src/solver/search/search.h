// What the search strategies share: one tree, which each of them grows and all of them draw on.
#pragma once

#include "frontier.h"
#include "rowhopper/solver/reach_map.h"
#include "solver/heuristic/heuristic.h"

typedef struct Search Search;

typedef struct {
    // Grows the tree a little. False if it has nothing left to try.
    bool (*advance)(Search *search, Frontier *frontier);
    uint64_t (*bucket)(const Stage *stage, const World *world);
    bool footholds_only;
    bool is_rare; // it gets a small share of the ticks
    // A node's priority is its estimate, plus its effort and its time with these weights.
    float effort_weight, time_weight;
    float try_penalty;
} Strategy;

enum { STRATEGY_HURRY = 4, STRATEGY_COUNT = 9 };
extern const Strategy STRATEGIES[STRATEGY_COUNT];

struct Search {
    const SolverDef *def;
    int hold_ticks;
    bool hurries, death_is_goal;
    Heuristic heuristic;
    SearchTree tree;
    Random random;
    ReachMap reach;
    bool hint_sufficed;
    float best_of_earlier_rounds;

    int resolution;
    IdTable seen; // the best node for each state_key_full
    Frontier frontiers[STRATEGY_COUNT];

    int goal;             // a node, or NO_ID
    int furthest;         // the node with the least estimate among those where he stands
    float least_estimate; // the least estimate of any node
    int64_t last_gain;    // the tree's ticks when that last fell
    SolverProgress best;
    World from, trial, choice; // scratch Worlds
};

// What the def makes of a World after a tick. A death is always GOAL_LOST.
GoalStatus goal_status(const SolverDef *def, const World *world, const Events *events);

// Cuts the hold short at the goal or a dead end: a death, or the exit without the gems.
GoalStatus search_play(Search *search, World *world, Hold *hold);

// Plays a hold on from a node whose World is in `world`. Returns the new node, or NO_ID at a dead
// end. Unless one as good has been seen, it joins the frontiers.
int search_try(Search *search, int parent, World *world, Hold hold);
// Gives a node of the tree its estimate, and adds it to the frontiers if it is new or better.
void search_enqueue(Search *search, int id, const World *world);

// Takes the best node, and tries every candidate input from it.
bool strategy_best_first(Search *search, Frontier *frontier);
// From a foothold, perhaps after a wait, plays on half at random until he lands again.
bool strategy_random_rollout(Search *search, Frontier *frontier);
// From a foothold, runs off the next ledge and jumps at the last moment.
bool strategy_late_jump(Search *search, Frontier *frontier);
// Stands on a foothold for a long while, and leaps at whatever comes by that he could land on.
bool strategy_wait_for_ride(Search *search, Frontier *frontier);

// Removes needless presses and detours from a run, as long as it still reaches the goal.
void search_smooth(Search *search, Script *script, World *end);
