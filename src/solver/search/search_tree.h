// Every run tried so far, as a tree of held inputs. A node is a few bytes. Only the Worlds used
// lately are kept, packed, in a ring of fixed size; any other is simulated again from its nearest
// ancestor.
#pragma once

#include "rowhopper/solver/solver_def.h"

enum { ROOT = 0 };

typedef struct {
    int parent;
    Input input;
    int16_t ticks;
    bool expanded;
    int elapsed;    // ticks since the root
    float effort;   // the sum of effort_between since the root
    float estimate; // of the cost that is left
    int64_t stored; // where its World went in the ring, or 0
} SearchNode;

typedef struct {
    const SolverDef *def;
    Physics *physics;
    const World *start;
    SearchNode *nodes;
    int count;
    char *ring;
    int64_t written; // bytes put in the ring, in all
    int64_t ticks;   // simulated, in all
} SearchTree;

// Its root is the def's `start`. It only borrows the physics.
SearchTree tree_new(const SolverDef *def, Physics *physics);
// Leaves only the root.
void tree_clear(SearchTree *tree);
void tree_free(SearchTree *tree);

int tree_add(SearchTree *tree, SearchNode node);
// One tick of the real simulation.
void tree_step(SearchTree *tree, World *world, Input input, Events *events);
// `world` must already hold some World of this stage.
void tree_restore(SearchTree *tree, int node, World *world);
Script tree_script(const SearchTree *tree, int node);
