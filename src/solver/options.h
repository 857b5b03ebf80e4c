// The inputs worth trying next: those that could do something where he is now.
#pragma once

#include "model.h"
#include "rowhopper/solver/solver.h"

enum { MAX_OPTIONS = 48 };

typedef struct {
    int count;
    Input items[MAX_OPTIONS];
} Options;

Options options_for(const SolverDef *def, const Model *model, const World *world);

// What a change of input costs, in tiles of running. It outweighs the time that a dash or a slide
// saves, so he makes one only when it is of use.
float fuss_between(Input before, Input after);
