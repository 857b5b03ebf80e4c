#include "launch.h"
#include "load.h"

#include "rowhopper/base/file.h"
#include "rowhopper/screens/playing.h"
#include "rowhopper/screens/viewer.h"

#include <unistd.h>

static bool open_level(App *app, const Arguments *arguments) {
    PlayDef def = {.path = arguments->operands[0],
                   .record = option_value(arguments, OPTION_RECORD)};
    const char *replay = option_value(arguments, OPTION_REPLAY);
    load_stage_options(arguments, &def.options);
    return replay ? viewer_open(app, def.path, def.options, replay)
                  : playing_open(app, &def) != NULL;
}

// Found out now, rather than after a good run.
static bool can_record_to(const char *path, Error *error) {
    bool is_folder = file_exists(path_join(path, ".").text);
    bool writable = access(path, W_OK) == 0 || access(path_folder(path).text, W_OK) == 0;
    return (path[0] && writable && !is_folder) ||
           error_set(error, path, 0,
                     "cannot record here; name a file in a folder that is writable");
}

static Status run(const Arguments *arguments) {
    const char *record = option_value(arguments, OPTION_RECORD);
    if (record && option_value(arguments, OPTION_REPLAY)) {
        return fail_usage(arguments->command, "--record and --replay do not go together; give one");
    }
    StageOptions options = {0};
    Status status = load_stage_options(arguments, &options);
    if (status != STATUS_OK) {
        return status;
    }
    Error error;
    if (record && !can_record_to(record, &error)) {
        return fail_with(&error);
    }
    return launch(arguments, open_level);
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "LEVEL",
    .summary = "play a level, reloading it whenever it is saved",
    .min_operands = 1,
    .max_operands = 1,
    .options = TAKES(AT) | TAKES(SOLID) | TAKES(RECORD) | TAKES(REPLAY) | TAKES_WINDOW,
    .run = run,
};
