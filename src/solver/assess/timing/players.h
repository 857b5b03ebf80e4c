// Simulated players. Each aims at the middle of every window and misses by a normal error. He plans
// afresh at each landing, from where he has landed. A miss that he survives, he tries again.
#pragma once

#include "way.h"

typedef struct {
    int cleared, died;   // of PLAYER_COUNT; the rest gave up
    PlayerDeath *deaths; // the caller frees them
    int death_count;
} PlayResult;

// `trapped` holds the cells where a miss is as bad as a death. Only at a first attempt is a player
// surprised by what he could not see coming.
PlayResult players_try(Rehearsal *rehearsal, const Way *way, const ReachMap *trapped,
                       bool is_first_attempt);
