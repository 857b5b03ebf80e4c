#include "rowhopper/screens/viewer.h"

#include "viewer_state.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

#include <stdlib.h>

static const double SLOWEST = 0.125, FASTEST = 8;
enum { RUN_UP = TICKS_PER_SECOND / 2 }; // ticks shown to the view after a seek, to settle it

// A seek passes no App, and so is silent.
static void step(Viewer *viewer, App *audience) {
    Reel *reel = viewer->reel;
    if (reel->tick == viewer->replay.tick_count) {
        return;
    }
    Events events;
    reel->kind->step(reel, &events);
    reel->kind->show(reel, &events);
    if (audience && !viewer_is_film(viewer)) {
        Scene scene = reel->kind->scene(reel);
        app_hear(audience, reel->view, &scene, &events);
    }
}

static void seek(Viewer *viewer, int tick) {
    tick = (int)clamp(tick, 0, viewer->replay.tick_count);
    viewer->clock = (Clock){0};
    if (tick != viewer->reel->tick + 1) {
        viewer->reel->kind->seek(viewer->reel, tick - RUN_UP);
        view_cut(viewer->reel->view);
        viewer->reel->kind->show(viewer->reel, &(Events){0});
    }
    while (viewer->reel->tick < tick) {
        step(viewer, NULL);
    }
}

static bool is_at_end(const Viewer *viewer) {
    return viewer->reel->tick == viewer->replay.tick_count;
}

static void toggle_pause(Viewer *viewer) {
    viewer->paused = !viewer->paused;
    if (!viewer->paused && is_at_end(viewer)) {
        seek(viewer, 0);
    }
}

static void step_by(Viewer *viewer, int ticks) {
    viewer->paused = true;
    seek(viewer, viewer->reel->tick + ticks);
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
        seek(viewer, viewer->reel->tick + (action == MENU_LEFT ? -1 : 1) * TICKS_PER_SECOND);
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
    viewer->reel->kind->free(viewer->reel);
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

// NULL if the file cannot be read.
static Viewer *viewer_new(App *app, const char *replay_file) {
    Viewer *viewer = memory_new(1, sizeof *viewer);
    Error error;
    if (!replay_read(&viewer->replay, replay_file, &error)) {
        app_complain(app, &error);
        free(viewer);
        return NULL;
    }
    return viewer;
}

// Frees the viewer if it has no reel.
static bool begin(Viewer *viewer, App *app) {
    if (!viewer->reel) {
        replay_free(&viewer->replay);
        free(viewer);
        return false;
    }
    viewer->screen = (Screen){&VIEWER, viewer->reel->music};
    viewer->speed = 1;
    seek(viewer, 0);
    app_push(app, &viewer->screen);
    return true;
}

bool viewer_open(App *app, const char *level, StageOptions options, const char *replay_file) {
    Viewer *viewer = viewer_new(app, replay_file);
    if (viewer && viewer->replay.setup.endless) {
        Error error;
        error_set(&error, replay_file, 0, "this is an endless run; watch it with endless --replay");
        app_complain(app, &error);
    } else if (viewer) {
        viewer->reel = level_reel_open(app, &viewer->replay, level, options);
    }
    return viewer && begin(viewer, app);
}

bool viewer_open_endless(App *app, ChunkChoice chunks, const char *replay_file) {
    Viewer *viewer = viewer_new(app, replay_file);
    if (viewer) {
        viewer->reel = course_reel_open(app, &viewer->replay, replay_file, chunks);
    }
    return viewer && begin(viewer, app);
}
