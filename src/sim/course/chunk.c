#include "rowhopper/sim/chunk.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/course.h"

#include <stdlib.h>

static const SpeedRange TIER_SPEEDS[HARDEST_TIER + 1] = {
    [OPENING_TIER] = {COURSE_FIRST_SPEED, COURSE_FIRST_SPEED},
    {COURSE_FIRST_SPEED, 14},
    {13, 17},
    {15, COURSE_TOP_SPEED},
    {17, COURSE_TOP_SPEED},
};

Chunk *chunk_load(const char *path, Report *report) {
    Chunk *chunk = memory_new(1, sizeof *chunk);
    int errors_before = report->errors;
    if (stage_load(&chunk->stage, &chunk->level, path, (StageOptions){.open_ends = true}, report)) {
        chunk->tier = chunk_check(&chunk->level, &chunk->stage, report);
    }
    if (report->errors > errors_before) {
        chunk_free(chunk);
        return NULL;
    }
    chunk->speeds = TIER_SPEEDS[chunk->tier];
    return chunk;
}

void chunk_free(Chunk *chunk) {
    stage_free(&chunk->stage);
    level_free(&chunk->level);
    free(chunk);
}
