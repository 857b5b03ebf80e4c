// What every part of an assessment shares, and one task's view of it.
//
// A task's result depends only on its index, never on its thread or on what else is running. So
// tasks write nothing that is shared, and their results are put together in order afterwards.
#pragma once

#include "rowhopper/base/parallel.h"
#include "rowhopper/base/random.h"
#include "rowhopper/solver/assess_def.h"
#include "rowhopper/solver/assessment.h"
#include "solver/search/rounds.h"

#include <stdatomic.h>

typedef struct {
    const AssessDef *def;
    SolverDef search; // the def's, with the start and tuning below
    Tuning tuning;
    World start;
    Heuristic heuristic;
    const Heuristic *dashless; // while sections are timed, if he can dash
    int threads;
    Physics *physics[MAX_THREADS];
    uint64_t task_count; // so far; it seeds them
    AssessStep step;
    _Atomic int64_t ticks;
    atomic_bool is_stopped, is_reporting;
} Assessor;

Assessor *assessor_new(const AssessDef *def);
void assessor_free(Assessor *assessor);
// Another heuristic: for a stage with its things elsewhere, or with fewer buttons. Not for a task.
Heuristic assessor_heuristic(Assessor *assessor, const Stage *stage, unsigned forbidden_buttons);

typedef struct {
    Assessor *assessor;
    const Stage *stage;
    const Tuning *tuning;
    Physics *physics;
    Random random;
    int64_t ticks;   // simulated by this task
    int64_t counted; // those of them that the Assessor knows of
} Worker;

typedef void WorkerTask(Worker *worker, void *context, int index);
void assessor_run(Assessor *assessor, int count, WorkerTask *task, void *context);
// Starts the tasks in that order of their indices, which changes no result.
void assessor_run_in_order(Assessor *assessor, const int *order, int count, WorkerTask *task,
                           void *context);

// Reports progress. Once this is false, whatever the task finds is not to be trusted.
bool worker_goes_on(Worker *worker);
GoalStatus worker_step(Worker *worker, World *world, Input input, Events *events);

typedef struct {
    const World *start;
    int64_t max_ticks;
    // Sees each World that has neither reached nor lost the usual goal. It may be NULL.
    GoalStatus (*judge)(void *context, const World *world);
    void *context;
    const Script *hint;
    const Heuristic *heuristic; // NULL for the Assessor's
    unsigned forbidden_buttons;
    int hold_ticks; // 0 for the usual
    bool smooths, death_is_goal;
    bool is_plain; // it has the seed that `solve` has, and so finds the same run
} SearchRequest;

Solution worker_search(Worker *worker, SearchRequest request);

bool crate_is_against_wall(const Stage *stage, const Actor *crate);
// Whether something pushable is on the move beside him.
bool crate_moves_near(const Stage *stage, const World *world);

static inline LevelSpot hero_spot(const World *world) {
    return (LevelSpot){world->heroes[0].at, world->heroes[0].row};
}

static inline double distance_between(Vec a, Vec b) {
    return vec_length(vec_sub(a, b));
}
