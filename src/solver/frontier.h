// Nodes waiting to be tried, sorted into niches of similar ones. Each try wears its niche, so a
// place that looks good and leads nowhere soon gives way to the next best.
#pragma once

#include "heap.h"
#include "rowhopper/base/random.h"
#include "table.h"
#include "tree.h"

typedef struct {
    Heap nodes;
    int tries;
    float priority; // as last queued
} Niche;

// Starts with only `wear` set.
typedef struct {
    float wear; // what each try adds to its niche's priority
    Table ids;
    Niche *niches;
    int count;
    Heap queue; // of niches; an entry whose priority is out of date is skipped
} Frontier;

void frontier_add(Frontier *frontier, uint64_t niche_key, float priority, int node);
// Removes the best node that is not yet expanded. NO_ID if there is none.
int frontier_take(Frontier *frontier, const Tree *tree);
// One of the best niche's nodes, most likely a good one, which stays there. NO_ID if there is none.
int frontier_sample(Frontier *frontier, Random *random);
void frontier_free(Frontier *frontier);
