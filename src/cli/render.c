#include "load.h"
#include "storyboard.h"

#include "rowhopper/base/standard_paths.h"
#include "rowhopper/game/start.h"
#include "rowhopper/input/devices.h"
#include "rowhopper/replay/playback.h"
#include "rowhopper/solver/solver.h"
#include "rowhopper/view/hud.h"
#include "rowhopper/view/overview.h"

#include <SDL_timer.h>
#include <stdio.h>

enum { DEFAULT_SECONDS = 60, MAX_SECONDS = 24 * 60 * 60 };

typedef struct {
    const Arguments *arguments;
    const Replay *replay; // NULL for the whole level
    int tick;
    CutsceneTime time;
    Cutscene cutscene; // has beats if it is what to draw
    double seconds;
    Tuning tuning;
    LoadedLevel loaded;
    Assets *assets;
    View *view;
} RenderJob;

static void warn(const char *file, const char *message) {
    Report report = {0};
    report_warning(&report, file, 0, "%s", message);
    print_report(&report);
    report_free(&report);
}

static bool find_default_key(const void *context, const char *name, Glyph *glyph) {
    (void)context;
    Action action;
    if (!action_parse(name, &action)) {
        return false;
    }
    Settings settings = settings_defaults();
    Prompt prompt = control_prompt(
        (Control){DEVICE_KEYBOARD, settings.bindings.of[DEVICE_KEYBOARD][action].codes[0]});
    snprintf(glyph->sprite, sizeof glyph->sprite, "%s", prompt.glyph);
    snprintf(glyph->label, sizeof glyph->label, "%s", prompt.label);
    return true;
}

static void show_default_keys(View *view) {
    ViewOptions options = view_options_default();
    options.prompts.find = find_default_key;
    view_set_options(view, options);
}

static Image *draw_cutscene(const RenderJob *job) {
    show_default_keys(job->view);
    World world;
    world_init(&world, &job->loaded.stage);
    Scene scene = scene_of(&job->loaded.stage, &job->tuning, &world, &world);
    return option_value(job->arguments, OPTION_TICK)
               ? storyboard_frame(job->view, &scene, &job->cutscene, job->tick)
               : storyboard_sheet(job->view, job->assets, &scene, &job->cutscene);
}

// The view sees every tick, so that the camera and the particles are as they were in play.
static Image *draw_replay_frame(const RenderJob *job) {
    const Stage *stage = &job->loaded.stage;
    show_default_keys(job->view);
    Playback playback;
    playback_open(&playback, job->replay, (Playfield){stage});
    World before = playback.run.level.world;
    Scene scene = scene_of(stage, &job->replay->setup.tuning, &before, &playback.run.level.world);
    Events events = {0};
    do {
        if (playback.sync == SYNC_EXACT) {
            view_tick(job->view, &scene, &events);
        } else {
            view_tick_pose(job->view, &scene, replay_pose(job->replay, playback.tick));
        }
        before = playback.run.level.world;
    } while (playback.tick < job->tick && playback_step(&playback, &events));

    Canvas canvas = canvas_new(CANVAS_WIDTH, CANVAS_HEIGHT);
    view_draw(job->view, &canvas, &scene, 1);
    if (playback.sync != SYNC_EXACT) {
        warn(option_value(job->arguments, OPTION_REPLAY),
             "it was recorded on another level or version, or is out of step, so only the hero "
             "moves; record it again to see the rest");
    } else {
        Hud hud = hud_of(stage, scene.tuning, &playback.run.level.world);
        hud_draw(&canvas, job->assets, &hud);
    }
    playback_close(&playback);
    Image *picture = canvas_read(&canvas);
    canvas_free(&canvas);
    return picture;
}

static bool has_time_left(void *deadline, const SolverProgress *progress) {
    (void)progress;
    return SDL_GetTicks64() < *(const uint64_t *)deadline;
}

static Image *draw_reach(const RenderJob *job) {
    uint64_t deadline = SDL_GetTicks64() + (uint64_t)(job->seconds * 1000);
    SolverDef def = {&job->loaded.stage, &job->tuning,
                     .gems = option_value(job->arguments, OPTION_GEMS), .report = has_time_left,
                     .context = &deadline};
    Solution solution = solve(&def);
    SearchOverlay overlay = {&solution.reach, !solution.found, solution.progress.at,
                             solution.progress.row};
    Image *picture = overview_draw(job->view, &overlay);
    solution_free(&solution);
    return picture;
}

static Status draw_and_save(RenderJob *job) {
    Error error;
    job->assets = assets_load_with(paths_shipped("data/manifest.ini").text,
                                   job->loaded.level.art_file, &error);
    if (job->assets) {
        job->view = view_new(job->assets, &job->loaded.level, &job->loaded.stage, &error);
    }
    bool saved = false;
    if (job->view) {
        Image *picture = job->replay           ? draw_replay_frame(job)
                         : job->cutscene.beats ? draw_cutscene(job)
                         : option_value(job->arguments, OPTION_REACH)
                             ? draw_reach(job)
                             : overview_draw(job->view, NULL);
        saved = image_save_png(picture, option_value(job->arguments, OPTION_OUTPUT), &error);
        image_free(picture);
    }
    view_free(job->view);
    assets_free(job->assets);
    return saved ? STATUS_OK : fail_with(&error);
}

static Status load_cutscene(RenderJob *job) {
    Report report = {0};
    if (cutscene_read(&job->cutscene, job->time, &job->loaded.level, &job->loaded.stage, &report) &&
        !job->cutscene.beats) {
        Error error;
        cutscene_is_missing(job->arguments->operands[0], job->time, &error);
        report_add(&report, &error);
    }
    Status status = print_report(&report);
    report_free(&report);
    return status;
}

static Status load_and_draw(RenderJob *job) {
    // A level is worth looking at before it has an exit.
    StageOptions options = {.exit_optional = true,
                            .open_ends = path_is_chunk(job->arguments->operands[0])};
    if (job->replay) {
        options = replay_stage_options(&job->replay->setup, options);
    }
    Status status = load_tuning(job->arguments, &job->tuning, NULL);
    if (status == STATUS_OK) {
        status = load_level(job->arguments, options, &job->loaded);
    }
    if (status == STATUS_OK) {
        status = option_value(job->arguments, OPTION_CUTSCENE) ? load_cutscene(job) : STATUS_OK;
        status = status == STATUS_OK ? draw_and_save(job) : status;
        cutscene_free(&job->cutscene);
        loaded_level_free(&job->loaded);
    }
    return status;
}

static Status draw_from_replay(RenderJob job, const char *path) {
    Replay replay;
    Error error;
    if (!replay_read(&replay, path, &error)) {
        return fail_with(&error);
    }
    Status status;
    if (replay.setup.endless) {
        error_set(&error, path, 0, "this is an endless run; watch it with \"endless --replay\"");
        status = fail_with(&error);
    } else if (job.tick > replay.tick_count) {
        error_set(&error, path, 0, "it has no tick %d; give --tick from 0 to %d", job.tick,
                  replay.tick_count);
        status = fail_with(&error);
    } else {
        job.replay = &replay;
        status = load_and_draw(&job);
    }
    replay_free(&replay);
    return status;
}

static Status run(const Arguments *arguments) {
    const char *replay = option_value(arguments, OPTION_REPLAY);
    double tick = 0, seconds = DEFAULT_SECONDS;
    if (!option_value(arguments, OPTION_OUTPUT)) {
        return fail_usage(arguments->command, "name the picture to write, as in -o level.png");
    }
    CutsceneTime time = CUTSCENE_BEFORE;
    bool is_cutscene = option_value(arguments, OPTION_CUTSCENE);
    if (is_cutscene && load_cutscene_time(arguments, &time) != STATUS_OK) {
        return STATUS_BAD_USAGE;
    }
    if (!is_cutscene && !replay != !option_value(arguments, OPTION_TICK)) {
        return fail_usage(arguments->command, "--replay and --tick go together; give both");
    }
    if (replay && option_value(arguments, OPTION_REACH)) {
        return fail_usage(arguments->command,
                          "--reach draws the whole level and --replay one frame; give only one");
    }
    if (!option_number(arguments, OPTION_TICK, 0, REPLAY_MAX_TICKS, &tick) ||
        !option_number(arguments, OPTION_SECONDS, 0, MAX_SECONDS, &seconds)) {
        return STATUS_BAD_USAGE;
    }
    if (tick != floor(tick)) {
        return fail_usage(arguments->command, "--tick cannot be %g; give a whole number", tick);
    }
    RenderJob job = {arguments, .tick = (int)tick, .time = time, .seconds = seconds};
    return replay ? draw_from_replay(job, replay) : load_and_draw(&job);
}

const Command RENDER_COMMAND = {
    .name = "render",
    .operands = "LEVEL",
    .summary = "draw the whole level, or one frame of a replay, as a PNG",
    .min_operands = 1,
    .max_operands = 1,
    .options = TAKES(OUTPUT) | TAKES(AT) | TAKES(SOLID) | TAKES(REPLAY) | TAKES(TICK) |
               TAKES(CUTSCENE) | TAKES(REACH) | TAKES(GEMS) | TAKES(SECONDS) | TAKES(TUNING),
    .run = run,
};
