// One chunk's part in a run: before he comes to it, and after he has left.
#pragma once

#include "rowhopper/sim/chunk.h"
#include "rowhopper/sim/world.h"

enum { COURSE_ABILITIES = 1 << ABILITY_HOP | 1 << ABILITY_JUMP | 1 << ABILITY_SLIDE };

typedef struct {
    const Chunk *chunk;
    int speed;
} ChunkPick;

typedef struct {
    const Chunk *chunk;
    int speed;
    World before, world; // draw between these
} PlacedChunk;

void placed_chunk_begin(PlacedChunk *placed, ChunkPick pick);
int placed_chunk_width(const PlacedChunk *placed);

// Runs the chunk's things up to the tick at which the hero is `tiles` short of it.
void placed_chunk_approach(PlacedChunk *placed, const Tuning *tuning, Physics *physics,
                           double tiles, Events *events);
// One tick of its things alone. Their events are added to `events`, moved along by `origin`.
void placed_chunk_idle(PlacedChunk *placed, const Tuning *tuning, Physics *physics, double origin,
                       Events *events);

// ---- For proofs ----

// He runs by himself at that speed, and can only hop, jump and slide.
Tuning course_tuning(const Tuning *tuning, int speed);
// A chunk's World as he runs into it. Its things are just as they are in any run at that speed.
World course_entry(ChunkPick pick, const Tuning *tuning, Row row);
// Whether he has run into a wall.
bool course_blocks(const Hero *hero);
