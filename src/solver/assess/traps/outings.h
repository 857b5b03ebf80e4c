// What he tries from a place, to find the places next to it. The first visit has the plainest
// moves, the second the others, and every visit some play at random.
#pragma once

#include "place_graph.h"

typedef struct {
    Place *arrivals; // ready to be added; the caller frees the array
    int count;
    unsigned leads;
} VisitResult;

VisitResult visit_place(Worker *worker, const PlaceGraph *graph, const Guide *guide, int id);
