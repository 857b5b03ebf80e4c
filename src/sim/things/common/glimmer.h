// A change on its way to a later row, where the rows are times: its delay, its picture and its
// chime. A kind counts the ticks since its change, lists THING_SPARK in its `spawns`, and calls
// glimmer_chime from its `tick` and glimmer_piece from its `piece`.
#pragma once

#include "sim/things/kind.h"

enum { GLIMMER_ROW_TICKS = 42, GLIMMER_PIECES = 7 };

extern const ThingKind THING_SPARK;

typedef struct {
    Vec from, to;
    Row from_row, to_row;
} Glimmer;

// The change arrives after this many ticks.
static inline int glimmer_ticks(Glimmer glimmer) {
    return ((int)glimmer.to_row - (int)glimmer.from_row) * GLIMMER_ROW_TICKS;
}

// Places piece 1 to GLIMMER_PIECES as it is that many ticks after setting off, and gives false for
// any later one. It is hidden before and after the flight. The piece's `spawn`, which starts as 0,
// must be THING_SPARK's place in the kind's `spawns`.
bool glimmer_piece(Glimmer glimmer, int ticks, int number, Actor *piece);
// Chimes if it reaches a row on that tick. Call it once for each tick, counting from 1.
void glimmer_chime(const ThingContext *ctx, Glimmer glimmer, int ticks);
