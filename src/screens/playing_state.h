// What the files of the playing screen share.
#pragma once

#include "venue.h"

#include "rowhopper/game/clock.h"
#include "rowhopper/game/rival.h"
#include "rowhopper/screens/playing.h"
#include "rowhopper/screens/tools.h"

struct Playing {
    Screen screen;
    PlayStatus status;
    StageOptions options; // its `solid` points into play.setup
    Venue *venue;
    Watch watch;
    Playthrough play;
    Rival rival;
    Clock clock;
    Tools tools;

    bool waiting;       // a time trial begins with the first input
    bool covered;       // by pause or results
    double age;         // seconds since the title card appeared
    double celebration; // seconds since he reached the exit
    int split;          // the checkpoint reached last, or NO_THING

    Path record;        // "" for none
    bool recorded_exit; // it holds a finished run, which an unfinished one must not replace
};

Scene playing_scene(const Playing *playing);
void playing_draw(Screen *screen, App *app);
