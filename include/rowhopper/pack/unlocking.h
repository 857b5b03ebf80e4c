// What opens what. The game asks of a player's progress, and `check` of a player who does all that
// can be done.
#pragma once

#include "rowhopper/pack/pack.h"

typedef struct {
    bool passed; // finished or skipped
    bool opened; // by an exit that names it
    int gems;    // found in it
} LevelState;

typedef struct {
    LevelState (*of)(const void *context, int index);
    const void *context;
} LevelStates;

// The main road is all the levels that neither are secret nor cost gems.
bool pack_is_on_main_road(const Pack *pack, int index);
// The last level of the main road before this one, or NO_LEVEL.
int pack_level_before(const Pack *pack, int index);
// A level that has been passed never locks again.
bool pack_is_unlocked(const Pack *pack, int index, LevelStates states);
