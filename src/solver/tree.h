// Every run tried so far, as a tree of holds. A node is a few bytes. Only the Worlds used lately
// are kept, packed, in a ring of fixed size; any other is simulated again from its nearest
// ancestor.
#pragma once

#include "rowhopper/solver/solver.h"

enum { ROOT = 0 };

typedef struct {
    int parent;
    Input input;
    int16_t ticks;
    bool expanded;
    int elapsed;    // ticks since the root
    float fuss;     // how busy his hands have been since the root, in tiles
    float estimate; // of the way left
    int64_t stored; // where its World went in the ring, or 0
} Node;

typedef struct {
    const SolverDef *def;
    Physics *physics;
    const World *start;
    Node *nodes;
    int count;
    char *ring;
    int64_t written; // bytes, ever
    int64_t ticks;   // simulated, ever
} Tree;

// `start` must outlive it.
Tree tree_new(const SolverDef *def, const World *start);
// Leaves only the root.
void tree_clear(Tree *tree);
void tree_free(Tree *tree);

int tree_add(Tree *tree, Node node);
// One tick of the real simulation.
void tree_step(Tree *tree, World *world, Input input, Events *events);
// `world` must already hold some World of this stage.
void tree_restore(Tree *tree, int node, World *world);
Script tree_script(const Tree *tree, int node);
