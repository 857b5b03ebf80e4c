#include "pilot.h"

#include "rowhopper/base/memory.h"
#include "scratch.h"
#include "test.h"

ChunkSet chunk_set_of(const char *path) {
    ChunkSet chunk_set = {0};
    Report report = {0};
    chunk_set_add(&chunk_set, path, &report);
    if (report.count > 0) {
        fail_msg("%s", error_text(&report.items[0]).text);
    }
    return chunk_set;
}

ChunkSet chunk_set_of_sketch(const char *middle, int tier) {
    Bytes text = {0};
    bytes_printf(&text, "rowhopper sketch 1\n[level]\ntier = %d\n[middle]\n%s\n", tier, middle);
    for (int y = 0; y < CHUNK_FLOOR; y++) {
        bytes_printf(&text, ".\n");
    }
    bytes_printf(&text, "[all]\n");
    for (int cell = 1; cell <= CHUNK_FLOOR * CHUNK_LEAST_WIDTH; cell++) {
        bytes_printf(&text, "#%s", cell % CHUNK_LEAST_WIDTH ? "" : "\n");
    }
    Path path = scratch_write("chunks/sketch.txt", text.data);
    free(text.data);
    return chunk_set_of(path.text);
}

static KnownWay *way_for(Pilot *pilot, ChunkPick pick, Row row) {
    for (KnownWay *way = pilot->ways; way < pilot->ways + pilot->way_count; way++) {
        if (way->pick.chunk == pick.chunk && way->pick.speed == pick.speed && way->row == row) {
            return way;
        }
    }
    KnownWay *way = APPEND(pilot->ways, pilot->way_count);
    *way = (KnownWay){pick, row};
    return way;
}

static void plan(Pilot *pilot, const Course *course) {
    const PlacedChunk *placed = &course->placed[PLACED_LIVE];
    KnownWay *way =
        way_for(pilot, (ChunkPick){placed->chunk, placed->speed}, placed->world.heroes[0].row);
    Solution solution = chunk_solve(placed->chunk, &course->tuning, &placed->world, &way->script);
    if (!solution.found) {
        fail_msg("no way through %s at speed %d, %d tiles in", placed->chunk->level.origin.file,
                 placed->speed, course->passed);
    }
    script_free(&way->script);
    way->script = solution.script;
    solution.script = (Script){0};
    solution_free(&solution);
    pilot->cursor = (ScriptCursor){&way->script};
    pilot->passed = course->passed;
}

Input pilot_input(Pilot *pilot, const Course *course) {
    if (course->tick == 0 || course->passed != pilot->passed) {
        plan(pilot, course);
    }
    Input input;
    assert_true(script_next(&pilot->cursor, &input));
    return input;
}

void pilot_free(Pilot *pilot) {
    for (int i = 0; i < pilot->way_count; i++) {
        script_free(&pilot->ways[i].script);
    }
    free(pilot->ways);
}
