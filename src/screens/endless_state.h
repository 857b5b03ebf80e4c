// What the files of the endless screen share.
#pragma once

#include "course_venue.h"

#include "rowhopper/screens/tools.h"

// A word under the score, for a moment.
typedef struct {
    char text[48];
    double age; // seconds
} Cheer;

struct Endless {
    Screen screen;
    CourseVenue *venue;
    EndlessPlay play;
    Clock clock;
    Tools tools;

    int day;
    bool keeps_seed, is_practice;
    Random seeds;

    int best;        // the score to beat when this run began, or 0
    int place;       // in the table, once the run is over
    double mourning; // seconds since then
    bool covered;    // by pause or game over
    Cheer cheer;

    Path record;        // "" for none
    int recorded_score; // of the run that it holds, or -1
};

void endless_draw(Screen *screen, App *app);
