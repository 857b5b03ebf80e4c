// The developer's keys, for any screen that runs the simulation:
// F1 debug overlay, F2 tuning panel, F3 freeze, F4 one tick.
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
} TuningPanel;

// It edits the App's tuning. Its keys are none of the game's, so that play goes on.
void tuning_panel_event(TuningPanel *panel, App *app, const SDL_Event *event);
void tuning_panel_draw(const TuningPanel *panel, App *app);

// Draws over the frame that the view has just drawn.
void debug_overlay_draw(App *app, const View *view, const Run *run, double blend);

// Starts as {0}.
typedef struct {
    bool overlay, frozen;
    int steps; // asked for, and not yet run
    TuningPanel panel;
} DevTools;

void dev_tools_event(DevTools *tools, App *app, const SDL_Event *event);
// clock_advance, unless the game is frozen.
int dev_tools_ticks(DevTools *tools, Clock *clock, double seconds, double speed);
void dev_tools_draw(const DevTools *tools, App *app, const View *view, const Run *run,
                    double blend);
