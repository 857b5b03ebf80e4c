// Looks for the most forgiving move from a rehearsal's start to its target. It tries the moves that
// a player would think of, then the guide's own, each at many timings.
#pragma once

#include "rehearsal.h"

// With windows this wide a player hardly ever misses, so a quick search looks no further.
enum { COMFORTABLE_WINDOW = 40 };

// It stops at one whose windows are `enough`, and is false if it finds none.
// A thorough search tries more timings, and small changes to the best.
bool find_move(Rehearsal *rehearsal, bool thorough, int enough, Move *best);
