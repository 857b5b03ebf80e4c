#include "level_flow.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

static const Rect PANEL = {CENTRE_X - 180, 44, 360, 264};
static const double COUNT_SECONDS = 0.6, GEM_SECONDS = 0.2;
enum { COLUMN_X = CENTRE_X + 44, MOST_GEMS_SHOWN = 8 };

static MENU_HANDLER(race) {
    playing_restart(level_playing(menu), app, true);
}

static void build(Menu *menu, App *app) {
    const PlayStatus *status = level_status(menu);
    menu->area = (Rect){PANEL.x + 60, PANEL.y + 172, PANEL.width - 120, 4 * MENU_LINE};
    if (status->campaign_index != NO_LEVEL && !status->time_trial) {
        bool is_last = status->campaign_index + 1 == app->campaign.count;
        menu_add(menu, is_last ? "Deliver the letter" : "Next level", level_go_on);
    }
    MenuItem *again =
        menu_add(menu, status->time_trial ? "Race again" : "Play again", level_restart);
    SDL_strlcpy(again->value, "{retry}", sizeof again->value);
    if (!status->time_trial) {
        menu_add(menu, "Time trial", race)->help = "Race the ghost of your best run";
    }
    menu_add(menu, "Leave level", level_leave);
}

static Phrase verdict(const Results *results) {
    const char *kind = results->time.assisted ? "{ui.assist} Assisted" : "{ui.clock}";
    if (results->ranking != RANKED) {
        return phrase("No record: %s", ranking_reason(results->ranking));
    }
    if (results->best_ticks == 0) {
        return phrase("%s First time set", kind);
    }
    int gap = abs(results->time.ticks - results->best_ticks);
    return results->is_best ? phrase("%s New best by %s", kind, time_text(gap).text)
                            : phrase("%s Best %s", kind, time_text(results->best_ticks).text);
}

static void draw_time(const Menu *menu, App *app, const PlayStatus *status) {
    const Results *results = &status->results;
    int counted = (int)round(results->time.ticks * ease_out(menu->age, COUNT_SECONDS));
    label_draw(&app->canvas, app->assets, time_text(counted).text, COLUMN_X, PANEL.y + 38,
               (LabelStyle){COLOUR_TEXT, COLOUR_INK, ALIGN_CENTRE, .scale = 3});
    if (menu->age < COUNT_SECONDS) {
        return;
    }
    draw_text(app, verdict(results).text, COLUMN_X, PANEL.y + 78,
              results->is_best ? COLOUR_TEAL : COLOUR_QUIET, ALIGN_CENTRE);
    if (status->stage->par > 0) {
        int par = ticks_in(status->stage->par);
        bool beaten = results->time.ticks <= par;
        draw_text(app,
                  phrase(beaten ? "{ui.medal} Under par (%s)" : "Par %s", time_text(par).text).text,
                  COLUMN_X, PANEL.y + 94, beaten ? COLOUR_GOLD : COLOUR_QUIET, ALIGN_CENTRE);
    }
}

// They drop into their settings one by one. Those found on an earlier run are faint.
static void draw_haul(const Menu *menu, App *app, const PlayStatus *status) {
    int count = (int)lesser(status->stage->gem_count, MOST_GEMS_SHOWN);
    unsigned ever = progress_level(&app->profile.progress, status->id)->gems;
    const Sprite *gem = assets_sprite(app->assets, "ui.gem");
    for (int i = 0; i < count; i++) {
        int x = CENTRE_X - count * 18 + i * 36 + 2, y = PANEL.y + 116;
        double landed = ease_out(menu->age - COUNT_SECONDS / 2 - i * GEM_SECONDS, GEM_SECONDS);
        sprite_draw_corner(&app->canvas, assets_sprite(app->assets, "ui.gem_empty"), x, y,
                           (SpriteStyle){.scale = 2});
        if (status->results.gems >> i & 1) {
            sprite_draw_corner(&app->canvas, gem, x, y - (int)(12 * (1 - landed)),
                               (SpriteStyle){.scale = 2, .fade = 1 - landed});
        } else if (ever >> i & 1) {
            sprite_draw_corner(&app->canvas, gem, x, y, (SpriteStyle){.scale = 2, .fade = 0.65});
        }
    }
    Phrase tally =
        phrase("{ui.coin} %d       {ui.skull} %d", status->results.coins, status->results.deaths);
    draw_text(app, tally.text, CENTRE_X, PANEL.y + (count ? 150 : 134), COLOUR_TEXT, ALIGN_CENTRE);
}

static void draw(Menu *menu, App *app) {
    const PlayStatus *status = level_status(menu);
    Rect panel = PANEL;
    panel.height -= (4 - menu->count) * MENU_LINE;
    if (status->results.is_best) {
        draw_confetti(app, menu->age - COUNT_SECONDS);
    }
    draw_titled_panel(menu, app, panel, "Level complete");
    draw_fitted(app, level_title(status->stage, status->path.text).text, CENTRE_X, PANEL.y + 21,
                PANEL.width - 40, (LabelStyle){COLOUR_GOLD, .align = ALIGN_CENTRE});
    draw_fox(app, "hero.cheer", PANEL.x + 74, PANEL.y + 114, (SpriteStyle){.scale = 2});
    draw_time(menu, app, status);
    draw_haul(menu, app, status);
}

static bool press(Menu *menu, App *app, const Press *press) {
    if (press_is_retry(press)) {
        level_restart(menu, app, NULL);
    }
    return press_is_retry(press);
}

static const MenuKind RESULTS = {MENU_OVER("results"), build,
                                 .draw = draw,         .press = press,
                                 .back = level_leave,  .back_label = "Leave",
                                 .deaf_seconds = 0.4};

void results_open(App *app, Playing *playing) {
    LevelMenu *results = memory_new(1, sizeof *results);
    results->playing = playing;
    menu_open(app, &results->menu, &RESULTS);
}
