#include "playing_state.h"

#include "rowhopper/sim/tick.h"
#include "rowhopper/view/hud.h"

#include <stdio.h>

enum { CENTRE = CANVAS_WIDTH / 2, CARD_TOP = 46, CARD_HEIGHT = 46, MARGIN = 6 };
static const double CARD_SECONDS = 2.6, CARD_OPENING = 0.2, SPLIT_SECONDS = 3;
static const Colour GOLD = 0xffffd45e, AHEAD = 0xff7df0a0, BEHIND = 0xffffa36b, QUIET = 0xffc9c4dd;

// A band that opens from its middle line, with a caption over a large title.
static void draw_card(App *app, const char *caption, const char *title, double open) {
    LabelStyle large = {.outline = COLOUR_INK, .align = ALIGN_CENTRE, .scale = 2, .verbatim = true};
    if (label_measure(app->assets, title, large).x > CANVAS_WIDTH - 60) {
        large.scale = 1;
    }
    LabelStyle small = {.colour = GOLD, .align = ALIGN_CENTRE, .verbatim = true};
    int width = 48 + (int)greater(label_measure(app->assets, title, large).x,
                                  label_measure(app->assets, caption, small).x);
    int full = caption[0] ? CARD_HEIGHT : CARD_HEIGHT - LINE_HEIGHT;
    int height = (int)(full * clamp(open, 0, 1));
    Rect band = {CENTRE - width / 2, CARD_TOP + (full - height) / 2, width, height};
    if (height < 2) {
        return;
    }
    Canvas inside = canvas_clipped(&app->canvas, band);
    canvas_fill(&inside, band, colour_faded(COLOUR_INK, 0.78));
    label_draw(&inside, app->assets, caption, CENTRE, CARD_TOP + 4, small);
    label_draw(&inside, app->assets, title, CENTRE, CARD_TOP + full - 30, large);
    canvas_fill(&inside, (Rect){band.x, band.y, width, 1}, GOLD);
    canvas_fill(&inside, (Rect){band.x, band.y + height - 1, width, 1}, GOLD);
}

static void draw_title_card(const Playing *playing, App *app) {
    const PlayStatus *status = &playing->status;
    char caption[64] = "";
    if (status->time_trial) {
        snprintf(caption, sizeof caption, "Time trial");
    } else if (status->campaign_index != NO_LEVEL) {
        const CampaignLevel *level = &app->campaign.levels[status->campaign_index];
        snprintf(caption, sizeof caption, "World %d-%d", level->world, level->number);
    }
    draw_card(app, caption, level_title(status->stage, status->path.text).text,
              lesser(playing->age, CARD_SECONDS - playing->age) / CARD_OPENING);
}

static void draw_finish_card(const Playing *playing, App *app) {
    const Results *results = &playing->status.results;
    bool beat_a_time = results->is_best && results->best_ticks > 0;
    draw_card(app, beat_a_time ? "New best time" : "", "Delivered!",
              playing->celebration / CARD_OPENING);
}

static void note_split(const Playing *playing, Hud *hud) {
    const RunTime *time = &playing->play.time;
    int split = playing->split;
    int gap = 0;
    if (split != NO_THING && rival_gap(&playing->rival, time, split, &gap) &&
        time->ticks - time->splits[split] < ticks_in(SPLIT_SECONDS)) {
        snprintf(hud->note, sizeof hud->note, "%+.2f", gap * TICK_SECONDS);
        hud->note_colour = gap <= 0 ? AHEAD : BEHIND;
    } else if (playing->rival.time.ticks > 0) {
        snprintf(hud->note, sizeof hud->note, "Best %s", time_text(playing->rival.time.ticks).text);
        hud->note_colour = QUIET;
    }
}

static void draw_hud(const Playing *playing, App *app) {
    const Playthrough *play = &playing->play;
    Hud hud = hud_of(play->stage, &play->setup.tuning, &play->world);
    if (!playing->status.time_trial && !app->profile.settings.video.timer) {
        hud.seconds = -1;
    }
    note_split(playing, &hud);
    hud_draw(&app->canvas, app->assets, &hud);
}

// Says now, rather than at the exit, that this run is not like the others.
static void draw_standing(const Playthrough *play, App *app) {
    char text[96] = "";
    if (play->ranking != RANKED) {
        snprintf(text, sizeof text, "No record: %s", ranking_reason(play->ranking));
    } else if (play->time.assisted) {
        snprintf(text, sizeof text, "{ui.assist} Assisted");
    }
    label_draw(&app->canvas, app->assets, text, MARGIN, CANVAS_HEIGHT - LINE_HEIGHT - MARGIN,
               (LabelStyle){.colour = QUIET, .outline = COLOUR_INK});
}

void playing_draw(Screen *screen, App *app) {
    Playing *playing = (Playing *)screen;
    View *view = playing->venue->view;
    Scene scene = playing_scene(playing);
    view_set_options(view, app_view_options(app));
    view_draw(view, &app->canvas, &scene, clock_blend(&playing->clock));
    draw_hud(playing, app);
    if (playing->covered) {
        return;
    }
    draw_standing(&playing->play, app);
    if (playing->play.world.finished) {
        draw_finish_card(playing, app);
    } else if (playing->age < CARD_SECONDS) {
        draw_title_card(playing, app);
    }
    if (playing->waiting) {
        label_draw(&app->canvas, app->assets, "The clock starts when you move", CENTRE,
                   CARD_TOP + CARD_HEIGHT + 8,
                   (LabelStyle){.outline = COLOUR_INK, .align = ALIGN_CENTRE});
    }
    tools_draw(&playing->tools, app, view, &scene, playing->play.physics,
               clock_blend(&playing->clock));
}
