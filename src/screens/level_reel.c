#include "reel.h"
#include "venue.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/game/start.h"

#include <stdlib.h>

typedef struct {
    Reel reel;
    Venue *venue;
    Playback playback;
    World before;
} LevelReel;

static void follow_playback(LevelReel *own) {
    own->reel.tick = own->playback.tick;
    own->reel.sync = own->playback.sync;
}

static void step(Reel *reel, Events *events) {
    LevelReel *own = (LevelReel *)reel;
    own->before = own->playback.world;
    playback_step(&own->playback, events);
    follow_playback(own);
}

static void seek(Reel *reel, int tick) {
    LevelReel *own = (LevelReel *)reel;
    playback_seek(&own->playback, tick);
    own->before = own->playback.world;
    follow_playback(own);
}

static Scene scene(const Reel *reel) {
    const LevelReel *own = (const LevelReel *)reel;
    return scene_of(&own->venue->stage, &own->playback.replay->setup.tuning, &own->before,
                    &own->playback.world);
}

static void show(Reel *reel, const Events *events) {
    Scene now = scene(reel);
    if (reel->sync == SYNC_EXACT) {
        view_tick(reel->view, &now, events);
    } else {
        view_tick_pose(reel->view, &now,
                       replay_pose(((LevelReel *)reel)->playback.replay, reel->tick));
    }
}

static Hud hud(const Reel *reel) {
    const Playback *playback = &((const LevelReel *)reel)->playback;
    return hud_of(playback->stage, &playback->replay->setup.tuning, &playback->world);
}

static void free_reel(Reel *reel) {
    LevelReel *own = (LevelReel *)reel;
    playback_close(&own->playback);
    venue_free(own->venue);
    free(own);
}

static const ReelKind LEVEL_REEL = {step, seek, show, scene, hud, free_reel};

Reel *level_reel_open(App *app, const Replay *replay, const char *level, StageOptions options) {
    Report report = {0};
    options = replay_stage_options(&replay->setup, options);
    Venue *venue = venue_load(app->assets, level, options, NULL, &report);
    app_report(app, &report);
    report_free(&report);
    if (!venue) {
        return NULL;
    }
    LevelReel *own = memory_new(1, sizeof *own);
    own->venue = venue;
    playback_open(&own->playback, replay, &venue->stage);
    own->reel = (Reel){&LEVEL_REEL, venue->view, view_music(venue->view), own->playback.physics,
                       own->playback.sync};
    return &own->reel;
}
