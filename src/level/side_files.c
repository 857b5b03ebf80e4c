// Finds the files that a map's properties name, so that they are watched and bundled with it.
#include "reader.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/ini_file.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/level/linked_path.h"

#include <string.h>

// Returns its lasting path, or NULL with the error filled.
static const char *list_file(Level *level, const char *written, Origin origin, Error *error) {
    if (level->file_count >= LEVEL_MAX_FILES) {
        error_set(error, AT(origin), "the level is over the limit of %d files; use fewer",
                  LEVEL_MAX_FILES);
        return NULL;
    }
    const char *path = arena_text(level->arena, linked_path(written, origin.file).text);
    *APPEND(level->files, level->file_count) = (LevelFile){path, file_stamp(path)};
    if (!file_exists(path)) {
        error_set(error, AT(origin), "\"%s\" is missing; put it there, or correct the path",
                  written);
        return NULL;
    }
    return path;
}

static bool list_art(void *level, const IniEntry *entry, Error *error) {
    bool names_file = strcmp(entry->key, "file") == 0 || text_ends_with(entry->value, ".png");
    return !names_file || list_file(level, entry->value, (Origin){entry->file, entry->line}, error);
}

// A map may carry notes under any name, so only a value that ends in ".ini" is taken for a file.
static const char *find_named(Level *level, const char *key, Report *report) {
    const Property *property = properties_find(level->properties, key);
    if (!property || !property->value[0]) {
        return NULL;
    }
    if (!text_ends_with(property->value, ".ini") && !text_ends_with(property->value, ".INI")) {
        report_warning(&level->ignored, AT(property->origin),
                       "map properties: \"%s\" has no effect unless it names an .ini file; pick "
                       "one, or rename the property",
                       key);
        return NULL;
    }
    Error error;
    const char *path = list_file(level, property->value, property->origin, &error);
    if (!path) {
        report_add(report, &error);
    }
    return path;
}

static void list_cutscene(Level *level, const char *key, Report *report) {
    const Property *property = properties_find(level->properties, key);
    Error error;
    if (property && property->value[0] &&
        !list_file(level, property->value, property->origin, &error)) {
        report_add(report, &error);
    }
}

void level_find_side_files(Level *level, Report *report) {
    list_cutscene(level, "cutscene_before", report);
    list_cutscene(level, "cutscene_after", report);
    level->tuning_file = find_named(level, "tuning", report);
    level->art_file = find_named(level, "art", report);
    Error error;
    if (level->art_file && !ini_file_read(level->art_file, list_art, level, &error)) {
        report_add(report, &error);
        level->art_file = NULL;
    }
}
