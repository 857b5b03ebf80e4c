// Playing a level: against the clock, and in a time trial against the best run's ghost.
#include "play_mode.h"

#include "rowhopper/screens/playing.h"
#include "rowhopper/sim/tick.h"

#include <stdio.h>

enum { CENTRE = CANVAS_WIDTH / 2, CARD_TOP = 46, CARD_HEIGHT = 46 };
static const double CARD_SECONDS = 2.6, CARD_OPENING = 0.2, SPLIT_SECONDS = 3;
static const Colour AHEAD = 0xff7df0a0, BEHIND = 0xffffa36b;

static void identify(Playing *playing, App *app, bool reserve) {
    int index = playing->level.campaign_index;
    uint64_t hash = playing->scene->stage.hash;
    playing->level.id =
        index != NO_LEVEL
            ? campaign_identify(playing->level.campaign, &app->profile, index, hash, reserve)
            : profile_identify_level(&app->profile, playing->level.path.text, hash, reserve);
}

static void begin(Playing *playing, App *app) {
    identify(playing, app, false);
    playing->level.split = NO_THING;
    ghost_free(&playing->ghost);
    Error error;
    const RunTime *time = &playing->play.time;
    if (playing->time_trial && !ghost_load(&playing->ghost, &app->profile, playing->level.id,
                                           time->level_hash, time->assisted, &error)) {
        app_complain(app, &error);
    }
    ghost_fit(&playing->ghost, &playing->scene->stage);
}

static void after_tick(Playing *playing, App *app, const Events *events) {
    (void)app;
    if (events_have(events, EVENT_CHECKPOINT)) {
        int checkpoint = run_world(&playing->play.run)->things.checkpoint;
        playing->level.split = playing->scene->stage.things[checkpoint].ordinal;
    }
}

static int choose_next_level(const Playing *playing, App *app) {
    Campaign *campaign = playing->level.campaign;
    int index = playing->level.campaign_index;
    const Thing *exit = &playing->scene->stage.things[run_world(&playing->play.run)->exit];
    const char *name = thing_text(exit, "level");
    if (name && name[0] && playing->play.ranking != UNRANKED_START) {
        Error error;
        int named = campaign_take_exit(campaign, &app->profile, index, name, &error);
        if (named != NO_LEVEL) {
            return named;
        }
        app_complain(app, &error);
    }
    return campaign_after(campaign, &app->profile.progress, index);
}

static void save(Playing *playing, App *app) {
    if (run_is_over(&playing->play.run)) {
        identify(playing, app, playing->play.ranking != UNRANKED_START);
        playing->level.results =
            playthrough_finish(&playing->play, &app->profile, playing->level.id);
        bool is_alone = playing->level.campaign_index == NO_LEVEL;
        playing->level.next_index = is_alone ? NO_LEVEL : choose_next_level(playing, app);
    }
}

// A band that opens from its middle line, with a caption over a large title.
static void draw_card(App *app, const char *caption, const char *title, double open) {
    LabelStyle large = {.outline = COLOUR_INK, .align = ALIGN_CENTRE, .scale = 2, .verbatim = true};
    if (label_measure(app->assets, title, large).x > CANVAS_WIDTH - 60) {
        large.scale = 1;
    }
    LabelStyle small = {.colour = PLAY_GOLD, .align = ALIGN_CENTRE, .verbatim = true};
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
    canvas_fill(&inside, (Rect){band.x, band.y, width, 1}, PLAY_GOLD);
    canvas_fill(&inside, (Rect){band.x, band.y + height - 1, width, 1}, PLAY_GOLD);
}

static void draw_title_card(const Playing *playing, App *app) {
    char caption[64] = "";
    if (playing->time_trial) {
        snprintf(caption, sizeof caption, tr_format("Time trial"));
    } else if (playing->level.campaign_index != NO_LEVEL) {
        const PackLevel *level =
            &playing->level.campaign->pack.levels[playing->level.campaign_index];
        if (level->world > 0) {
            snprintf(caption, sizeof caption, tr_format("World %d-%d"), level->world,
                     level->number);
        } else {
            snprintf(caption, sizeof caption, tr_format("Level %d"), level->number);
        }
    }
    draw_card(app, caption, level_title(&playing->scene->stage, playing->level.path.text).text,
              lesser(playing->age, CARD_SECONDS - playing->age) / CARD_OPENING);
}

static void draw_finish_card(const Playing *playing, App *app) {
    const Results *results = &playing->level.results;
    bool beat_a_time = results->is_best && results->best_ticks > 0;
    draw_card(app, beat_a_time ? tr("New best time") : "", tr("Made it!"),
              playing->since_end / CARD_OPENING);
}

static void note_split(const Playing *playing, Hud *hud) {
    const RunTime *time = &playing->play.time;
    int split = playing->level.split;
    int gap = 0;
    if (split != NO_THING && ghost_gap(&playing->ghost, time, split, &gap) &&
        time->ticks - time->splits[split] < ticks_in(SPLIT_SECONDS)) {
        snprintf(hud->note, sizeof hud->note, "%+.2f", gap * TICK_SECONDS);
        hud->note_colour = gap <= 0 ? AHEAD : BEHIND;
    } else if (playing->ghost.time.ticks > 0) {
        snprintf(hud->note, sizeof hud->note, tr_format("Best %s"),
                 time_text(playing->ghost.time.ticks).text);
        hud->note_colour = PLAY_QUIET;
    }
}

static bool shows_clock(const Playing *playing, const App *app) {
    return playing->time_trial || app->profile.settings.video.timer;
}

static void draw_hud(const Playing *playing, App *app) {
    Hud hud = hud_of_run(&playing->play.run);
    if (!shows_clock(playing, app)) {
        hud.seconds = -1;
    }
    note_split(playing, &hud);
    hud_draw(&app->canvas, app->assets, &hud);
}

static void draw_messages(const Playing *playing, App *app) {
    if (run_is_over(&playing->play.run)) {
        draw_finish_card(playing, app);
    } else if (playing->age < CARD_SECONDS) {
        draw_title_card(playing, app);
    }
    if (playing->waiting && shows_clock(playing, app)) {
        label_draw(&app->canvas, app->assets, tr("The clock starts when you move"), CENTRE,
                   CARD_TOP + CARD_HEIGHT + 8,
                   (LabelStyle){.outline = COLOUR_INK, .align = ALIGN_CENTRE});
    }
}

const PlayMode LEVEL_MODE = {
    begin,
    after_tick,
    save,
    draw_hud,
    draw_messages,
    .end_seconds = 1.3,
    .margin = 6,
    .unrecordable =
        TRANSLATABLE("the level, tuning or assists changed during the run, so it would not replay; "
                     "after such a change, restart the level to record it")};
