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

static bool open_cutscene(App *app, const Arguments *arguments) {
    PlayDef def = {.source.level = arguments->operands[0], .is_preview = true};
    CutsceneTime time = CUTSCENE_BEFORE;
    load_cutscene_time(arguments, &time);
    load_stage_options(arguments, &def.source.options);
    Playing *playing = play_open(app, &def);
    if (playing && !playing->scene->cutscenes[time].beats) {
        Error error;
        cutscene_is_missing(def.source.level, time, &error);
        fail_with(&error);
        return false;
    }
    if (playing) {
        playing_preview(playing, app, time);
    }
    return playing != NULL;
}

static bool open_pack(App *app, const Arguments *arguments) {
    return pack_open(app, arguments->operands[0], true);
}

static Status run_pack(const Arguments *arguments) {
    for (int i = 0; i < arguments->given_count; i++) {
        if (!(TAKES_WINDOW >> arguments->given[i].option & 1)) {
            return fail_usage(arguments->command,
                              "--cutscene, --at, --solid, --record and --replay are for "
                              "one level; name it, as in PACK/1.tmx");
        }
    }
    return launch(arguments, open_pack);
}

static Status run(const Arguments *arguments) {
    if (path_is_pack(arguments->operands[0])) {
        return run_pack(arguments);
    }
    StageOptions options = {0};
    Status status = load_stage_options(arguments, &options);
    bool previews = option_value(arguments, OPTION_CUTSCENE);
    if (status == STATUS_OK && previews) {
        status = load_cutscene_time(arguments, &(CutsceneTime){0});
    }
    return status == STATUS_OK ? launch(arguments, previews ? open_cutscene : open_level) : status;
}

const Command PLAY_COMMAND = {
    .name = "play",
    .operands = "LEVEL|PACK",
    .summary = "play a level or a pack, reloading on each save",
    .min_operands = 1,
    .max_operands = 1,
    .options =
        TAKES(AT) | TAKES(SOLID) | TAKES(RECORD) | TAKES(REPLAY) | TAKES(CUTSCENE) | TAKES_WINDOW,
    .run = run,
};
