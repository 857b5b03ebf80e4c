// What the solver is asked to find, and within which limits.
#pragma once

#include "rowhopper/replay/script.h"
#include "rowhopper/sim/world.h"

// No input is held for less: ten changes a second is what a person can follow.
enum { SOLVER_HOLD_TICKS = 12 };

typedef struct {
    int64_t ticks; // simulated so far
    // The furthest that he has got: the most gems, then the least way left to go.
    Vec at;
    Row row;
    int gems;
    double share;  // of the whole way, from 0 to 1; an estimate
    int run_ticks; // of the quickest run so far, while `fastest` improves on it; else 0
} SolverProgress;

typedef enum { GOAL_NOT_YET, GOAL_REACHED, GOAL_LOST } GoalStatus;

// Only the stage and the tuning are needed. To forbid an ability, turn it off in tuning->allow.
typedef struct {
    const Stage *stage;
    const Tuning *tuning;
    const World *start; // NULL for the stage's own
    bool gems;          // he must have them all at the goal
    bool fastest;       // once it has a run it goes on, and returns the quickest that it finds
    // Tried first, as far as its holds are long enough. If it falls short, the search can go on
    // from any point of it.
    const Script *hint;

    // A goal other than the exit. `judge` sees the World after every tick that he survives, and
    // `toward` is where in the level the search should head, in any row.
    GoalStatus (*judge)(void *context, const World *world, const Events *events);
    Box toward;

    unsigned forbidden_buttons;
    bool no_steering; // the stick is left alone, as when he runs by himself
    int hold_ticks;   // 0 for SOLVER_HOLD_TICKS

    int64_t max_ticks; // gives up after simulating this many; 0 for no limit
    // Called every few thousand ticks, also while the heuristic is built. False gives up.
    bool (*report)(void *context, const SolverProgress *progress);
    void *context;
} SolverDef;
