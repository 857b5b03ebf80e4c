// What differs between the ways to play: what a run is measured against, what is saved of it, and
// what is drawn over it. The play screen does everything else.
#pragma once

#include "rowhopper/screens/app.h"

struct Playing;

typedef struct PlayMode {
    // A run has just started.
    void (*begin)(struct Playing *playing, App *app);
    void (*after_tick)(struct Playing *playing, App *app, const Events *events);
    // Saves what the run has earned. It has just ended, or is being given up.
    void (*save)(struct Playing *playing, App *app);
    void (*draw_hud)(const struct Playing *playing, App *app);
    // Draws the cards and hints, which a menu hides.
    void (*draw_messages)(const struct Playing *playing, App *app);
    double end_seconds;       // from the end of a run to the menu
    int margin;               // of the text in the picture's corners
    const char *unrecordable; // why --record cannot write a run that would not replay
} PlayMode;

extern const PlayMode LEVEL_MODE, ENDLESS_MODE, CREDITS_MODE;

static const Colour PLAY_GOLD = 0xffffd45e, PLAY_QUIET = 0xffc9c4dd;
