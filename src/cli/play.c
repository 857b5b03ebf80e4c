#include "launch.h"
#include "load.h"

#include "rowhopper/screens/menus.h"
#include "rowhopper/screens/viewer.h"

static bool open_level(App *app, const Arguments *arguments) {
    PlayDef def = {.source.level = arguments->operands[0],
                   .record = option_value(arguments, OPTION_RECORD)};
    const char *replay = option_value(arguments, OPTION_REPLAY);
    load_stage_options(arguments, &def.source.options);
    return replay ? viewer_open(app, def.source, replay) : play_open(app, &def) != NULL;
}

static Status run(const Arguments *arguments) {
    StageOptions options = {0};
    Status status = load_stage_options(arguments, &options);
    return status == STATUS_OK ? launch(arguments, open_level) : status;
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
