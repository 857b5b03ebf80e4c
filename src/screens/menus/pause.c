#include "play_menu.h"

enum { WIDTH = 250, TOP = 84, ITEMS_TOP = TOP + 46 };

static MENU_HANDLER(retry) {
    playing_retry(menu_playing(menu), app);
}

static MENU_HANDLER(retell) {
    playing_retell(menu_playing(menu), app);
}

static MENU_HANDLER(skip) {
    Playing *playing = menu_playing(menu);
    Campaign *campaign = playing->level.campaign;
    int index = playing->level.campaign_index;
    profile_record_skip(&app->profile, campaign_identify(campaign, &app->profile, index,
                                                         playing->scene->stage.hash, true));
    play_on(app, playing, campaign_after(campaign, &app->profile.progress, index));
}

static void add_level_items(Menu *menu, App *app, const Playing *playing) {
    menu_add(menu, tr("Retry"), retry)->help = tr("From the last checkpoint");
    menu_add(menu, tr("Restart level"), restart_play)->help =
        tr("From the start, with the clock at zero");
    MenuItem *shortcut = &menu->items[menu->count - (playing->time_trial ? 1 : 2)];
    SDL_strlcpy(shortcut->value, "{retry}", sizeof shortcut->value);
    const Cutscene *story = playing->scene->cutscenes;
    if (!playing->time_trial && (story[CUTSCENE_BEFORE].beats || story[CUTSCENE_AFTER].beats)) {
        menu_add(menu, tr("Restart with story"), retell)->help =
            tr("From the start, and see its scenes again");
    }
    if (app->profile.settings.assists.skipping && playing->level.campaign_index != NO_LEVEL) {
        menu_add(menu, tr("Skip level"), skip)->help = tr("You can come back to it at any time");
    }
}

static void build(Menu *menu, App *app) {
    const Playing *playing = menu_playing(menu);
    menu->area = (Rect){CENTRE_X - WIDTH / 2 + 16, ITEMS_TOP, WIDTH - 32, 8 * MENU_LINE};
    menu_add(menu, tr("Resume"), menu_leave);
    if (playing->play.setup.endless) {
        menu_add(menu, tr("New run"), restart_play);
    } else {
        add_level_items(menu, app, playing);
    }
    menu_add(menu, tr("Options"), open_options)->help = tr("Controls, video, audio and assists");
    menu_add(menu, playing->play.setup.endless ? tr("Leave") : tr("Leave level"), leave_play);
}

static void draw(Menu *menu, App *app) {
    const Playing *playing = menu_playing(menu);
    MenuText title =
        menu_text("%s", playing->play.setup.endless
                            ? tr("Endless run")
                            : level_title(&playing->scene->stage, playing->level.path.text).text);
    Rect panel = {CENTRE_X - WIDTH / 2, TOP, WIDTH, ITEMS_TOP - TOP + menu->count * MENU_LINE + 12};
    draw_titled_panel(menu, app, panel, tr("Paused"));
    draw_fitted(app, title.text, CENTRE_X, TOP + 23, WIDTH - 32,
                (LabelStyle){COLOUR_GOLD, .align = ALIGN_CENTRE});
}

static bool press(Menu *menu, App *app, const Press *press) {
    const Playing *playing = menu_playing(menu);
    if (press_is_retry(press) && !playing->play.setup.endless) {
        (playing->time_trial ? restart_play : retry)(menu, app, NULL);
        return true;
    }
    return resume_on_pause(menu, app, press);
}

const MenuKind PAUSE_MENU = {MENU_OVER("pause"),
                             build,
                             .draw = draw,
                             .press = press,
                             .back_label = TRANSLATABLE("Resume"),
                             .hides_in_background = true};
