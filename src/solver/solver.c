#include "rowhopper/solver/solver.h"

#include "solver/search/fastest.h"

#include <assert.h>

Solution solve(const SolverDef *asked) {
    assert(asked->stage && asked->tuning);
    Tuning tuning = stage_tuning(asked->stage, asked->tuning);
    SolverDef def = *asked;
    def.tuning = &tuning;
    World start;
    if (!def.start) {
        world_init(&start, def.stage);
        def.start = &start;
    }
    Heuristic heuristic = heuristic_new(&def, def.start);
    SearchSetup setup = {&heuristic, world_physics_new(def.stage), .smooths = true};
    Solution solution = search_run(&def, setup);
    if (solution.found && def.fastest) {
        search_fastest(&def, setup, &solution);
    }
    physics_free(setup.physics);
    heuristic_free(&heuristic);
    return solution;
}
