#include "play_menu.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

static const Rect PANEL = {CENTRE_X - 180, 44, 360, 264};
static const double COUNT_SECONDS = 0.6, GEM_SECONDS = 0.2;
enum { COLUMN_X = CENTRE_X + 44, MOST_GEMS_SHOWN = 8 };

static MENU_HANDLER(race) {
    playing_restart(menu_playing(menu), app, true);
}

static MENU_HANDLER(go_on) {
    play_on(app, menu_playing(menu), menu_playing(menu)->level.next_index);
}

static void build(Menu *menu, App *app) {
    (void)app;
    const Playing *playing = menu_playing(menu);
    menu->area = (Rect){PANEL.x + 60, PANEL.y + 172, PANEL.width - 120, 4 * MENU_LINE};
    if (playing->level.campaign_index != NO_LEVEL && !playing->time_trial) {
        const char *last = playing->level.campaign->is_custom ? tr("Finish") : tr("Walk on");
        menu_add(menu, playing->level.next_index == NO_LEVEL ? last : tr("Next level"), go_on);
    }
    MenuItem *again =
        menu_add(menu, playing->time_trial ? tr("Race again") : tr("Play again"), restart_play);
    SDL_strlcpy(again->value, "{retry}", sizeof again->value);
    if (!playing->time_trial) {
        menu_add(menu, tr("Time trial"), race)->help = tr("Race the ghost of your best run");
    }
    menu_add(menu, tr("Leave level"), leave_play);
}

static MenuText verdict(const Results *results) {
    const char *kind = results->time.assisted ? tr("{ui.assist} Assisted") : "{ui.clock}";
    if (results->ranking != RANKED) {
        return menu_text(tr_format("No record: %s"), ranking_reason(results->ranking));
    }
    if (results->best_ticks == 0) {
        return menu_text(tr_format("%s First time set"), kind);
    }
    int gap = abs(results->time.ticks - results->best_ticks);
    return results->is_best
               ? menu_text(tr_format("%s New best by %s"), kind, time_text(gap).text)
               : menu_text(tr_format("%s Best %s"), kind, time_text(results->best_ticks).text);
}

static void draw_time(const Menu *menu, App *app, const Playing *playing) {
    const Results *results = &playing->level.results;
    int counted = (int)round(results->time.ticks * ease_out(menu->age, COUNT_SECONDS));
    label_draw(&app->canvas, app->assets, time_text(counted).text, COLUMN_X, PANEL.y + 38,
               (LabelStyle){COLOUR_TEXT, COLOUR_INK, ALIGN_CENTRE, .scale = 3});
    if (menu->age < COUNT_SECONDS) {
        return;
    }
    draw_text(app, verdict(results).text, COLUMN_X, PANEL.y + 78,
              results->is_best ? COLOUR_TEAL : COLOUR_QUIET, ALIGN_CENTRE);
    if (playing->scene->stage.par > 0) {
        int par = ticks_in(playing->scene->stage.par);
        bool beaten = results->time.ticks <= par;
        draw_text(app,
                  menu_text(beaten ? tr_format("{ui.medal} Under par (%s)") : tr_format("Par %s"),
                            time_text(par).text)
                      .text,
                  COLUMN_X, PANEL.y + 94, beaten ? COLOUR_GOLD : COLOUR_QUIET, ALIGN_CENTRE);
    }
}

// The gems drop into their sockets one by one. Those found on an earlier run are faint.
static void draw_pickups(const Menu *menu, App *app, const Playing *playing) {
    int count = (int)lesser(playing->scene->stage.gem_count, MOST_GEMS_SHOWN);
    unsigned ever = progress_level(&app->profile.progress, playing->level.id)->gems;
    const Sprite *gem = assets_sprite(app->assets, "ui.gem");
    for (int i = 0; i < count; i++) {
        int x = CENTRE_X - count * 18 + i * 36 + 2, y = PANEL.y + 116;
        double landed = ease_out(menu->age - COUNT_SECONDS / 2 - i * GEM_SECONDS, GEM_SECONDS);
        sprite_draw_corner(&app->canvas, assets_sprite(app->assets, "ui.gem_empty"), x, y,
                           (SpriteStyle){.scale = 2});
        if (playing->level.results.gems >> i & 1) {
            sprite_draw_corner(&app->canvas, gem, x, y - (int)(12 * (1 - landed)),
                               (SpriteStyle){.scale = 2, .fade = 1 - landed});
        } else if (ever >> i & 1) {
            sprite_draw_corner(&app->canvas, gem, x, y, (SpriteStyle){.scale = 2, .fade = 0.65});
        }
    }
    MenuText tally = menu_text("{ui.coin} %d       {ui.skull} %d", playing->level.results.coins,
                               playing->level.results.deaths);
    draw_text(app, tally.text, CENTRE_X, PANEL.y + (count ? 150 : 134), COLOUR_TEXT, ALIGN_CENTRE);
}

static void draw(Menu *menu, App *app) {
    const Playing *playing = menu_playing(menu);
    Rect panel = PANEL;
    panel.height -= (4 - menu->count) * MENU_LINE;
    if (playing->level.results.is_best) {
        draw_confetti(app, menu->age - COUNT_SECONDS);
    }
    draw_titled_panel(menu, app, panel, tr("Level complete"));
    draw_fitted(app, level_title(&playing->scene->stage, playing->level.path.text).text, CENTRE_X,
                PANEL.y + 21, PANEL.width - 40, (LabelStyle){COLOUR_GOLD, .align = ALIGN_CENTRE});
    draw_fox(app, "hero.cheer", PANEL.x + 74, PANEL.y + 114, (SpriteStyle){.scale = 2});
    draw_time(menu, app, playing);
    draw_pickups(menu, app, playing);
}

const MenuKind RESULTS_MENU = {MENU_OVER("results"), build,
                               .draw = draw,         .press = restart_on_retry,
                               .back = leave_play,   .back_label = TRANSLATABLE("Leave"),
                               .input_delay = 0.4,   .hides_in_background = true};
