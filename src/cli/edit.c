// rowhopper edit: opens a level in Tiled, with the project loaded.
#include "cli.h"
#include "rowhopper/kit/install.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/standard_paths.h"
#include "rowhopper/level/level.h"
#include "rowhopper/platform/system.h"

#include <stdlib.h>
#include <string.h>

// A map with mistakes is welcome: Tiled is where they are mended.
static bool is_for_tiled(const char *path, Error *error) {
    Bytes text;
    if (!file_read_text(path, &text, error)) {
        return false;
    }
    bool is_markup = level_is_markup(text.data);
    free(text.data);
    return is_markup || error_set(error, path, 0,
                                  "this is not a Tiled map; if it is a sketch, convert it with "
                                  "\"rowhopper new FILE.tmx --from SKETCH\"");
}

// Tiled 1.8 ignores a project that has no session file beside it.
static bool provide_session(const char *folder, Error *error) {
    static const char SESSION[] = "{\"project\": \"" PROJECT_FILE "\"}\n";
    Path path = path_join(folder, "rowhopper.tiled-session");
    return file_exists(path.text) || file_write(path.text, SESSION, strlen(SESSION), error);
}

// A level with no project near it, or one that cannot be written, uses the user's own.
static bool provide_project(const char *level, Path *folder, Error *error) {
    Path way_up;
    if (kit_find_project(path_folder(level).text, folder, &way_up) &&
        provide_session(folder->text, error)) {
        return true;
    }
    *folder = path_join(paths_user().text, "tiled");
    return kit_install(folder->text, error) && provide_session(folder->text, error);
}

static Status run(const Arguments *arguments) {
    Path level = file_real_path(arguments->operands[0]), folder;
    Error error;
    if (is_for_tiled(arguments->operands[0], &error) &&
        provide_project(level.text, &folder, &error)) {
        system_become_tiled(path_join(folder.text, PROJECT_FILE).text, level.text, &error);
    }
    return fail_with(&error);
}

const Command EDIT_COMMAND = {
    .name = "edit",
    .operands = "LEVEL",
    .summary = "open a level in Tiled, with the project loaded",
    .min_operands = 1,
    .max_operands = 1,
    .run = run,
};
