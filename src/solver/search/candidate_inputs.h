// The inputs worth trying next: those that could have an effect where the hero is now.
#pragma once

#include "rowhopper/base/random.h"
#include "rowhopper/solver/solver_def.h"
#include "solver/heuristic/nav_model.h"

enum { MAX_CANDIDATES = 48 };

typedef struct {
    int count;
    Input items[MAX_CANDIDATES];
} InputList;

InputList candidate_inputs(const SolverDef *def, const NavModel *model, const World *world);
// One of them, most likely one that a person would choose.
Input random_input(const InputList *candidates, const Hero *hero, Random *random);
// A dash is held to its end, since nothing can be decided during one.
Hold shortest_hold(const SolverDef *def, Input input);

// What a change of input costs, in tiles of running. It outweighs the time that a dash or a slide
// saves, so he makes one only when it is of use.
float effort_between(Input before, Input after);
