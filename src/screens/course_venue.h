// The endless course's chunks, with all that it takes to show them. It stays where it was
// allocated, because a Course points into it.
#pragma once

#include "rowhopper/screens/endless.h"
#include "rowhopper/sim/course.h"
#include "rowhopper/view/hud.h"

typedef struct {
    ChunkSet chunk_set;
    View *view;
} CourseVenue;

// A chunk at fault is named in a notice and left out. NULL if that leaves no course.
CourseVenue *course_venue_load(App *app, ChunkChoice choice);
void course_venue_free(CourseVenue *venue);

Scene course_legs_scene(const PlacedChunk placed[PLACED_COUNT], const Tuning *tuning);
Scene course_scene(const Course *course);
// view_tick, for the tick that the course has just run.
void course_show_tick(View *view, const Course *course, const Events *events);
Hud course_hud(const Course *course);
