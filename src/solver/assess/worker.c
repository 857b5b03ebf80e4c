#include "worker.h"

#include "rowhopper/base/memory.h"
#include "solver/search/search.h"

#include <stdlib.h>

enum { REPORT_TICKS = 4000 };

static bool report(Assessor *assessor) {
    const AssessDef *def = assessor->def;
    if (def->report && !assessor->is_stopped && !atomic_exchange(&assessor->is_reporting, true)) {
        if (!def->report(def->context, (AssessProgress){assessor->step, assessor->ticks})) {
            assessor->is_stopped = true;
        }
        assessor->is_reporting = false;
    }
    return !assessor->is_stopped;
}

static bool report_mapping(void *assessor, const SolverProgress *progress) {
    (void)progress;
    return report(assessor);
}

Heuristic assessor_heuristic(Assessor *assessor, const Stage *stage, unsigned forbidden_buttons) {
    SolverDef def = assessor->search;
    def.stage = stage;
    def.forbidden_buttons |= forbidden_buttons;
    def.report = report_mapping;
    def.context = assessor;
    return heuristic_new(&def, &assessor->start);
}

Assessor *assessor_new(const AssessDef *def) {
    const Stage *stage = def->search.stage;
    Assessor *assessor = memory_new(1, sizeof *assessor);
    assessor->def = def;
    assessor->tuning = stage_tuning(stage, def->search.tuning);
    if (def->search.start) {
        assessor->start = *def->search.start;
    } else {
        world_init(&assessor->start, stage);
    }
    assessor->search = def->search;
    assessor->search.tuning = &assessor->tuning;
    assessor->search.start = &assessor->start;
    assessor->search.no_steering |= assessor->tuning.run.automatic != 0;
    assessor->heuristic = assessor_heuristic(assessor, stage, 0);
    assessor->threads = def->threads > 0 ? def->threads : parallel_core_count();
    for (int i = 0; i < assessor->threads; i++) {
        assessor->physics[i] = world_physics_new(stage);
    }
    return assessor;
}

void assessor_free(Assessor *assessor) {
    for (int i = 0; i < assessor->threads; i++) {
        physics_free(assessor->physics[i]);
    }
    heuristic_free(&assessor->heuristic);
    free(assessor);
}

typedef struct {
    Assessor *assessor;
    WorkerTask *task;
    void *context;
    const int *order; // NULL for that of their indices
} TaskBatch;

static void count_ticks(Worker *worker) {
    worker->assessor->ticks += worker->ticks - worker->counted;
    worker->counted = worker->ticks;
}

static void run_task(void *context, int turn, int thread) {
    const TaskBatch *batch = context;
    int index = batch->order ? batch->order[turn] : turn;
    Assessor *assessor = batch->assessor;
    Random seeds = {assessor->task_count + index};
    Worker worker = {assessor,
                     assessor->search.stage,
                     &assessor->tuning,
                     assessor->physics[thread],
                     {random_next(&seeds)}};
    batch->task(&worker, batch->context, index);
    count_ticks(&worker);
}

void assessor_run(Assessor *assessor, int count, WorkerTask *task, void *context) {
    assessor_run_in_order(assessor, NULL, count, task, context);
}

void assessor_run_in_order(Assessor *assessor, const int *order, int count, WorkerTask *task,
                           void *context) {
    parallel_for(count, assessor->threads, run_task, &(TaskBatch){assessor, task, context, order});
    assessor->task_count += count;
    report(assessor);
}

bool worker_goes_on(Worker *worker) {
    if (worker->ticks - worker->counted < REPORT_TICKS) {
        return !worker->assessor->is_stopped;
    }
    count_ticks(worker);
    return report(worker->assessor);
}

GoalStatus worker_step(Worker *worker, World *world, Input input, Events *events) {
    worker->ticks++;
    world_step(worker->stage, worker->tuning, worker->physics, world, &input, events);
    return goal_status(&worker->assessor->search, world, events);
}

typedef struct {
    Worker *worker;
    SearchRequest request;
    int64_t ticks_before;
} RunningSearch;

static GoalStatus judge(void *context, const World *world, const Events *events) {
    const RunningSearch *running = context;
    GoalStatus status = goal_status(&running->worker->assessor->search, world, events);
    return status == GOAL_NOT_YET && running->request.judge
               ? running->request.judge(running->request.context, world)
               : status;
}

static bool report_search(void *context, const SolverProgress *progress) {
    const RunningSearch *running = context;
    running->worker->ticks = running->ticks_before + progress->ticks;
    return worker_goes_on(running->worker);
}

Solution worker_search(Worker *worker, SearchRequest request) {
    RunningSearch running = {worker, request, worker->ticks};
    SolverDef def = worker->assessor->search;
    def.start = request.start;
    def.hint = request.hint;
    def.hold_ticks = greater(def.hold_ticks, request.hold_ticks);
    def.forbidden_buttons |= request.forbidden_buttons;
    def.max_ticks = request.max_ticks;
    def.judge = judge;
    def.report = report_search;
    def.context = &running;
    Solution solution = search_run(
        &def,
        (SearchSetup){request.heuristic ? request.heuristic : &worker->assessor->heuristic,
                      worker->physics, .seed = request.is_plain ? 0 : random_next(&worker->random),
                      .smooths = request.smooths, .death_is_goal = request.death_is_goal});
    worker->ticks = running.ticks_before + solution.ticks;
    return solution;
}

bool crate_moves_near(const Stage *stage, const World *world) {
    const double reach = 4, least_speed = 0.5;
    for (int i = 0; i < world->things.actor_count; i++) {
        const Actor *actor = &world->things.actors[i];
        if (kind_has(stage->things[actor->thing].kind, TRAIT_PUSHABLE) && !actor->hidden &&
            vec_length(actor->velocity) > least_speed &&
            distance_between(actor->at, world->heroes[0].at) < reach) {
            return true;
        }
    }
    return false;
}

bool crate_is_against_wall(const Stage *stage, const Actor *crate) {
    const Thing *thing = &stage->things[crate->thing];
    for (int side = -1; side <= 1; side += 2) {
        // Within this of a wall there is no room for him to get behind it.
        Vec beside = vec_add(crate->at, vec(side * (thing->size.x / 2 + 0.4), thing->size.y / 2));
        if (beside.x < 0 || beside.x > stage->terrain.width ||
            terrain_solid_at(&stage->terrain, thing->row, beside) != CELL_EMPTY) {
            return true;
        }
    }
    return false;
}
