#include "rowhopper/sim/chunk.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/text.h"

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

Chunk *chunk_bare(int width) {
    enum { HEIGHT = 24 };
    Bytes sketch = {0};
    bytes_printf(&sketch, "rowhopper sketch 1\n[all]\n");
    for (int y = HEIGHT - 1; y >= 0; y--) {
        for (int x = 0; x < width; x++) {
            bytes_append(&sketch, y < CHUNK_FLOOR ? "#" : ".", 1);
        }
        bytes_append(&sketch, "\n", 1);
    }
    Chunk *chunk = memory_new(1, sizeof *chunk);
    Report report = {0};
    if (!level_parse(&chunk->level, sketch.data, sketch.size, "bare", &report) ||
        !stage_build(&chunk->stage, &chunk->level, (StageOptions){.open_ends = true}, &report)) {
        abort(); // the sketch above is sound
    }
    report_free(&report);
    free(sketch.data);
    return chunk;
}

Path chunk_name(const Chunk *chunk) {
    return path_stem(chunk->level.origin.file);
}

void chunk_free(Chunk *chunk) {
    stage_free(&chunk->stage);
    level_free(&chunk->level);
    free(chunk);
}
