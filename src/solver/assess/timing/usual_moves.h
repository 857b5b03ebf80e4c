// The moves worth trying between two footholds, each timed to begin where the guide took off.
#pragma once

#include "rehearsal.h"

enum { MAX_USUAL_MOVES = 32 };

typedef struct {
    const NavModel *model;
    bool stands;  // as he begins
    Input held;   // likewise
    int tilt;     // that takes him towards the next foothold
    int rows;     // from his to that foothold's
    int take_off; // the tick at which he gets to where the guide took off
    Stance lands;
} MoveOutline;

MoveOutline move_outline(Rehearsal *rehearsal);

// Those that a player would think of, the simplest first. Returns how many.
int usual_moves(const MoveOutline *outline, Move moves[MAX_USUAL_MOVES]);
// The guide's presses as they were. False if there are too many.
bool guides_move(const Rehearsal *rehearsal, Move *move);
// The same from its take-off on, after a plain run there.
bool guides_take_off(const Rehearsal *rehearsal, const MoveOutline *outline, Move *move);
// A press that the level allows, with no tick.
TimedPress random_press(const MoveOutline *outline, Random *random);
