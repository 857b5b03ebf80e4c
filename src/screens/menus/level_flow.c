#include "level_flow.h"

#include "rowhopper/sim/tick.h"

Playing *level_playing(const Menu *menu) {
    return ((const LevelMenu *)menu)->playing;
}

const PlayStatus *level_status(const Menu *menu) {
    return playing_status(level_playing(menu));
}

MENU_HANDLER(level_restart) {
    playing_restart(level_playing(menu), app, level_status(menu)->time_trial);
}

MENU_HANDLER(level_leave) {
    playing_leave(level_playing(menu), app);
}

MENU_HANDLER(level_go_on) {
    int next = level_status(menu)->campaign_index + 1;
    playing_leave(level_playing(menu), app);
    if (next < app->campaign.count) {
        playing_open(app, &(PlayDef){.path = app->campaign.levels[next].path.text});
    } else {
        credits_open(app, true);
    }
}

MENU_HANDLER(endless_restart) {
    EndlessScreen under = ((EndlessRunMenu *)menu)->under;
    app_pop_to(app, under.screen);
    under.restart(under.screen, app);
}

MENU_HANDLER(endless_leave) {
    app_pop_to(app, ((EndlessRunMenu *)menu)->under.screen);
    app_pop(app);
}

bool press_is_retry(const Press *press) {
    return press->menu == MENU_NONE && actions_have(press->actions, ACTION_RETRY);
}

// An assisted time shows while assists are on, or if it is the only one.
Phrase level_best_phrase(const App *app, LevelId id, const LevelSummary *summary) {
    const LevelProgress *progress = progress_level(&app->profile.progress, id);
    bool assisted = settings_are_assisted(&app->profile.settings);
    const RunTime *best = level_best_time(progress, summary->hash, assisted);
    best = best ? best : level_best_time(progress, summary->hash, !assisted);
    if (!best) {
        return (Phrase){""};
    }
    bool is_old = best->level_hash != summary->hash;
    bool under_par = !is_old && best->ticks <= summary->par * TICKS_PER_SECOND;
    const char *mark = best->assisted ? "{ui.assist}" : under_par ? "{ui.medal}" : "";
    return phrase("%s%s%s", mark, time_text(best->ticks).text, is_old ? "*" : "");
}
