#include "level_flow.h"

#include "rowhopper/base/memory.h"

enum { WIDTH = 250, TOP = 84, ITEMS_TOP = TOP + 46 };

static MENU_HANDLER(open_options) {
    options_open(app);
}

static MENU_HANDLER(retry) {
    playing_retry(level_playing(menu), app);
}

static MENU_HANDLER(skip) {
    profile_record_skip(&app->profile, level_status(menu)->id);
    level_go_on(menu, app, item);
}

static void start_items(Menu *menu) {
    menu->area = (Rect){CENTRE_X - WIDTH / 2 + 16, ITEMS_TOP, WIDTH - 32, 8 * MENU_LINE};
    menu_add(menu, "Resume", menu_leave);
}

static void draw_frame(Menu *menu, App *app, const char *title) {
    Rect panel = {CENTRE_X - WIDTH / 2, TOP, WIDTH, ITEMS_TOP - TOP + menu->count * MENU_LINE + 12};
    draw_titled_panel(menu, app, panel, "Paused");
    draw_fitted(app, title, CENTRE_X, TOP + 23, WIDTH - 32,
                (LabelStyle){COLOUR_GOLD, .align = ALIGN_CENTRE});
}

static void build(Menu *menu, App *app) {
    const PlayStatus *status = level_status(menu);
    start_items(menu);
    menu_add(menu, "Retry", retry)->help = "From the last checkpoint";
    menu_add(menu, "Restart level", level_restart)->help = "From the start, with the clock at zero";
    MenuItem *shortcut = &menu->items[menu->count - (status->time_trial ? 1 : 2)];
    SDL_strlcpy(shortcut->value, "{retry}", sizeof shortcut->value);
    if (app->profile.settings.assists.skipping && status->campaign_index != NO_LEVEL) {
        menu_add(menu, "Skip level", skip)->help = "You can come back to it at any time";
    }
    menu_add(menu, "Options", open_options)->help = "Controls, video, audio and assists";
    menu_add(menu, "Leave level", level_leave);
}

static void draw(Menu *menu, App *app) {
    const PlayStatus *status = level_status(menu);
    draw_frame(menu, app, level_title(status->stage, status->path.text).text);
}

// The button that paused also resumes, unless the menu needs it to move or choose.
static bool press_resume(Menu *menu, App *app, const Press *press) {
    (void)menu;
    bool resumes = actions_have(press->actions, ACTION_PAUSE) &&
                   (press->menu == MENU_NONE || control_always_pauses(press->control));
    if (resumes) {
        app_pop(app);
    }
    return resumes;
}

static bool press(Menu *menu, App *app, const Press *press) {
    if (press_is_retry(press)) {
        (level_status(menu)->time_trial ? level_restart : retry)(menu, app, NULL);
        return true;
    }
    return press_resume(menu, app, press);
}

static const MenuKind PAUSE = {MENU_OVER("pause"), build, .draw = draw, .press = press,
                               .back_label = "Resume"};

void pause_open(App *app, Playing *playing) {
    LevelMenu *pause = memory_new(1, sizeof *pause);
    pause->playing = playing;
    menu_open(app, &pause->menu, &PAUSE);
}

static void build_endless(Menu *menu, App *app) {
    (void)app;
    start_items(menu);
    menu_add(menu, "New run", endless_restart);
    menu_add(menu, "Options", open_options)->help = "Controls, video, audio and assists";
    menu_add(menu, "Leave", endless_leave);
}

static void draw_endless(Menu *menu, App *app) {
    draw_frame(menu, app, "Endless run");
}

static const MenuKind ENDLESS_PAUSE = {MENU_OVER("pause"), build_endless, .draw = draw_endless,
                                       .press = press_resume, .back_label = "Resume"};

void endless_pause_open(App *app, EndlessScreen under) {
    EndlessRunMenu *pause = memory_new(1, sizeof *pause);
    pause->under = under;
    menu_open(app, &pause->menu, &ENDLESS_PAUSE);
}
