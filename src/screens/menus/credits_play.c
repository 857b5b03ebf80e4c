// A pack's credits as a map to play in, with their own pause menu and no results.
#include "play_menu.h"

#include "rowhopper/base/memory.h"

static const Rect PANEL = {CENTRE_X - 100, 110, 200, 4 * MENU_LINE + 42};

static void build(Menu *menu, App *app) {
    (void)app;
    menu->area = (Rect){PANEL.x + 16, PANEL.y + 30, PANEL.width - 32, 4 * MENU_LINE};
    menu_add(menu, tr("Resume"), menu_leave);
    menu_add(menu, tr("Skip the credits"), leave_play);
    menu_add(menu, tr("Start again"), restart_play);
    menu_add(menu, tr("Options"), open_options);
}

static void draw(Menu *menu, App *app) {
    draw_titled_panel(menu, app, PANEL, tr("Paused"));
}

static const MenuKind CREDITS_PAUSE = {MENU_OVER("pause"),
                                       build,
                                       .draw = draw,
                                       .press = resume_on_pause,
                                       .back_label = TRANSLATABLE("Resume"),
                                       .hides_in_background = true};

static void pause_or_leave(App *app, Playing *playing) {
    if (run_is_over(&playing->play.run)) {
        playing_leave(playing, app);
        return;
    }
    PlayMenu *pause = memory_new(1, sizeof *pause);
    pause->playing = playing;
    menu_open(app, &pause->menu, &CREDITS_PAUSE);
}

void credits_play(App *app, Campaign *campaign) {
    PlayDef def = {
        .source.level = campaign->pack.credits.text, .campaign = campaign, .is_credits = true};
    if (def.source.level[0]) {
        playing_open(app, &def, pause_or_leave);
    }
}
