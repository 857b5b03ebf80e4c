// What the files of the replay viewer share.
#pragma once

#include "venue.h"

#include "rowhopper/replay/playback.h"
#include "rowhopper/screens/tools.h"

typedef struct {
    Screen screen;
    Venue *venue;
    Replay replay;
    Playback playback;
    World before;
    Clock clock;
    double speed;
    bool paused, dragging, overlay;
    double idle; // seconds since the last press
} Viewer;

// The bar that shows the place in the run, and that the mouse scrubs.
static const Rect VIEWER_BAR = {72, CANVAS_HEIGHT - 32, CANVAS_WIDTH - 176, 5};

static inline Scene viewer_scene(const Viewer *viewer) {
    return scene_of(&viewer->venue->stage, &viewer->replay.setup.tuning, &viewer->before,
                    &viewer->playback.world);
}

static inline bool viewer_is_film(const Viewer *viewer) {
    return viewer->playback.sync != SYNC_EXACT;
}

void viewer_draw(Screen *screen, App *app);
