// What all screens share, the stack that they stand in, and the main loop.
//
//     App *app = app_open(&def, &error);  push a screen;  app_open_window(app, size, &error);
//     app_run(app), or in a test app_frame(app, 1.0 / 60) again and again;  app_close(app);
#pragma once

#include "rowhopper/audio/sound_cues.h"
#include "rowhopper/base/random.h"
#include "rowhopper/base/translate.h"
#include "rowhopper/game/campaign.h"
#include "rowhopper/game/watch.h"
#include "rowhopper/platform/window.h"
#include "rowhopper/profile/profile.h"
#include "rowhopper/screens/notices.h"
#include "rowhopper/screens/screen.h"
#include "rowhopper/screens/stack.h"
#include "rowhopper/sim/events.h"
#include "rowhopper/view/view.h"

// Only the user's folder and `today` are required.
typedef struct {
    const char *user_folder;
    const char *campaign_folder; // NULL for the shipped one
    const Tuning *tuning;        // NULL for the defaults
    const char *tuning_file;     // that it was read from
    void (*log)(const Error *);  // is told of each fault, as well as the player
    // The screens know of chance and of the calendar only through these, so a test can fix both.
    uint64_t seed;
    int (*today)(void); // the local date, as 20261225
} AppDef;

struct App {
    Profile profile;
    Campaign campaign; // the game's own
    Tuning tuning;     // without assists
    Path tuning_file;  // "" if there is none
    Assets *assets;
    Mixer *mixer;
    Window *window; // these three are empty until app_open_window
    Canvas canvas;
    Devices *devices;
    double seconds; // since it opened, for animation
    double work;    // the seconds that app_run's last frame took to update and draw
    bool failed;    // something that the command line asked for could not be done
    Random random;  // for the seeds of endless runs
    int (*today)(void);

    Stack stack;
    Watch tuning_watch;
    double since_retry; // seconds since failed saves were last tried again
    Notices notices;
    SoundCues cues;
    bool wants_screenshot;
    bool is_in_background; // another window has the keyboard
    void (*log)(const Error *);
};

// Needs no display, so that a bad file can be refused before a window appears. NULL on failure.
App *app_open(const AppDef *def, Error *error);
bool app_open_window(App *app, SDL_Point size, Error *error);
// Closes any screens that are left.
void app_close(App *app);

// Events, presses, update, draw, present; then the stack changes. False once no screen is left.
bool app_frame(App *app, double seconds);
// Frames in real time until then.
void app_run(App *app);

// ---- Changing screens ----
// These take effect in order at the frame's end, so a screen may close itself and carry on. Any
// further presses of that frame wait for the new screen.

// The screen must come from memory_new, and is the App's to free.
void app_push(App *app, Screen *screen);
void app_pop(App *app);
// Pops until this one is on top.
void app_pop_to(App *app, const Screen *screen);
void app_quit(App *app);
// The screen that gets the next press, or NULL.
Screen *app_top(const App *app);
// Whether another screen lies over this one in the present frame.
bool app_covers(const App *app, const Screen *screen);

// ---- For any screen ----

// A few seconds of text over whatever is showing.
void app_notice(App *app, const char *format, ...) PRINTF_LIKE(2, 3);
// The same for a fault, which is also logged.
void app_complain(App *app, const Error *error);
// Logs every finding, and shows the first error.
void app_report(App *app, const Report *report);
// The same for a file that was saved broken. It shows until a report without errors replaces it.
void app_report_reload(App *app, ReloadKind kind, const Report *report);

// Makes {jump} and the like in a label show the player's own bindings.
Prompts app_prompts(const App *app);
// The options that the settings choose.
ViewOptions app_view_options(const App *app);
// Plays the sounds of the tick that the view has just been shown.
void app_play_sounds(App *app, const View *view, const Scene *scene, const Events *events);
// The volumes from the settings, and the music that the screens choose.
MixerSettings app_mixer_settings(const App *app);
