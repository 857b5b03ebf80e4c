// The inputs worth trying next: those that could have an effect where the hero is now.
#pragma once

#include "rowhopper/solver/solver_def.h"
#include "solver/heuristic/nav_model.h"

enum { MAX_CANDIDATES = 48 };

typedef struct {
    int count;
    Input items[MAX_CANDIDATES];
} InputList;

InputList candidate_inputs(const SolverDef *def, const NavModel *model, const World *world);

// What a change of input costs, in tiles of running. It outweighs the time that a dash or a slide
// saves, so he makes one only when it is of use.
float effort_between(Input before, Input after);
