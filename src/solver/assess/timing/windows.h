// A press's window is the unbroken run of ticks on which it can be made, with the move still
// working. The presses before it stay as they are. Those after it either keep their distance from
// it or stay where they were, since a player adapts them to what he has just done.
#pragma once

#include "rehearsal.h"

// Aims each press of a move that works at the middle of its window, and measures the windows up to
// `enough`. It gives up early if the move will not beat one whose window is `rival`.
void centre_move(Rehearsal *rehearsal, Move *move, int enough, int rival);
// Measures each window in full, and moves nothing.
void measure_move(Rehearsal *rehearsal, Move *move);
// Drops the presses that the move works without.
void simplify_move(Rehearsal *rehearsal, Move *move);
// Slides all the presses, nearest offsets first, until the move works.
bool slide_until_it_works(Rehearsal *rehearsal, Move *move, int earliest, int latest, int step);
// How long before a move's start a press can be made, and still count.
int ticks_buffered(const Rehearsal *rehearsal);
