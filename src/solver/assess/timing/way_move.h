// A move, with the World that it starts from and the footholds that it joins.
#pragma once

#include "rehearsal.h"

typedef struct {
    World start;
    const Guide *guide;
    int from, first, reached; // its footholds, as a Rehearsal has them
    Move move;

    int rejoins;      // the foothold of the level's own guide that makes this move needless
    bool is_measured; // even if its windows are wide
    int tries;        // at improving on it
    // A danger comes into view so late that, the first time, this press is not before that tick.
    int surprised_press, surprised_tick;
} WayMove;

static inline void rehearsal_begin_move(Rehearsal *rehearsal, const WayMove *move) {
    rehearsal_begin(rehearsal, &move->start, move->guide, move->from, move->first);
}
