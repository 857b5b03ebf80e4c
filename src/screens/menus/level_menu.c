#include "level_menu.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/screens/viewer.h"
#include "rowhopper/sim/tick.h"

static const Rect PANEL = {CENTRE_X - 160, 76, 320, 184};

typedef struct {
    Menu menu;
    Campaign *campaign;
    Path path, ghost;
    LevelId id;
    LevelSummary summary;
} LevelMenu;

static MENU_HANDLER(play) {
    LevelMenu *level = (LevelMenu *)menu;
    app_pop(app);
    play_open(app, &(PlayDef){.source.level = level->path.text,
                              .campaign = level->campaign,
                              .time_trial = item->tag});
}

static MENU_HANDLER(watch) {
    LevelMenu *level = (LevelMenu *)menu;
    viewer_open(app, (PlaySource){level->path.text}, level->ghost.text);
}

static void build(Menu *menu, App *app) {
    LevelMenu *level = (LevelMenu *)menu;
    bool assisted = settings_are_assisted(&app->profile.settings);
    level->ghost = profile_ghost_path(&app->profile, level->id, assisted);
    menu->area = (Rect){PANEL.x + 20, PANEL.y + 112, PANEL.width - 40, 3 * MENU_LINE};
    menu_add(menu, tr("Play"), play);
    MenuItem *item = menu_add(menu, tr("Time trial"), play);
    item->tag = true;
    item->help = tr("Race the ghost of your best run, with a split at each checkpoint");
    Ghost ghost = {0};
    Error unused; // choosing a damaged replay shows the error
    bool is_damaged =
        !ghost_load(&ghost, &app->profile, level->id, level->summary.hash, assisted, &unused);
    menu_add(menu, tr("Watch best run"), watch)->disabled =
        !is_damaged && !ghost.replay.sample_count;
    ghost_free(&ghost);
}

static void draw_fact(App *app, int line, const char *name, const char *value) {
    int y = PANEL.y + 26 + line * 19;
    draw_text(app, name, PANEL.x + 40, y, COLOUR_QUIET, ALIGN_LEFT);
    draw_text(app, value, PANEL.x + PANEL.width - 32, y, COLOUR_TEXT, ALIGN_RIGHT);
}

static MenuText best_text(const LevelProgress *progress, uint64_t hash, bool assisted) {
    const RunTime *best = level_best_time(progress, hash, assisted);
    if (!best) {
        return (MenuText){"-"};
    }
    return menu_text("%s%s", best->level_hash == hash ? "" : tr("* on an older version:  "),
                     time_text(best->ticks).text);
}

static void draw(Menu *menu, App *app) {
    LevelMenu *level = (LevelMenu *)menu;
    const LevelSummary *summary = &level->summary;
    const LevelProgress *progress = progress_level(&app->profile.progress, level->id);
    int gem_count = (int)lesser(summary->gem_count, 10);
    draw_titled_panel(menu, app, PANEL, summary->title);
    draw_fact(app, 0, tr("{ui.gem} Gems"), gem_count ? "" : "-");
    draw_gems(app, progress->gems, gem_count, PANEL.x + PANEL.width - 32 - gem_count * 16,
              PANEL.y + 32);
    draw_fact(app, 1, tr("{ui.medal} Par"),
              summary->par ? time_text(ticks_in(summary->par)).text : "-");
    draw_fact(app, 2, tr("{ui.clock} Best"), best_text(progress, summary->hash, false).text);
    draw_fact(app, 3, tr("{ui.assist} With assists"),
              best_text(progress, summary->hash, true).text);
}

static const MenuKind LEVEL_MENU = {MENU_OVER("level"), build, .draw = draw};

void level_menu_open(App *app, Campaign *campaign, const char *path, LevelId id,
                     const LevelSummary *summary) {
    if (!progress_level(&app->profile.progress, id)->finished || summary->broken) {
        play_open(app, &(PlayDef){.source.level = path, .campaign = campaign});
        return;
    }
    LevelMenu *level = memory_new(1, sizeof *level);
    *level =
        (LevelMenu){.campaign = campaign, .path = path_of(path), .id = id, .summary = *summary};
    menu_open(app, &level->menu, &LEVEL_MENU);
}

// An assisted time shows while assists are on, or if it is the only one.
MenuText level_best_text(const App *app, LevelId id, const LevelSummary *summary) {
    const LevelProgress *progress = progress_level(&app->profile.progress, id);
    bool assisted = settings_are_assisted(&app->profile.settings);
    const RunTime *best = level_best_time(progress, summary->hash, assisted);
    best = best ? best : level_best_time(progress, summary->hash, !assisted);
    if (!best) {
        return (MenuText){""};
    }
    bool is_old = best->level_hash != summary->hash;
    bool under_par = !is_old && best->ticks <= summary->par * TICKS_PER_SECOND;
    const char *mark = best->assisted ? "{ui.assist}" : under_par ? "{ui.medal}" : "";
    return menu_text("%s%s%s", mark, time_text(best->ticks).text, is_old ? "*" : "");
}

MenuText level_number_text(const PackLevel *level) {
    return level->world > 0 ? menu_text("%d-%d", level->world, level->number)
                            : menu_text("%d", level->number);
}

MenuText level_caption(Campaign *campaign, int index) {
    return menu_text("%s  %s", level_number_text(&campaign->pack.levels[index]).text,
                     campaign_summary(campaign, index)->title);
}
