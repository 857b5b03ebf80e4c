#include "rowhopper/solver/solver.h"

#include "solver/search/fastest.h"

#include <assert.h>

Solution solve(const SolverDef *def) {
    assert(def->stage && def->tuning);
    Tuning tuning = stage_tuning(def->stage, def->tuning);
    SolverDef own = *def;
    own.tuning = &tuning;
    World start;
    if (!own.start) {
        world_init(&start, own.stage);
        own.start = &start;
    }
    Heuristic heuristic = heuristic_new(&own, own.start);
    SearchSetup setup = {&heuristic, world_physics_new(own.stage), .smooths = true};
    Solution solution = search_run(&own, setup);
    if (solution.found && own.fastest) {
        search_fastest(&own, setup, &solution);
    }
    physics_free(setup.physics);
    heuristic_free(&heuristic);
    return solution;
}
