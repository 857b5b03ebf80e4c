// The nodes that wait to be tried, sorted into buckets of similar ones. Each try makes its bucket's
// priority worse, so a place that looks good and leads nowhere soon gives way to the next best.
#pragma once

#include "rowhopper/base/random.h"
#include "search_tree.h"
#include "solver/containers/heap.h"
#include "solver/containers/id_table.h"

typedef struct {
    Heap nodes;
    int tries;
    float priority; // as last queued
} Bucket;

// A Frontier starts as zeroes, with only `try_penalty` set.
typedef struct {
    float try_penalty; // what each try adds to its bucket's priority
    IdTable ids;
    Bucket *buckets;
    int count;
    Heap queue; // of buckets; an entry whose priority is out of date is skipped
} Frontier;

void frontier_add(Frontier *frontier, uint64_t bucket_key, float priority, int node);
// Removes the best node that is not yet expanded. NO_ID if there is none.
int frontier_take(Frontier *frontier, const SearchTree *tree);
// Picks one of the best bucket's nodes, most likely a good one, and leaves it in the bucket. NO_ID
// if there is none.
int frontier_sample(Frontier *frontier, Random *random);
void frontier_free(Frontier *frontier);
