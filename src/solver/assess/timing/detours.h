// Other ways past a tight move, which the solver is asked for. Each sort keeps it from doing what
// it did before in a different way.
#pragma once

#include "way_move.h"

enum { DETOUR_SORTS = 8, CHEAP_DETOUR_SORTS = 4 };

// A section of the level's guide, and the moves found for it so far.
typedef struct {
    const Guide *guide;
    int section;
    int first, end; // its first foothold, and that of the next section
    const WayMove *moves;
} SectionPlan;

typedef struct {
    Guide *guide; // NULL if none was found
    int first;    // the first move that it replaces
    int rejoins;  // the foothold of the level's guide that it gets to
} Detour;

Detour find_detour(Rehearsal *rehearsal, const SectionPlan *plan, int tight, int sort);
