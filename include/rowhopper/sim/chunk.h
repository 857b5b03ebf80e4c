// The maps that the endless course is made of. Each is a Stage of its own, with open ends.
//
// The contract that makes any join safe: a chunk begins and ends with CHUNK_APRON columns of bare,
// flat floor, CHUNK_FLOOR tiles high in all three rows.
#pragma once

#include "rowhopper/base/path.h"
#include "rowhopper/physics/physics.h"
#include "rowhopper/sim/stage_build.h"

enum {
    CHUNK_FLOOR = 6,
    CHUNK_APRON = 8,
    CHUNK_LEAST_WIDTH = 40, // more than the camera ever shows ahead of him
    OPENING_TIER = 0,       // a run begins on one of these, and never meets another
    HARDEST_TIER = 4,
    COURSE_FIRST_SPEED = 12,
    COURSE_TOP_SPEED = 20,
};

// Whole tiles a second.
typedef struct {
    int slowest, fastest;
} SpeedRange;

typedef struct {
    Level level;
    Stage stage;
    int tier;
    SpeedRange speeds; // at which it can appear
} Chunk;

// Reports every breach of the contract. Returns the map's tier.
int chunk_check(const Level *level, const Stage *stage, Report *report);
// NULL if the map is at fault, or breaks the contract.
Chunk *chunk_load(const char *path, Report *report);
// A chunk of bare floor, which is only shown and never played.
Chunk *chunk_bare(int width);
void chunk_free(Chunk *chunk);
// Replays know a chunk by its file's name, without the folder or the extension.
Path chunk_name(const Chunk *chunk);

// The chunks that a course is made of. Starts as {0}.
typedef struct {
    Chunk **chunks;
    int count;
    struct SpaceCache *spaces;
} ChunkSet;

// Adds a map, or all the maps of a folder in name order. One at fault is reported and left out.
void chunk_set_add(ChunkSet *chunk_set, const char *path, Report *report);
// Frees the chunks for which `keeps` is false.
void chunk_set_filter(ChunkSet *chunk_set, bool (*keeps)(void *context, const Chunk *chunk),
                      void *context);
// Whether there is anything in it but openings.
bool chunk_set_is_playable(const ChunkSet *chunk_set);
// Equal for sets that give the same courses.
uint64_t chunk_set_hash(const ChunkSet *chunk_set);
// Scratch for the chunk's Worlds. A space outweighs its chunk, so only the few last asked for are
// kept, and asking for another builds it: the one allocation of a run, once for each seam.
Physics *chunk_set_physics(const ChunkSet *chunk_set, const Chunk *chunk);
void chunk_set_free(ChunkSet *chunk_set);
