// Searches for a way out of a World, with the solver.
#pragma once

#include "place_graph.h"

typedef struct {
    PlaceGraph *graph;
    const Guide *guide;
    Assessor *assessor;
    int64_t guide_ticks; // that the solver took to find the guide
} TrapHunt;

typedef struct {
    World start;
    unsigned wanted; // LEADS_OUT, or only LEADS_TO_EXIT
    int section;     // getting past this one counts as getting to the exit
    int64_t max_ticks;
    const Heuristic *heuristic; // NULL for the usual
    bool is_trial;              // it neither uses the graph nor marks it
    bool is_patient;            // he also stands for minutes, in case something comes

    unsigned leads; // what was found
    uint64_t *keys; // of the places on that way
    int key_count;
    int64_t ticks; // that it took
} Escape;

enum { QUICK_ESCAPE_TICKS = 6000, MAX_ESCAPES = 16 };

// Runs them side by side, and marks what they find in the graph.
void search_escapes(const TrapHunt *hunt, Escape *escapes, int count);
// Makes longer and longer searches. Returns what they found; 0 is the evidence for a trap.
unsigned search_hard(const TrapHunt *hunt, const World *start, unsigned wanted, int section,
                     int64_t max_ticks);
// The World as he comes back from a retry.
World world_after_retry(const TrapHunt *hunt, const World *world);
