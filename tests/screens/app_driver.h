// Runs the game one frame at a time. The test supplies the frame times, the date and the seed, so
// nothing depends on the real clock.
#pragma once

#include "rowhopper/screens/menus.h"

#include "rowhopper/base/file.h"
#include "support/hands.h"
#include "support/scratch.h"

#define FRAME (1.0 / 60)
#define SKETCH "rowhopper sketch 1\n"

enum { TODAY = 20261225 };

static inline int fixed_date(void) {
    return TODAY;
}

// An audio device has a thread that runs in real time, and the music waits for its fades. So there
// is no device, unless the test has chosen a driver, as tape_insert does.
static inline App *open_app_with(AppDef def) {
    const char *audio = SDL_getenv("SDL_AUDIODRIVER");
    if (!audio || strcmp(audio, "dummy") == 0) {
        SDL_setenv("SDL_AUDIODRIVER", "none", 1);
    }
    def.today = fixed_date;
    Error error;
    App *app = app_open(&def, &error);
    assert_non_null(app);
    assert_true(app_open_window(app, (SDL_Point){CANVAS_WIDTH, CANVAS_HEIGHT}, &error));
    return app;
}

static inline App *open_app(const char *player) {
    Path folder = scratch_path(player);
    return open_app_with((AppDef){.user_folder = folder.text});
}

// In long frames, which keeps the tests quick.
static inline void wait_for(App *app, double seconds) {
    for (long frames = lround(seconds / 0.05); frames > 0; frames--) {
        app_frame(app, 0.05);
    }
}

static inline void tap_key(App *app, SDL_Scancode code) {
    hand_key(code, true);
    hand_key(code, false);
    app_frame(app, FRAME);
}

static inline void hold_key(App *app, SDL_Scancode code, double seconds) {
    hand_key(code, true);
    wait_for(app, seconds);
    hand_key(code, false);
}

static inline void click_at(App *app, int x, int y) {
    hand_mouse_button(x, y, true);
    hand_mouse_button(x, y, false);
    app_frame(app, FRAME);
}

static inline const Playing *start_playing(App *app, PlayDef def) {
    Playing *playing = play_open(app, &def);
    assert_non_null(playing);
    app_frame(app, FRAME);
    return playing;
}

static inline const char *screen_name(const App *app) {
    return app_top(app) ? app_top(app)->kind->name : "none";
}

#define assert_on_screen(app, screen) assert_string_equal(screen_name(app), screen)
