// The developer's keys, for any screen that runs the simulation:
// F1 debug overlay, F2 tuning panel, F3 freeze, F4 one tick. On a pad, clicking both sticks
// opens the tuning panel.
#pragma once

#include "rowhopper/game/clock.h"
#include "rowhopper/replay/run.h"
#include "rowhopper/screens/app.h"

// Starts as {0}, closed.
typedef struct {
    bool open;
    int section, row;
    bool dragging;
    bool unsaved;
    bool by_pad;         // the hints are for the device that worked it last
    Control held;        // a button of the d-pad, which repeats; otherwise {0}
    double until_repeat; // seconds
} TuningPanel;

// It edits the App's tuning. Its keys are none of the game's, so that play goes on.
void tuning_panel_event(TuningPanel *panel, App *app, const SDL_Event *event);
void tuning_panel_update(TuningPanel *panel, App *app, double seconds);
// A click of one stick alone saves, or puts back the default.
void tuning_panel_click_stick(TuningPanel *panel, App *app, int button);
// Flicks of the right stick turn the sections.
void tuning_panel_press(TuningPanel *panel, const Press *press);
// While it is open the d-pad is the panel's, and the left stick still plays.
bool tuning_panel_claims(const TuningPanel *panel, const SDL_Event *event);
void tuning_panel_draw(const TuningPanel *panel, App *app);

// Draws over the frame that the view has just drawn.
void debug_overlay_draw(App *app, const View *view, const Run *run, double blend);

// Starts as {0}.
typedef struct {
    bool overlay, frozen;
    int steps;        // asked for, and not yet run
    int sticks_down;  // how many of the pad's two are clicked in
    bool both_sticks; // they have both been, since neither was
    TuningPanel panel;
} DevTools;

void dev_tools_event(DevTools *tools, App *app, const SDL_Event *event);
// Call it when another screen takes the events, and with them the releases.
void dev_tools_let_go(DevTools *tools);
// clock_advance, unless the game is frozen.
int dev_tools_ticks(DevTools *tools, Clock *clock, double seconds, double speed);
void dev_tools_draw(const DevTools *tools, App *app, const View *view, const Run *run,
                    double blend);
