// An endless run. Like a World it is a plain value, which its chunk set must outlive.
//
// It holds three chunks, each with a World of its own. The hero is in the middle one, and is handed
// on at each seam. So no coordinate grows, and play is the simulation that proved the chunk.
#pragma once

#include "rowhopper/base/random.h"
#include "rowhopper/sim/placed_chunk.h"
#include "rowhopper/sim/scene.h"

enum {
    COURSE_TILES_PER_SPEED = 320, // he speeds up by 1 at the first seam after each such stretch
    COURSE_MEMORY = 8,            // chunks picked before one may come again
};

enum { PLACED_BEHIND, PLACED_LIVE, PLACED_AHEAD, PLACED_COUNT };

// Chooses the chunks. Nothing that the player does affects it.
typedef struct {
    const ChunkSet *chunk_set;
    Random random;
    int tiles;                          // in the chunks picked so far
    const Chunk *recent[COURSE_MEMORY]; // the newest first
} ChunkPicker;

// The chunk set must be playable.
ChunkPick chunk_picker_next(ChunkPicker *picker);

typedef struct {
    ChunkPicker picker;
    Tuning tuning; // at the live chunk's speed
    PlacedChunk placed[PLACED_COUNT];
    int tick;     // how many the hero has lived through
    int passed;   // tiles before the live chunk
    int shifted;  // tiles by which the last tick moved the origin on, at a seam; else 0
    int distance; // whole tiles
    int distance_points;
    int blocked_ticks; // for which a wall has held him
} Course;

void course_init(Course *course, const ChunkSet *chunk_set, const Tuning *tuning, uint64_t seed);
// Replaces the contents of `events`, which are measured from the live chunk's corner. Once the run
// is over only the things move.
void course_step(Course *course, Input input, Events *events);
void course_retune(Course *course, const Tuning *tuning);

const World *course_world(const Course *course);
Physics *course_physics(const Course *course, int placed);
bool course_is_over(const Course *course);
int course_score(const Course *course);
// Measured from the start of the run.
Pose course_pose(const Course *course);
Scene course_scene(const Course *course);
uint64_t course_hash(const Course *course);
