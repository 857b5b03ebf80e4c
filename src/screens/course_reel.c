#include "course_venue.h"
#include "reel.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/replay/course_playback.h"

#include <stdlib.h>

typedef struct {
    Reel reel;
    CourseVenue *venue;
    CoursePlayback playback;
} CourseReel;

static const Course *course_of(const Reel *reel) {
    return &((const CourseReel *)reel)->playback.course;
}

static void take_place(Reel *reel) {
    reel->tick = course_of(reel)->tick;
    reel->physics = course_physics(course_of(reel), PLACED_LIVE);
}

static void step(Reel *reel, Events *events) {
    course_playback_step(&((CourseReel *)reel)->playback, events);
    take_place(reel);
}

static void seek(Reel *reel, int tick) {
    course_playback_seek(&((CourseReel *)reel)->playback, tick);
    take_place(reel);
}

static void show(Reel *reel, const Events *events) {
    course_show_tick(reel->view, course_of(reel), events);
}

static Scene scene(const Reel *reel) {
    return course_scene(course_of(reel));
}

static Hud hud(const Reel *reel) {
    return course_hud(course_of(reel));
}

static void free_reel(Reel *reel) {
    CourseReel *own = (CourseReel *)reel;
    course_playback_close(&own->playback);
    course_venue_free(own->venue);
    free(own);
}

static const ReelKind COURSE_REEL = {step, seek, show, scene, hud, free_reel};

Reel *course_reel_open(App *app, const Replay *replay, const char *file, ChunkChoice chunks) {
    CourseVenue *venue = course_venue_load(app, chunks);
    if (!venue) {
        return NULL;
    }
    CourseReel *own = memory_new(1, sizeof *own);
    own->reel = (Reel){&COURSE_REEL, venue->view, "endless", .sync = SYNC_EXACT};
    own->venue = venue;
    Error error;
    if (course_playback_open(&own->playback, replay, &venue->chunk_set, file, &error)) {
        return &own->reel;
    }
    if (replay->setup.endless) {
        free(own);
        return course_film_reel_open(app, replay, venue);
    }
    app_complain(app, &error);
    free_reel(&own->reel);
    return NULL;
}
