// A level with all that it takes to play and show it. It stays where it was allocated, because
// the View and the physics point into it.
#pragma once

#include "rowhopper/game/watch.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/view/view.h"

typedef struct {
    Level level;
    Stage stage;
    View *view;
} Venue;

// NULL if the map or one of its images is at fault. Either way `watch`, unless NULL, is set on the
// files that were read.
Venue *venue_load(Assets *assets, const char *path, StageOptions options, Watch *watch,
                  Report *report);
void venue_free(Venue *venue);
