#include "play_menu.h"

#include "level_select.h"
#include "rowhopper/base/memory.h"

static void open_menu(App *app, Playing *playing) {
    const Run *run = &playing->play.run;
    PlayMenu *over = memory_new(1, sizeof *over);
    over->playing = playing;
    const MenuKind *ending = run_is_endless(run) ? &GAME_OVER_MENU : &RESULTS_MENU;
    menu_open(app, &over->menu, run_is_over(run) ? ending : &PAUSE_MENU);
}

Playing *play_open(App *app, const PlayDef *def) {
    return playing_open(app, def, open_menu);
}

Playing *campaign_play(App *app, Campaign *campaign, int index) {
    return play_open(app, &(PlayDef){.source.level = campaign->pack.levels[index].path.text,
                                     .campaign = campaign});
}

Playing *menu_playing(const Menu *menu) {
    return ((const PlayMenu *)menu)->playing;
}

MENU_HANDLER(restart_play) {
    playing_restart(menu_playing(menu), app, menu_playing(menu)->time_trial);
}

MENU_HANDLER(leave_play) {
    playing_leave(menu_playing(menu), app);
}

MENU_HANDLER(open_options) {
    options_open(app);
}

void play_on(App *app, Playing *playing, int index) {
    Campaign *campaign = playing->level.campaign;
    playing_leave(playing, app);
    if (index == NO_LEVEL) {
        ending_open(app, campaign, playing->scene->stage.theme);
    } else if (campaign->pack.map.text[0]) {
        level_select_pass(app, campaign, playing->level.campaign_index, index);
    } else {
        campaign_play(app, campaign, index);
    }
}

bool press_is_retry(const Press *press) {
    return press->menu == MENU_NONE && actions_have(press->actions, ACTION_RETRY);
}

bool restart_on_retry(Menu *menu, App *app, const Press *press) {
    if (press_is_retry(press)) {
        restart_play(menu, app, NULL);
    }
    return press_is_retry(press);
}

bool resume_on_pause(Menu *menu, App *app, const Press *press) {
    (void)menu;
    bool resumes = actions_have(press->actions, ACTION_PAUSE) &&
                   (press->menu == MENU_NONE || control_always_pauses(press->control));
    if (resumes) {
        app_pop(app);
    }
    return resumes;
}
