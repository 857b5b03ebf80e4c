// Playing an endless course: for a score, and for a place in the table of best runs.
#include "play_mode.h"

#include "rowhopper/screens/playing.h"
#include "rowhopper/sim/tick.h"

#include <stdio.h>

enum { CENTRE = CANVAS_WIDTH / 2, MARGIN = 8, POPUP_TOP = 38, POPUP_RISE = 6, HINT_TOP = 84 };
static const double POPUP_SECONDS = 1.2, POPUP_RISING = 0.12, HINT_SECONDS = 3.5;

// An assist or a change of tuning in mid-run moves the run to another table, or out of them all.
static void find_score_to_beat(Playing *playing, const App *app) {
    const Playthrough *play = &playing->play;
    const RunTable *table =
        progress_table(&app->profile.progress, playing->endless.day, play->time.assisted);
    playing->endless.best = play->ranking == RANKED ? table_best_score(table) : 0;
}

static void begin(Playing *playing, App *app) {
    find_score_to_beat(playing, app);
    playing->endless.score = 0;
    playing->endless.popup = (ScorePopup){0};
}

static void after_tick(Playing *playing, App *app, const Events *events) {
    const Course *course = &playing->play.run.course;
    const PlacedChunk *placed = course->placed;
    if (!course_is_over(course)) {
        find_score_to_beat(playing, app);
    }
    int best = playing->endless.best, score_before = playing->endless.score;
    playing->endless.score = course_score(course);
    ScorePopup popup = {0};
    if (best > 0 && score_before <= best && playing->endless.score > best) {
        SDL_strlcpy(popup.text, tr("{ui.medal} New best!"), sizeof popup.text);
    } else if (course->shifted && placed[PLACED_LIVE].speed > placed[PLACED_BEHIND].speed) {
        bool is_top = placed[PLACED_LIVE].speed == COURSE_TOP_SPEED;
        SDL_strlcpy(popup.text, is_top ? tr("Top speed!") : tr("Faster!"), sizeof popup.text);
    } else if (events_have(events, EVENT_NEAR_MISS)) {
        snprintf(popup.text, sizeof popup.text, tr_format("Near miss  +%.0f"),
                 course->tuning.things.near_miss_points *
                     tally_multiplier(&course_world(course)->things.tally));
    }
    if (popup.text[0]) {
        playing->endless.popup = popup;
    }
}

// A run that is given up still counts if it was the best yet.
static void save(Playing *playing, App *app) {
    const Course *course = &playing->play.run.course;
    int best = playing->endless.best;
    if (course_is_over(course) || (best > 0 ? course_score(course) > best : course->passed > 0)) {
        playing->endless.ended = playthrough_score(&playing->play, app->today());
        playing->endless.standing = playthrough_save_score(&playing->play, &app->profile,
                                                           playing->endless.day, app->today());
    }
}

static void draw_text(App *app, const char *text, int x, int y, Colour colour, Align align) {
    label_draw(&app->canvas, app->assets, text, x, y,
               (LabelStyle){colour, COLOUR_INK, align, .prompts = app_prompts(app)});
}

static void draw_hud(const Playing *playing, App *app) {
    const Course *course = &playing->play.run.course;
    Hud hud = hud_of_run(&playing->play.run);
    hud_draw(&app->canvas, app->assets, &hud);
    char text[32];
    int multiplier = tally_multiplier(&course_world(course)->things.tally);
    if (multiplier > 1) {
        int width = label_measure(app->assets, hud.headline, (LabelStyle){.scale = 2}).x;
        snprintf(text, sizeof text, "x%d", multiplier);
        draw_text(app, text, CENTRE + width / 2 + MARGIN, MARGIN + 3, PLAY_GOLD, ALIGN_LEFT);
    }
    if (playing->endless.best > 0) {
        snprintf(text, sizeof text, tr_format("Best %d"), playing->endless.best);
        draw_text(app, text, CANVAS_WIDTH - MARGIN, MARGIN + LINE_HEIGHT + 3,
                  course_score(course) > playing->endless.best ? PLAY_GOLD : PLAY_QUIET,
                  ALIGN_RIGHT);
    }
}

static void draw_popup(const ScorePopup *popup, App *app) {
    if (popup->age < POPUP_SECONDS) {
        int below = (int)(POPUP_RISE * greater(1 - popup->age / POPUP_RISING, 0));
        draw_text(app, popup->text, CENTRE, POPUP_TOP + below, PLAY_GOLD, ALIGN_CENTRE);
    }
}

static void draw_hint(const Playing *playing, App *app) {
    if (playing->play.run.course.tick > ticks_in(HINT_SECONDS)) {
        return;
    }
    if (playing->endless.day) {
        draw_text(app, tr("Daily course"), CENTRE, HINT_TOP - LINE_HEIGHT - MARGIN, PLAY_GOLD,
                  ALIGN_CENTRE);
    }
    draw_text(app, tr("{hop_back}{hop_front} hop      {jump} jump      {slide} slide"), CENTRE,
              HINT_TOP, COLOUR_WHITE, ALIGN_CENTRE);
}

// Tells a designer which file the hero is in.
static void draw_chunk_name(const PlacedChunk *placed, App *app) {
    char text[160];
    snprintf(text, sizeof text, tr_format("%s, speed %d"),
             path_name(placed->chunk->level.origin.file), placed->speed);
    label_draw(&app->canvas, app->assets, text, CANVAS_WIDTH - MARGIN,
               CANVAS_HEIGHT - LINE_HEIGHT - MARGIN,
               (LabelStyle){PLAY_QUIET, COLOUR_INK, ALIGN_RIGHT, .verbatim = true});
}

static void draw_messages(const Playing *playing, App *app) {
    draw_popup(&playing->endless.popup, app);
    draw_hint(playing, app);
    if (playing->play.ranking == UNRANKED_CHUNKS || playing->tools.overlay) {
        draw_chunk_name(&playing->play.run.course.placed[PLACED_LIVE], app);
    }
}

const PlayMode ENDLESS_MODE = {
    begin,
    after_tick,
    save,
    draw_hud,
    draw_messages,
    .end_seconds = 0.8,
    .margin = MARGIN,
    .unrecordable =
        TRANSLATABLE("the tuning or assists changed during the run, so it would not replay; after "
                     "such a change, start a new run to record it")};
