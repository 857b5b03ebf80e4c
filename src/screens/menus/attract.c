#include "attract.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/game/clock.h"
#include "rowhopper/platform/paths.h"
#include "rowhopper/replay/script.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>

static const double FADE_SECONDS = 0.4;

struct Attract {
    Level level;
    Stage stage;
    Tuning tuning; // the default: the run is timed for it
    Script run;
    ScriptCursor cursor;
    Physics *physics;
    World before, world;
    View *view;
    Clock clock;
};

static void rewind_run(Attract *attract) {
    world_init(&attract->world, &attract->stage);
    attract->before = attract->world;
    attract->cursor = (ScriptCursor){&attract->run};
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
    return loaded && script_read(&attract->run, paths_shipped("data/title/run.txt").text, error);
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
    attract->tuning = tuning_defaults();
    attract->physics = world_physics_new(&attract->stage);
    view_set_options(attract->view, (ViewOptions){0}); // nothing shakes or flashes behind a menu
    rewind_run(attract);
    return attract;
}

void attract_free(Attract *attract) {
    if (attract->view) {
        view_free(attract->view);
        physics_free(attract->physics);
    }
    script_free(&attract->run);
    stage_free(&attract->stage);
    level_free(&attract->level);
    free(attract);
}

static Scene scene_now(const Attract *attract) {
    return scene_of(&attract->stage, &attract->tuning, &attract->before, &attract->world);
}

void attract_update(Attract *attract, double seconds) {
    for (int ticks = clock_advance(&attract->clock, seconds, 1); ticks > 0; ticks--) {
        Input input = {0};
        if (!script_next(&attract->cursor, &input)) {
            rewind_run(attract);
            continue;
        }
        Events events;
        attract->before = attract->world;
        world_step(&attract->stage, &attract->tuning, attract->physics, &attract->world, &input,
                   &events);
        Scene scene = scene_now(attract);
        view_tick(attract->view, &scene, &events);
    }
}

void attract_draw(Attract *attract, Canvas *canvas) {
    Scene scene = scene_now(attract);
    view_draw(attract->view, canvas, &scene, clock_blend(&attract->clock));
    int from_an_end = (int)lesser(attract->world.tick, attract->run.ticks - attract->world.tick);
    double dark = 1 - from_an_end * TICK_SECONDS / FADE_SECONDS;
    if (dark > 0) {
        canvas_fill(canvas, canvas->clip, colour_faded(COLOUR_INK, dark));
    }
}
