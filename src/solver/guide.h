// Estimates how much of the way is left: from where he is, through the gems and switches that he
// still needs, in their best order, to the goal.
#pragma once

#include "graph.h"
#include "rowhopper/solver/solver.h"

enum { MAX_ERRANDS = 31 };

// Errand 0 is the goal; the others are gems and switches.
typedef struct {
    const Thing *thing; // NULL for the goal
    Target target;
    Doors opens;
    Way *ways;               // to it, from each vertex
    Way onward[MAX_ERRANDS]; // from it to each errand
} Errand;

typedef unsigned Errands; // bit N is errand N

typedef struct {
    bool is_whole; // if not, the puzzle's report gave up first, and it can only be freed
    const Stage *stage;
    Model model;
    Graph graph;
    Errand errands[MAX_ERRANDS];
    int errand_count;
    Errands gems;
    int *crates; // as indices of things
    int crate_count;
    Table plan_ids; // by the errands done and the last of them
    float *plans;   // the cost of the rest
    int plan_count;
} Guide;

Guide guide_new(const SolverDef *def, const World *start);
void guide_free(Guide *guide);

Errands guide_errands_done(const Guide *guide, const World *world);
Doors guide_open_doors(const Guide *guide, Errands done);
// The least cost of finishing, given the way to each errand.
float guide_plan(Guide *guide, Errands done, const Way *ways);
// In tiles of running, or thereabouts.
float guide_estimate(Guide *guide, const World *world);
