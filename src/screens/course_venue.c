#include "course_venue.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/platform/paths.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Assets *assets;
    View *view;
    Report report;
} Loader;

static bool load_art(void *context, const Chunk *chunk) {
    Loader *loader = context;
    Error error;
    bool loaded = loader->view ? view_add_stage(loader->view, &chunk->level, &chunk->stage, &error)
                               : (loader->view = view_new(loader->assets, &chunk->level,
                                                          &chunk->stage, &error)) != NULL;
    if (!loaded) {
        report_add(&loader->report, &error);
    }
    return loaded;
}

static bool is_opening(void *context, const Chunk *chunk) {
    (void)context;
    return chunk->tier == OPENING_TIER;
}

CourseVenue *course_venue_load(App *app, ChunkChoice choice) {
    CourseVenue *venue = memory_new(1, sizeof *venue);
    Loader loader = {.assets = app->assets};
    Path shipped = paths_shipped("levels/chunks");
    // Chosen chunks borrow the game's openings, and hear nothing of its other chunks' faults.
    chunk_set_add(&venue->chunk_set, shipped.text, &loader.report);
    if (choice.count > 0) {
        report_free(&loader.report);
        chunk_set_filter(&venue->chunk_set, is_opening, NULL);
    }
    for (int i = 0; i < choice.count; i++) {
        chunk_set_add(&venue->chunk_set, choice.paths[i], &loader.report);
    }
    chunk_set_filter(&venue->chunk_set, load_art, &loader);
    venue->view = loader.view;
    if (!chunk_set_is_playable(&venue->chunk_set)) {
        report_error(&loader.report, choice.count > 0 ? choice.paths[0] : shipped.text, 0,
                     "no chunk to make a course of; it takes a sound map of tier 1 to %d",
                     HARDEST_TIER);
        course_venue_free(venue);
        venue = NULL;
    }
    app_report(app, &loader.report);
    report_free(&loader.report);
    return venue;
}

void course_venue_free(CourseVenue *venue) {
    view_free(venue->view);
    chunk_set_free(&venue->chunk_set);
    free(venue);
}

Scene course_legs_scene(const PlacedChunk placed[PLACED_COUNT], const Tuning *tuning) {
    Scene scene = {.count = PLACED_COUNT, .live = PLACED_LIVE, .tuning = tuning};
    int left = -placed[PLACED_BEHIND].chunk->stage.terrain.width;
    for (int i = 0; i < PLACED_COUNT; i++) {
        const PlacedChunk *chunk = &placed[i];
        scene.stages[i] =
            (PlacedStage){&chunk->chunk->stage, vec(left, 0), &chunk->before, &chunk->world};
        left += chunk->chunk->stage.terrain.width;
    }
    return scene;
}

Scene course_scene(const Course *course) {
    return course_legs_scene(course->placed, &course->tuning);
}

void course_show_tick(View *view, const Course *course, const Events *events) {
    if (course->shifted) {
        view_rebase(view, vec(-course->shifted, 0));
    }
    Scene scene = course_scene(course);
    view_tick(view, &scene, events);
}

Hud course_hud(const Course *course) {
    Hud hud =
        hud_of(&course->placed[PLACED_LIVE].chunk->stage, &course->tuning, course_world(course));
    hud.seconds = -1;
    snprintf(hud.headline, sizeof hud.headline, "%d", course_score(course));
    snprintf(hud.note, sizeof hud.note, "%d tiles", course->distance);
    return hud;
}
