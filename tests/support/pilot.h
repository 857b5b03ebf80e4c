// Plays an endless course by search, one chunk at a time.
#pragma once

#include "rowhopper/solver/chunk_proof.h"

#define SHIPPED_CHUNKS SOURCE_DIR "/levels/chunks"

// Fails the test if any chunk is at fault.
ChunkSet chunk_set_of(const char *path);

// Writes a chunk, as a sketch, into the scratch folder. `middle` is that row's lines above the
// floor, the lowest last. The set holds it alone, at that tier.
ChunkSet chunk_set_of_sketch(const char *middle, int tier);

typedef struct {
    ChunkPick pick;
    Row row;
    Script script;
} KnownWay;

// Starts as {0}. It tries the way that it took last time before it searches.
typedef struct {
    KnownWay *ways;
    int way_count;
    ScriptCursor cursor;
    int passed; // by the course, when it last planned
} Pilot;

// For the course's next tick. Fails the test if it finds no way through the chunk.
Input pilot_input(Pilot *pilot, const Course *course);
void pilot_free(Pilot *pilot);
