// rowhopper new: a sketch, or the starter level, as a map to open in Tiled.
#include "load.h"
#include "rowhopper/kit/install.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/standard_paths.h"
#include "rowhopper/kit/tiled_files.h"

#include <stdio.h>
#include <stdlib.h>

// A map in the game's own levels/ shares its tilesets. Any other gets copies beside it.
static bool provide_tilesets(const char *folder, Path *tilesets, Error *error) {
    Path project, way_up;
    if (kit_find_project(folder, &project, &way_up) &&
        file_exists(path_join(project.text, "tilesets/things.tsx").text)) {
        *tilesets = path_join(way_up.text, "tilesets");
        return true;
    }
    *tilesets = path_of(KIT_FOLDER "/tilesets");
    return kit_install(folder, error);
}

static bool write_map(const LoadedLevel *sketch, const char *path, Error *error) {
    Path folder = path_folder(path), tilesets;
    if (!folder_make(folder.text, error) || !provide_tilesets(folder.text, &tilesets, error)) {
        return false;
    }
    Bytes text = {0};
    tiled_print_map(&sketch->level, sketch->stage.theme, tilesets.text, &text);
    bool written = file_write(path, text.data, text.size, error);
    free(text.data);
    return written;
}

static Status load_sketch(const char *path, LoadedLevel *sketch) {
    Report report = {0};
    stage_load(&sketch->stage, &sketch->level, path, (StageOptions){.exit_optional = true},
               &report);
    art_check(&sketch->level, &sketch->stage, &report);
    if (report.errors == 0 && !sketch->level.is_sketch) {
        report_error(&report, path, 0,
                     "this is already a Tiled map; give --from a sketch, or copy the file");
    }
    Status status = print_report(&report);
    report_free(&report);
    return status;
}

static Status run(const Arguments *arguments) {
    const char *path = arguments->operands[0], *from = option_value(arguments, OPTION_FROM);
    Error error;
    if (file_exists(path)) {
        error_set(&error, path, 0, "it already exists, and is left alone; choose another name");
        return fail_with(&error);
    }
    if (!text_ends_with(path, ".tmx")) {
        return fail_usage(arguments->command, "the name \"%s\" must end in .tmx", path);
    }
    LoadedLevel sketch;
    Status status =
        load_sketch(from ? from : paths_shipped("levels/tiled/starter.txt").text, &sketch);
    if (status == STATUS_OK && !write_map(&sketch, path, &error)) {
        status = fail_with(&error);
    }
    if (status == STATUS_OK) {
        fprintf(stderr, "Wrote %s. Open it with \"rowhopper edit\", or try \"rowhopper play\".\n",
                path);
    }
    loaded_level_free(&sketch);
    return status;
}

const Command NEW_COMMAND = {
    .name = "new",
    .operands = "FILE.tmx",
    .summary = "write a starter level, with what Tiled needs to open it",
    .min_operands = 1,
    .max_operands = 1,
    .options = TAKES(FROM),
    .run = run,
};
