// The most forgiving way found through one section, as a list of moves.
//
// Each move has its own start. That is where the move before it lands when every press is in the
// middle of its window, unless the way on is much easier from where the guide was.
#pragma once

#include "detours.h"

typedef struct {
    WayMove *moves;
    int count;
    Detour *detours; // that some of them follow
    int detour_count;
    int unmeasured; // moves of the guide that could not be made again
} Way;

Way way_find(Rehearsal *rehearsal, const Guide *guide, int section);
void way_free(Way *way);

// The move with the narrowest window, or NULL if there is no move.
WayMove *way_tightest(const Way *way);
