// Fills a PlaceGraph, spreading out from the guide.
#pragma once

#include "place_graph.h"

// Visits every place a few times, or as many as its budget allows.
void explore_level(Assessor *assessor, PlaceGraph *graph, const Guide *guide);
// Visits that place, and all that it turns out to lead to, until it leads where `wanted` says; a
// later section counts as the exit. True if it ran out of new places first.
bool explore_from(Assessor *assessor, PlaceGraph *graph, const Guide *guide, int id,
                  unsigned wanted, int max_ticks);
