// The developer's keys, for any screen that runs the simulation:
// F1 debug overlay, F2 tuning panel, F3 freeze, F4 one tick.
#pragma once

#include "rowhopper/game/clock.h"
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

// Over the frame that the view has just drawn. `physics` is the live stage's.
void debug_overlay_draw(App *app, const View *view, const Scene *scene, Physics *physics,
                        double blend);

// Starts as {0}.
typedef struct {
    bool overlay, frozen;
    int steps; // asked for, and not yet run
    TuningPanel panel;
} Tools;

void tools_event(Tools *tools, App *app, const SDL_Event *event);
// clock_advance, unless the game is frozen.
int tools_ticks(Tools *tools, Clock *clock, double seconds, double speed);
void tools_draw(const Tools *tools, App *app, const View *view, const Scene *scene,
                Physics *physics, double blend);
