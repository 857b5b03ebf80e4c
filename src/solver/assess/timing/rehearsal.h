// Plays moves from one World, and says whether each gets him to a foothold. Most differ from the
// one before only near their end, so it keeps snapshots and plays only what is new.
#pragma once

#include "move.h"
#include "solver/assess/guide.h"

enum { LONGEST_MOVE = 4096 };

typedef struct {
    Worker *worker;
    GuideTarget target;
    bool has_things; // near his way, that move or change
    double floor;    // below this he has missed
    int patience;    // ticks after the last press
    World *worlds;   // the start, then snapshots of the last move played
    Input inputs[LONGEST_MOVE];
    int known_ticks;     // for which those hold
    LevelSpot last_spot; // of a miss, before he fell far below the way
    World world;         // as that move ended
} Rehearsal;

Rehearsal *rehearsal_new(Worker *worker);
void rehearsal_free(Rehearsal *rehearsal);
// Moves will start from a World that is at the foothold `from`, and must get to `first` or one of
// the next few.
void rehearsal_begin(Rehearsal *rehearsal, const World *start, const Guide *guide, int from,
                     int first);

static inline const World *rehearsal_start(const Rehearsal *rehearsal) {
    return &rehearsal->worlds[0];
}

// The foothold that the move gets him to, or NO_ID.
int rehearse(Rehearsal *rehearsal, const Move *move);

static inline bool move_works(Rehearsal *rehearsal, const Move *move) {
    return rehearse(rehearsal, move) != NO_ID;
}

// Plays a move that misses until he is dead or at rest. Once he has landed he is slow to see that
// it has gone wrong, and then lets go.
bool miss_is_fatal(Rehearsal *rehearsal, const Move *move);

// After `rehearse`: where he was after that many ticks.
LevelSpot rehearsal_spot(Rehearsal *rehearsal, int ticks);
// After `rehearse`: the tick at which the next move can begin, and the World then. That is where he
// landed, if he has only walked since.
int rehearsal_landing(Rehearsal *rehearsal, World *landed);
