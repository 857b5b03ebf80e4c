// Searches the real simulation for a run without a death. A solution is a proof; finding none is
// not. The search uses no clock: the same puzzle always gives the same run.
//
//     Solution solution = solve(&(SolverDef){.stage = stage, .tuning = tuning, .max_ticks =
//     5000000});
#pragma once

#include "rowhopper/replay/script.h"
#include "rowhopper/sim/world.h"
#include "rowhopper/solver/reach_map.h"

// No input is held for less: ten changes a second is what a person can follow.
enum { SOLVER_HOLD_TICKS = 12 };

typedef struct {
    int64_t ticks; // simulated so far
    // The furthest that he has got: the most gems, then the least way left to go.
    Vec at;
    Row row;
    int gems;
    double share; // of the whole way, from 0 to 1; an estimate
} SolverProgress;

typedef enum { GOAL_NOT_YET, GOAL_REACHED, GOAL_LOST } GoalStatus;

// Only the stage and the tuning are needed. To forbid an ability, turn it off in tuning->allow.
typedef struct {
    const Stage *stage;
    const Tuning *tuning;
    const World *start; // NULL for the stage's own
    bool gems;          // he must have them all at the goal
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
    // Called every few thousand ticks, and while a large level is charted. Returns false to give
    // up.
    bool (*report)(void *context, const SolverProgress *progress);
    void *context;
} SolverDef;

typedef struct {
    bool found;
    bool exhausted; // not found, and it ran out of things to try before it was stopped
    Script script;  // to the goal; if that was not found, to the furthest point
    World end;      // after the script
    SolverProgress progress;
    ReachMap reach;
} Solution;

Solution solve(const SolverDef *def);
void solution_free(Solution *solution);
