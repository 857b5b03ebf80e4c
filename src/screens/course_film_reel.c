#include "course_venue.h"
#include "reel.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/replay/course_film.h"
#include "rowhopper/replay/course_playback.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Reel reel;
    CourseVenue *venue;
    CourseFilm film;
    int shown_left; // of the chunk that the view measures from
} FilmReel;

static void seek(Reel *reel, int tick) {
    CourseFilm *film = &((FilmReel *)reel)->film;
    course_film_seek(film, tick);
    reel->tick = film->tick;
    reel->caption[0] = '\0';
    if (film->chunks[film->live].is_stand_in) {
        snprintf(reel->caption, sizeof reel->caption,
                 "The chunk %.40s is gone: bare floor stands in",
                 film->replay->chunks[film->live].name);
    }
}

static void step(Reel *reel, Events *events) {
    events->count = 0;
    seek(reel, reel->tick + 1);
}

static Scene scene(const Reel *reel) {
    const CourseFilm *film = &((const FilmReel *)reel)->film;
    return course_legs_scene(film->placed, &film->replay->setup.tuning);
}

static void show(Reel *reel, const Events *events) {
    (void)events;
    FilmReel *own = (FilmReel *)reel;
    int left = own->film.chunks[own->film.live].left;
    view_rebase(reel->view, vec(own->shown_left - left, 0));
    own->shown_left = left;
    Scene now = scene(reel);
    view_tick_pose(reel->view, &now, own->film.pose);
}

static void free_reel(Reel *reel) {
    FilmReel *own = (FilmReel *)reel;
    course_venue_free(own->venue);
    course_film_close(&own->film);
    free(own);
}

static const ReelKind FILM_REEL = {step, seek, show, scene, .free = free_reel};

Reel *course_film_reel_open(App *app, const Replay *replay, CourseVenue *venue) {
    FilmReel *own = memory_new(1, sizeof *own);
    own->reel = (Reel){&FILM_REEL, venue->view, "endless",
                       .sync = course_cause_of_straying(replay, &venue->chunk_set)};
    own->venue = venue;
    course_film_open(&own->film, replay, &venue->chunk_set);
    for (int i = 0; i < own->film.stand_in_count; i++) {
        const Chunk *chunk = own->film.stand_ins[i];
        Error error;
        if (!view_add_stage(venue->view, &chunk->level, &chunk->stage, &error)) {
            app_complain(app, &error);
            free_reel(&own->reel);
            return NULL;
        }
    }
    return &own->reel;
}
