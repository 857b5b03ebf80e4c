// Opens a level's file, and hands it to the reader for what it holds.
#include "reader.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"

#include <stdlib.h>

static void begin(Level *level, const char *path) {
    *level = (Level){.arena = arena_new(), .tile_width = 1, .tile_height = 1};
    level->origin.file = arena_text(level->arena, path);
}

// Takes the text, and frees it.
static bool read_text(Level *level, Bytes text, Report *report) {
    int errors_before = report->errors;
    if (level_is_markup(text.data)) {
        tiled_read(level, &text, report);
    } else {
        sketch_read(level, text.data, report);
    }
    free(text.data);
    level_find_side_files(level, report);
    return report->errors == errors_before;
}

bool level_read(Level *level, const char *path, Report *report) {
    begin(level, path);
    *APPEND(level->files, level->file_count) = (LevelFile){level->origin.file, file_stamp(path)};
    Bytes text;
    Error error;
    if (!file_read_text(path, &text, &error)) {
        report_add(report, &error);
        return false;
    }
    return read_text(level, text, report);
}

bool level_parse(Level *level, const char *text, size_t size, const char *path, Report *report) {
    begin(level, path);
    Bytes copy = {0};
    bytes_append(&copy, text, size);
    return read_text(level, copy, report);
}
