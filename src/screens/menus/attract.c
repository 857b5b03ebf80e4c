#include "attract.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/standard_paths.h"
#include "rowhopper/game/clock.h"
#include "rowhopper/replay/run.h"
#include "rowhopper/replay/script.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>

static const double FADE_SECONDS = 0.4;

struct Attract {
    Level level;
    Stage stage;
    Script script;
    ScriptCursor cursor;
    Run run;
    View *view;
    Clock clock;
};

static void rewind_run(Attract *attract) {
    Tuning tuning = tuning_defaults(); // the script is timed for it
    run_start(&attract->run, &tuning, 0);
    attract->cursor = (ScriptCursor){&attract->script};
    view_cut(attract->view);
}

static bool load_course(Attract *attract, Error *error) {
    Report report = {0};
    bool loaded =
        stage_load(&attract->stage, &attract->level, paths_shipped("data/title/course.txt").text,
                   (StageOptions){.exit_optional = true}, &report);
    if (!loaded) {
        *error = *report_first_error(&report);
    }
    report_free(&report);
    return loaded && script_read(&attract->script, paths_shipped("data/title/run.txt").text, error);
}

Attract *attract_new(App *app, const char *theme, Error *error) {
    Attract *attract = memory_new(1, sizeof *attract);
    if (load_course(attract, error)) {
        free(attract->stage.theme);
        attract->stage.theme = memory_copy_text(theme);
        attract->view = view_new(app->assets, &attract->level, &attract->stage, error);
    }
    if (!attract->view) {
        attract_free(attract);
        return NULL;
    }
    run_open(&attract->run, (Playfield){&attract->stage});
    view_set_options(attract->view, (ViewOptions){0}); // nothing shakes or flashes behind a menu
    rewind_run(attract);
    return attract;
}

void attract_free(Attract *attract) {
    view_free(attract->view);
    run_close(&attract->run);
    script_free(&attract->script);
    stage_free(&attract->stage);
    level_free(&attract->level);
    free(attract);
}

void attract_update(Attract *attract, double seconds) {
    for (int ticks = clock_advance(&attract->clock, seconds, 1); ticks > 0; ticks--) {
        Input inputs[MAX_HEROES] = {{0}};
        if (!script_next(&attract->cursor, inputs)) {
            rewind_run(attract);
            continue;
        }
        Events events;
        run_step(&attract->run, inputs, &events);
        Scene scene = run_scene(&attract->run);
        view_tick(attract->view, &scene, &events);
    }
}

void attract_draw(Attract *attract, Canvas *canvas) {
    Scene scene = run_scene(&attract->run);
    view_draw(attract->view, canvas, &scene, clock_blend(&attract->clock));
    int tick = run_tick(&attract->run);
    int from_an_end = (int)lesser(tick, attract->script.ticks - tick);
    double dark = 1 - from_an_end * TICK_SECONDS / FADE_SECONDS;
    if (dark > 0) {
        canvas_fill(canvas, canvas->clip, colour_faded(COLOUR_INK, dark));
    }
}
