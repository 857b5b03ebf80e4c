// A player sitting at the game, one frame at a time.
#pragma once

#include "rowhopper/screens/playing.h"

#include "rowhopper/base/file.h"
#include "support/hands.h"
#include "support/scratch.h"

#define FRAME (1.0 / 60)
#define SKETCH "rowhopper sketch 1\n"

static inline App *sit_down_with(AppDef def) {
    Error error;
    App *app = app_open(&def, &error);
    assert_non_null(app);
    assert_true(app_open_window(app, (SDL_Point){CANVAS_WIDTH, CANVAS_HEIGHT}, &error));
    return app;
}

static inline App *sit_down(const char *player) {
    Path folder = scratch_path(player);
    return sit_down_with((AppDef){.user_folder = folder.text});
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

static inline const PlayStatus *start_playing(App *app, PlayDef def) {
    Playing *playing = playing_open(app, &def);
    assert_non_null(playing);
    app_frame(app, FRAME);
    return playing_status(playing);
}

static inline const char *screen_name(const App *app) {
    return app_top(app) ? app_top(app)->kind->name : "none";
}

#define assert_on_screen(app, screen) assert_string_equal(screen_name(app), screen)
