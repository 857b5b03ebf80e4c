// What the files of the replay viewer share.
#pragma once

#include "rowhopper/replay/playback.h"
#include "rowhopper/screens/dev_tools.h"
#include "rowhopper/screens/play_scene.h"

typedef struct {
    Screen screen;
    Replay replay;
    PlayScene *scene;
    Playback playback;
    Clock clock;
    double speed;
    bool paused, button_down, dragging, overlay;
    double idle; // seconds since the last press

    // A far seek is spread over frames, and the picture meanwhile holds where it began.
    bool seeking;
    int seek_from, seek_to;
    int seek_slice; // ticks to a frame
    Run held;
} Viewer;

// The bar that shows the place in the run, and that the mouse scrubs.
static const Rect VIEWER_BAR = {72, CANVAS_HEIGHT - 32, CANVAS_WIDTH - 176, 5};

static inline bool viewer_is_film(const Viewer *viewer) {
    return viewer->playback.sync != SYNC_EXACT;
}

void viewer_draw(Screen *screen, App *app);
