#include "rowhopper/screens/viewer.h"

#include "viewer_state.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/game/start.h"
#include "rowhopper/sim/tick.h"

static const double SLOWEST = 0.125, FASTEST = 8;
enum { RUN_UP = TICKS_PER_SECOND / 2 }; // ticks shown to the view after a seek, to settle it
enum { LEAST_SLICE = 1000 }; // ticks to a frame, so that a seek ends even if drawing is slow
static const double SEEKING_FRAME = 1.0 / 15; // the longest that a frame should take in a seek

static void show_tick(Viewer *viewer, const Events *events) {
    const Playback *playback = &viewer->playback;
    play_scene_tick(viewer->scene, &playback->run, events,
                    viewer_is_film(viewer) ? &playback->film.pose : NULL);
    play_scene_set_music(viewer->scene, &viewer->screen);
}

// A seek passes no App, and so is silent.
static void step(Viewer *viewer, App *app) {
    Events events;
    if (!playback_step(&viewer->playback, &events)) {
        return;
    }
    show_tick(viewer, &events);
    if (app && !viewer_is_film(viewer)) {
        Scene scene = run_scene(&viewer->playback.run);
        app_play_sounds(app, viewer->scene->view, &scene, &events);
    }
}

static void go_on_seeking(Viewer *viewer) {
    viewer->seeking =
        !playback_seek_some(&viewer->playback, viewer->seek_to - RUN_UP, viewer->seek_slice);
    if (viewer->seeking) {
        return;
    }
    view_cut(viewer->scene->view);
    show_tick(viewer, &(Events){0});
    while (viewer->playback.tick < viewer->seek_to) {
        step(viewer, NULL);
    }
}

static void seek(Viewer *viewer, int tick) {
    viewer->seek_to = (int)clamp(tick, 0, viewer->replay.tick_count);
    viewer->clock = (Clock){0};
    if (!viewer->seeking && viewer->seek_to == viewer->playback.tick + 1) {
        step(viewer, NULL);
        return;
    }
    if (!viewer->seeking) {
        viewer->held = viewer->playback.run;
    }
    go_on_seeking(viewer);
    viewer->seek_from = viewer->playback.tick;
}

// The tick that the viewer is at, or is on its way to.
static int position(const Viewer *viewer) {
    return viewer->seeking ? viewer->seek_to : viewer->playback.tick;
}

static bool is_at_end(const Viewer *viewer) {
    return position(viewer) == viewer->replay.tick_count;
}

static void toggle_pause(Viewer *viewer) {
    viewer->paused = !viewer->paused;
    if (!viewer->paused && is_at_end(viewer)) {
        seek(viewer, 0);
    }
}

static void step_by(Viewer *viewer, int ticks) {
    viewer->paused = true;
    seek(viewer, position(viewer) + ticks);
}

static void scrub_to(Viewer *viewer, int x) {
    double share = (double)(x - VIEWER_BAR.x) / VIEWER_BAR.width;
    seek(viewer, (int)round(clamp(share, 0, 1) * viewer->replay.tick_count));
}

static void click(Viewer *viewer, SDL_Point at) {
    Rect near_bar = {VIEWER_BAR.x - 6, VIEWER_BAR.y - 8, VIEWER_BAR.width + 12, 20};
    if (rect_holds(near_bar, at.x, at.y)) {
        viewer->dragging = viewer->button_down; // a quick click is over by the time it is a press
        scrub_to(viewer, at.x);
    } else {
        toggle_pause(viewer);
    }
}

static void take_key(Viewer *viewer, const SDL_KeyboardEvent *key) {
    SDL_Scancode code = key->keysym.scancode;
    if (code == SDL_SCANCODE_COMMA || code == SDL_SCANCODE_PERIOD) {
        step_by(viewer, code == SDL_SCANCODE_COMMA ? -1 : 1);
    } else if (code == SDL_SCANCODE_HOME || code == SDL_SCANCODE_END) {
        seek(viewer, code == SDL_SCANCODE_HOME ? 0 : viewer->replay.tick_count);
    } else if (code == SDL_SCANCODE_F1 && !key->repeat) {
        viewer->overlay = !viewer->overlay;
    }
}

static void event(Screen *screen, App *app, const SDL_Event *event) {
    (void)app;
    Viewer *viewer = (Viewer *)screen;
    if (event->type == SDL_KEYDOWN) {
        take_key(viewer, &event->key);
    } else if (event->type == SDL_CONTROLLERBUTTONDOWN) {
        int ticks = (event->cbutton.button == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
                    (event->cbutton.button == SDL_CONTROLLER_BUTTON_LEFTSHOULDER);
        if (ticks) {
            step_by(viewer, ticks);
        }
    } else if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP) {
        viewer->button_down = event->type == SDL_MOUSEBUTTONDOWN;
        viewer->dragging = false;
    }
}

// The shoulders hop in play, and so may mean up and down in menus. Here they only step.
static bool is_shoulder(const Press *press) {
    return press->has_control && press->control.device == DEVICE_PAD &&
           (press->control.code == SDL_CONTROLLER_BUTTON_LEFTSHOULDER ||
            press->control.code == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
}

static void press(Screen *screen, App *app, const Press *press) {
    Viewer *viewer = (Viewer *)screen;
    MenuAction action = is_shoulder(press) ? MENU_NONE : press->menu;
    viewer->idle = 0;
    if (action == MENU_BACK) {
        app_pop(app);
    } else if (action == MENU_ACCEPT || actions_have(press->actions, ACTION_PAUSE)) {
        toggle_pause(viewer);
    } else if (action == MENU_LEFT || action == MENU_RIGHT) {
        seek(viewer, position(viewer) + (action == MENU_LEFT ? -1 : 1) * TICKS_PER_SECOND);
    } else if (action == MENU_UP || action == MENU_DOWN) {
        viewer->speed = clamp(viewer->speed * (action == MENU_UP ? 2 : 0.5), SLOWEST, FASTEST);
    } else if (action == MENU_WHEEL_UP || action == MENU_WHEEL_DOWN) {
        step_by(viewer, action == MENU_WHEEL_UP ? -1 : 1);
    } else if (action == MENU_CLICK) {
        click(viewer, press->at);
    } else if (action == MENU_DRAG && viewer->dragging) {
        scrub_to(viewer, press->at.x);
    } else if (actions_have(press->actions, ACTION_RETRY)) {
        seek(viewer, 0);
        viewer->paused = false;
    }
}

static void update(Screen *screen, App *app, double seconds) {
    Viewer *viewer = (Viewer *)screen;
    viewer->idle += seconds;
    if (viewer->seeking) {
        // Ticks cost more on some levels and machines, so the slice follows the last frame's time.
        double slice = viewer->seek_slice * (seconds > SEEKING_FRAME ? 0.8 : 1.1);
        viewer->seek_slice = (int)clamp(slice, LEAST_SLICE, REPLAY_MAX_TICKS);
        go_on_seeking(viewer);
        return;
    }
    if (viewer->paused || viewer->dragging) {
        viewer->clock = (Clock){0};
        return;
    }
    for (int due = clock_advance(&viewer->clock, seconds, viewer->speed); due > 0; due--) {
        step(viewer, app);
    }
    viewer->paused = is_at_end(viewer);
}

static void closed(Screen *screen, App *app) {
    (void)app;
    Viewer *viewer = (Viewer *)screen;
    playback_close(&viewer->playback);
    play_scene_free(viewer->scene);
    replay_free(&viewer->replay);
}

static const ScreenKind VIEWER = {
    .name = "viewer",
    .event = event,
    .press = press,
    .update = update,
    .draw = viewer_draw,
    .closed = closed,
};

static bool suits_source(const Replay *replay, PlaySource source, const char *file, Error *error) {
    if (replay->setup.endless) {
        return !source.level ||
               error_set(error, file, 0, "this is an endless run; watch it with endless --replay");
    }
    return source.level ||
           error_set(error, file, 0, "this is a run of %s; watch it with play LEVEL --replay",
                     replay->setup.level_name);
}

static PlayScene *load_scene(App *app, PlaySource source, Replay *replay, const char *file) {
    Error error;
    if (!replay_read(replay, file, &error) || !suits_source(replay, source, file, &error)) {
        app_complain(app, &error);
        return NULL;
    }
    Report report = {0};
    source.options = replay_stage_options(&replay->setup, source.options);
    PlayScene *scene = play_scene_load(app->assets, source, NULL, &report);
    app_report(app, &report);
    report_free(&report);
    return scene;
}

static bool load_stand_in_art(Viewer *viewer, App *app) {
    const Film *film = &viewer->playback.film;
    for (int i = 0; i < film->stand_in_count; i++) {
        const Chunk *chunk = film->stand_ins[i];
        Error error;
        if (!view_add_stage(viewer->scene->view, &chunk->level, &chunk->stage, &error)) {
            app_complain(app, &error);
            return false;
        }
    }
    return true;
}

bool viewer_open(App *app, PlaySource source, const char *replay_file) {
    Replay replay;
    PlayScene *scene = load_scene(app, source, &replay, replay_file);
    if (!scene) {
        replay_free(&replay);
        return false;
    }
    Viewer *viewer = memory_new(1, sizeof *viewer);
    *viewer =
        (Viewer){{&VIEWER, scene->music}, replay, scene, .speed = 1, .seek_slice = LEAST_SLICE};
    playback_open(&viewer->playback, &viewer->replay, scene->field);
    app_push(app, &viewer->screen);
    if (!load_stand_in_art(viewer, app)) {
        app_pop(app);
        return false;
    }
    seek(viewer, 0);
    return true;
}
