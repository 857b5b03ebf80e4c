#include "endless_state.h"

#include "rowhopper/sim/tick.h"

#include <stdio.h>

enum { CENTRE = CANVAS_WIDTH / 2, MARGIN = 8, CHEER_TOP = 38, CHEER_RISE = 6, HINT_TOP = 84 };
static const double CHEER_SECONDS = 1.2, CHEER_RISING = 0.12, HINT_SECONDS = 3.5;
static const Colour GOLD = 0xffffd45e, QUIET = 0xffc9c4dd;

static void draw_text(App *app, const char *text, int x, int y, Colour colour, Align align) {
    label_draw(&app->canvas, app->assets, text, x, y,
               (LabelStyle){colour, COLOUR_INK, align, .prompts = app_prompts(app)});
}

static void draw_hud(const Endless *endless, App *app) {
    const Course *course = &endless->play.course;
    Hud hud = course_hud(course);
    hud_draw(&app->canvas, app->assets, &hud);
    char text[32];
    int multiplier = tally_multiplier(&course_world(course)->things.tally);
    if (multiplier > 1) {
        int width = label_measure(app->assets, hud.headline, (LabelStyle){.scale = 2}).x;
        snprintf(text, sizeof text, "x%d", multiplier);
        draw_text(app, text, CENTRE + width / 2 + MARGIN, MARGIN + 3, GOLD, ALIGN_LEFT);
    }
    if (endless->best > 0) {
        snprintf(text, sizeof text, "Best %d", endless->best);
        draw_text(app, text, CANVAS_WIDTH - MARGIN, MARGIN + LINE_HEIGHT + 3,
                  course_score(course) > endless->best ? GOLD : QUIET, ALIGN_RIGHT);
    }
}

static void draw_cheer(const Cheer *cheer, App *app) {
    if (cheer->age < CHEER_SECONDS) {
        int below = (int)(CHEER_RISE * greater(1 - cheer->age / CHEER_RISING, 0));
        draw_text(app, cheer->text, CENTRE, CHEER_TOP + below, GOLD, ALIGN_CENTRE);
    }
}

static void draw_hint(const Endless *endless, App *app) {
    if (endless->play.course.tick > ticks_in(HINT_SECONDS)) {
        return;
    }
    if (endless->day) {
        draw_text(app, "Daily course", CENTRE, HINT_TOP - LINE_HEIGHT - MARGIN, GOLD, ALIGN_CENTRE);
    }
    draw_text(app, "{hop_back}{hop_front} hop      {jump} jump      {slide} slide", CENTRE,
              HINT_TOP, COLOUR_WHITE, ALIGN_CENTRE);
}

// Says now, rather than at the end, that this run is not like the others.
static void draw_standing(const Endless *endless, App *app) {
    char text[96] = "";
    if (endless->is_practice || endless->play.tuned) {
        snprintf(text, sizeof text, "No record: %s",
                 endless->is_practice ? "chosen chunks" : ranking_reason(UNRANKED_TUNING));
    } else if (endless->play.assisted) {
        snprintf(text, sizeof text, "{ui.assist} Assisted");
    }
    draw_text(app, text, MARGIN, CANVAS_HEIGHT - LINE_HEIGHT - MARGIN, QUIET, ALIGN_LEFT);
}

// For designers: which file this is.
static void draw_chunk_name(const PlacedChunk *placed, App *app) {
    char text[160];
    snprintf(text, sizeof text, "%s, speed %d", path_name(placed->chunk->level.origin.file),
             placed->speed);
    label_draw(&app->canvas, app->assets, text, CANVAS_WIDTH - MARGIN,
               CANVAS_HEIGHT - LINE_HEIGHT - MARGIN,
               (LabelStyle){QUIET, COLOUR_INK, ALIGN_RIGHT, .verbatim = true});
}

void endless_draw(Screen *screen, App *app) {
    Endless *endless = (Endless *)screen;
    View *view = endless->venue->view;
    const Course *course = &endless->play.course;
    Scene scene = course_scene(course);
    double blend = clock_blend(&endless->clock);
    view_set_options(view, app_view_options(app));
    view_draw(view, &app->canvas, &scene, blend);
    draw_hud(endless, app);
    if (endless->covered) {
        return;
    }
    draw_cheer(&endless->cheer, app);
    draw_hint(endless, app);
    draw_standing(endless, app);
    if (endless->is_practice || endless->tools.overlay) {
        draw_chunk_name(&course->placed[PLACED_LIVE], app);
    }
    tools_draw(&endless->tools, app, view, &scene, course_physics(course, PLACED_LIVE), blend);
}
