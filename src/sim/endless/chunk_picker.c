#include "rowhopper/sim/course.h"

#include <assert.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static int speed_for(const Chunk *chunk, int wanted) {
    return (int)clamp(wanted, chunk->speeds.slowest, chunk->speeds.fastest);
}

static int staleness(const ChunkPicker *picker, const Chunk *chunk) {
    for (int i = 0; i < COURSE_MEMORY; i++) {
        if (picker->recent[i] == chunk) {
            return COURSE_MEMORY - i;
        }
    }
    return 0;
}

// 0 for a chunk that suits the speed and has not come lately. A small set may have none.
static int unfitness(const ChunkPicker *picker, const Chunk *chunk, int speed) {
    bool is_misplaced = (chunk->tier == OPENING_TIER) != (picker->tiles == 0);
    int off_speed = is_misplaced * COURSE_TOP_SPEED + abs(speed - speed_for(chunk, speed));
    return off_speed * (COURSE_MEMORY + 1) + staleness(picker, chunk);
}

// Picks one of the fittest chunks at random. Higher tiers are likelier.
static const Chunk *draw_chunk(ChunkPicker *picker, int speed) {
    const Chunk *drawn = NULL;
    int best = INT_MAX, weights = 0;
    for (int i = 0; i < picker->chunk_set->count; i++) {
        const Chunk *chunk = picker->chunk_set->chunks[i];
        int unfit = unfitness(picker, chunk, speed), weight = chunk->tier + 1;
        if (unfit <= best) {
            weights = unfit < best ? weight : weights + weight;
            best = unfit;
            drawn = random_below(&picker->random, weights) < weight ? chunk : drawn;
        }
    }
    return drawn;
}

ChunkPick chunk_picker_next(ChunkPicker *picker) {
    int rises = picker->tiles / COURSE_TILES_PER_SPEED;
    int speed = (int)lesser(COURSE_FIRST_SPEED + rises, COURSE_TOP_SPEED);
    const Chunk *chunk = draw_chunk(picker, speed);
    assert(chunk && "pick only from a playable chunk set");
    memmove(picker->recent + 1, picker->recent, (COURSE_MEMORY - 1) * sizeof(Chunk *));
    picker->recent[0] = chunk;
    picker->tiles += chunk->stage.terrain.width;
    return (ChunkPick){chunk, speed_for(chunk, speed)};
}
