// A replay, loaded with all that it takes to show it: of a level, or of an endless run.
#pragma once

#include "course_venue.h"

#include "rowhopper/replay/playback.h"
#include "rowhopper/screens/endless.h"
#include "rowhopper/view/hud.h"

typedef struct Reel Reel;

typedef struct {
    // Runs the next tick, which there must be.
    void (*step)(Reel *reel, Events *events);
    void (*seek)(Reel *reel, int tick);
    // Tells the view of the tick just run.
    void (*show)(Reel *reel, const Events *events);
    Scene (*scene)(const Reel *reel);
    // Never asked of a film.
    Hud (*hud)(const Reel *reel);
    void (*free)(Reel *reel);
} ReelKind;

struct Reel {
    const ReelKind *kind;
    View *view;
    const char *music;
    Physics *physics; // the live stage's
    Sync sync;        // unless it is SYNC_EXACT, this is a film
    int tick;
    char caption[96]; // what a film has to say of this moment, if anything
};

// The replay must outlive the reel. Each is NULL on failure, and a notice says why.
Reel *level_reel_open(App *app, const Replay *replay, const char *level, StageOptions options);
Reel *course_reel_open(App *app, const Replay *replay, const char *file, ChunkChoice chunks);
// What course_reel_open falls back on. It takes the venue over, even on failure.
Reel *course_film_reel_open(App *app, const Replay *replay, CourseVenue *venue);
