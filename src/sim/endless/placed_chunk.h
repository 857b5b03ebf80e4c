// One chunk's part in a run: before he comes to it, and after he has left.
#pragma once

#include "rowhopper/sim/course.h"

enum { COURSE_ABILITIES = 1 << ABILITY_HOP | 1 << ABILITY_JUMP | 1 << ABILITY_SLIDE };

void placed_chunk_begin(PlacedChunk *placed, ChunkPick pick);
int placed_chunk_width(const PlacedChunk *placed);

// Runs the chunk's things up to the tick at which the hero is `tiles` short of it.
void placed_chunk_approach(PlacedChunk *placed, const Tuning *tuning, Physics *physics,
                           double tiles, Events *events);
// One tick of its things alone. Their events are added to `events`, moved along by `origin`.
void placed_chunk_idle(PlacedChunk *placed, const Tuning *tuning, Physics *physics, double origin,
                       Events *events);
