#include "rowhopper/screens/app.h"

#include "rowhopper/game/clock.h"

static const double SAVE_RETRY_SECONDS = 3;

static double now(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// The top screen, unless the stack is about to change.
static Screen *listener(const App *app) {
    return app->stack.changing ? NULL : app_top(app);
}

static void follow_focus(App *app, const SDL_Event *event) {
    int what = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    if (what == SDL_WINDOWEVENT_FOCUS_LOST) {
        app->is_in_background = true;
    } else if (what == SDL_WINDOWEVENT_FOCUS_GAINED || event->type == SDL_KEYDOWN ||
               event->type == SDL_CONTROLLERBUTTONDOWN) {
        app->is_in_background = false;
    }
}

static void take_event(App *app, SDL_Event *event) {
    follow_focus(app, event);
    window_handle(app->window, event);
    if (event->type == SDL_QUIT) { // SIGINT and SIGTERM come this way too
        app_quit(app);
        return;
    }
    if (event->type == SDL_RENDER_TARGETS_RESET || event->type == SDL_RENDER_DEVICE_RESET) {
        canvas_reset(&app->canvas);
    }
    if (window_is_fullscreen_key(event)) {
        app->profile.settings.video.fullscreen = !app->profile.settings.video.fullscreen;
        profile_save_settings(&app->profile);
        return;
    }
    Screen *screen = listener(app);
    if (!screen || !screen->kind->claims || !screen->kind->claims(screen, event)) {
        devices_handle(app->devices, event);
    }
    if (screen && screen->kind->event) {
        screen->kind->event(screen, app, event);
    }
}

static bool moves_under_pointer(const SDL_Event *event) {
    int what = event->type == SDL_WINDOWEVENT ? event->window.event : SDL_WINDOWEVENT_NONE;
    return what == SDL_WINDOWEVENT_ENTER || what == SDL_WINDOWEVENT_SHOWN ||
           what == SDL_WINDOWEVENT_RESTORED || what == SDL_WINDOWEVENT_MOVED ||
           what == SDL_WINDOWEVENT_SIZE_CHANGED;
}

// A window that appears or moves under a resting mouse is sent a motion in the same frame. That
// must not choose a menu's item. A mouse that really moves sends more in the next frame.
static void take_input(App *app, double seconds) {
    SDL_Event event;
    bool window_moved = false;
    while (SDL_PollEvent(&event)) {
        window_moved |= moves_under_pointer(&event);
        if (!window_moved || event.type != SDL_MOUSEMOTION || event.motion.state != 0) {
            take_event(app, &event);
        }
        if (event.type == SDL_DROPFILE || event.type == SDL_DROPTEXT) {
            SDL_free(event.drop.file);
        }
    }
    devices_update(app->devices, seconds);
    Press press;
    while (!app->stack.changing && devices_next_press(app->devices, &press)) {
        app->wants_screenshot |= actions_have(press.actions, ACTION_SCREENSHOT);
        Screen *screen = listener(app);
        if (screen && screen->kind->press) {
            screen->kind->press(screen, app, &press);
        }
    }
}

static void reload_tuning(App *app) {
    Report report = {0};
    Error error;
    Tuning saved;
    if (!tuning_read(&saved, app->tuning_file.text, &error)) {
        report_add(&report, &error);
    } else if (!tuning_same(&saved, &app->tuning)) {
        app->tuning = saved;
        app_notice(app, "Reloaded %s", path_name(app->tuning_file.text));
    }
    app_report_reload(app, RELOAD_TUNING, &report);
    report_free(&report);
}

static void update(App *app, double seconds) {
    app->seconds += seconds;
    notices_age(&app->notices, lesser(seconds, CLOCK_LONGEST_FRAME));
    if (watch_poll(&app->tuning_watch, seconds)) {
        reload_tuning(app);
    }
    for (int i = 0; i < app->stack.now.count; i++) {
        Screen *screen = app->stack.now.items[i];
        if (screen->kind->poll) {
            screen->kind->poll(screen, app, seconds);
        }
    }
    Screen *screen = listener(app);
    if (screen && screen->kind->update) {
        screen->kind->update(screen, app, seconds);
    }
    app->since_retry += seconds;
    if (app->since_retry >= SAVE_RETRY_SECONDS) {
        app->since_retry = 0;
        if (profile_retry(&app->profile)) {
            app_notice(app, "Everything is saved now");
        }
    }
    Error notice;
    while (profile_take_notice(&app->profile, &notice)) {
        app_complain(app, &notice);
    }
}

static void update_sound(App *app) {
    MixerSettings wish = app_mixer_settings(app);
    mixer_update(app->mixer, &wish);
    Error fault;
    while (mixer_take_fault(app->mixer, &fault) || assets_take_fault(app->assets, &fault)) {
        app_complain(app, &fault);
    }
}

static void save_screenshot(App *app) {
    Path folder = path_join(app->profile.folder.text, PROFILE_SCREENSHOTS);
    Path written;
    Error error;
    Image *picture = canvas_read(&app->canvas);
    if (screenshot_save(picture->surface, folder.text, &written, &error)) {
        app_notice(app, "Saved %s", written.text);
    } else {
        app_complain(app, &error);
    }
    image_free(picture);
    app->wants_screenshot = false;
}

static void change_screens(App *app) {
    if (stack_settle(&app->stack, app)) {
        devices_flush(app->devices);
    }
}

static void make_frame(App *app, double seconds) {
    change_screens(app); // for what was pushed from outside a frame
    take_input(app, seconds);
    update(app, seconds);
    stack_draw(&app->stack, app);
    if (app->wants_screenshot) {
        save_screenshot(app);
    }
    notices_draw(&app->notices, &app->canvas, app->assets);
}

static bool present_frame(App *app) {
    SDL_Rect place = window_picture(app->window);
    canvas_show(&app->canvas, (Rect){place.x, place.y, place.w, place.h});
    window_present(app->window);
    change_screens(app);
    update_sound(app); // last, so that the first picture does not wait for the device
    return app_top(app) != NULL;
}

bool app_frame(App *app, double seconds) {
    make_frame(app, seconds);
    return present_frame(app);
}

// This is the only place where the screens meet the real clock.
void app_run(App *app) {
    Pace pace = {.usual = 1 / window_refresh_rate(app->window)};
    for (double seconds = pace.usual, began = now();;) {
        make_frame(app, seconds);
        app->work = now() - began;
        if (!present_frame(app)) {
            return;
        }
        window_wait(app->window);
        double last = began;
        began = now();
        seconds = pace_smooth(&pace, began - last);
    }
}
