#include "console.h"

#include "rowhopper/screens/menus.h"

static const double LONG_FRAME = 1.0 / 30;

static void frame(Console *console) {
    console->running = app_frame(console->app, LONG_FRAME);
}

void console_start(Console *console, const char *folder, Device device) {
    // The campaign lists only .tmx files, but a level is read by what it holds.
    scratch_write("campaign/1-1-first.tmx", LEVEL_TEXT);
    scratch_write("campaign/1-2-second.tmx", LEVEL_TEXT);
    scratch_write("campaign/2-1-last.tmx", LEVEL_TEXT);
    Path campaign = scratch_path("campaign");
    *console = (Console){.folder = scratch_path(folder), .device = device};
    console->app = sit_down_with((AppDef){console->folder.text, campaign.text});
    Error error;
    assert_true(title_open(console->app, &error));
    if (device == DEVICE_PAD) {
        pad_plug(&console->pad);
    }
    frame(console);
}

void console_stop(Console *console) {
    if (console->pad.joystick) {
        pad_unplug(&console->pad);
    }
    app_close(console->app);
    SDL_Quit();
}

void console_wait(Console *console, double seconds) {
    for (int left = (int)ceil(seconds / LONG_FRAME); left > 0; left--) {
        frame(console);
    }
}

void console_hold(Console *console, int code, bool down) {
    if (console->device == DEVICE_PAD) {
        pad_button(&console->pad, code, down);
    } else {
        hand_key((SDL_Scancode)code, down);
    }
    frame(console);
}

void console_tap(Console *console, int code) {
    console_hold(console, code, true);
    console_hold(console, code, false);
}

static const int CODES[][DEVICE_COUNT] = {
    [MENU_UP] = {SDL_SCANCODE_UP, SDL_CONTROLLER_BUTTON_DPAD_UP},
    [MENU_DOWN] = {SDL_SCANCODE_DOWN, SDL_CONTROLLER_BUTTON_DPAD_DOWN},
    [MENU_LEFT] = {SDL_SCANCODE_LEFT, SDL_CONTROLLER_BUTTON_DPAD_LEFT},
    [MENU_RIGHT] = {SDL_SCANCODE_RIGHT, SDL_CONTROLLER_BUTTON_DPAD_RIGHT},
    [MENU_ACCEPT] = {SDL_SCANCODE_RETURN, SDL_CONTROLLER_BUTTON_A},
    [MENU_BACK] = {SDL_SCANCODE_ESCAPE, SDL_CONTROLLER_BUTTON_B},
    [MENU_ERASE] = {SDL_SCANCODE_DELETE, SDL_CONTROLLER_BUTTON_X},
};

void console_menu(Console *console, MenuAction action) {
    console_tap(console, CODES[action][console->device]);
}

static const Menu *top_menu(const Console *console) {
    const Screen *top = app_top(console->app);
    assert_true(top && top->kind->press == menu_press);
    return (const Menu *)top;
}

const MenuItem *console_item(const Console *console, const char *label) {
    const Menu *menu = top_menu(console);
    for (int i = 0; i < menu->count; i++) {
        if (strcmp(menu->items[i].label, label) == 0) {
            return &menu->items[i];
        }
    }
    return NULL;
}

static Rect box_of(const Console *console, const char *label) {
    const MenuItem *item = console_item(console, label);
    if (!item) {
        fail_msg("the %s screen has no \"%s\"", screen_name(console->app), label);
    }
    return item ? item->box : (Rect){0};
}

void console_select(Console *console, const char *label) {
    for (int presses = 0; presses < 50; presses++) {
        Rect to = box_of(console, label), at = menu_selected(top_menu(console))->box;
        if (to.x == at.x && to.y == at.y) {
            return;
        }
        console_menu(console, to.y != at.y  ? (to.y < at.y ? MENU_UP : MENU_DOWN)
                              : to.x < at.x ? MENU_LEFT
                                            : MENU_RIGHT);
    }
    fail_msg("\"%s\" cannot be reached", label);
}

void console_choose(Console *console, const char *label) {
    console_select(console, label);
    console_menu(console, MENU_ACCEPT);
}

void console_click(Console *console, const char *label, double across) {
    Rect box = box_of(console, label);
    int x = box.x + (int)(box.width * across),
        y = box.y + box.height / 2 - top_menu(console)->scroll;
    click_at(console->app, x, y);
}

void console_finish_level(Console *console, int jump) {
    assert_screen(console, "playing");
    const PlayStatus *status = playing_status((const Playing *)app_top(console->app));
    console_hold(console, CODES[MENU_RIGHT][console->device], true);
    console_wait(console, 0.5);
    assert_false(status->play->world.finished); // a step is in his way
    console_tap(console, jump);
    console_wait(console, 1);
    console_hold(console, CODES[MENU_RIGHT][console->device], false);
    assert_true(status->play->world.finished);
    console_wait(console, 1.8);
    assert_screen(console, "results");
}

const char *console_notices(const Console *console) {
    static char all[sizeof(Notices)];
    const Notices *notices = &console->app->notices;
    all[0] = '\0';
    for (int i = 0; i < notices->count; i++) {
        SDL_strlcat(all, notices->items[i].text, sizeof all);
    }
    return all;
}
