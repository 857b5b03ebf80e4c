#include "menu_driver.h"

#include "rowhopper/screens/menus.h"

static const double LONG_FRAME = 1.0 / 30;

static void frame(MenuDriver *driver) {
    driver->running = app_frame(driver->app, LONG_FRAME);
}

void driver_start(MenuDriver *driver, const char *folder, Device device) {
    // A level is read by what it holds, whatever its ending.
    scratch_write("campaign/1-1-first.tmx", LEVEL_TEXT);
    scratch_write("campaign/1-2-second.tmx", LEVEL_TEXT);
    scratch_write("campaign/2-1-last.tmx", LEVEL_TEXT);
    Path campaign = scratch_path("campaign");
    *driver = (MenuDriver){.folder = scratch_path(folder), .device = device};
    driver->app = open_app_with((AppDef){driver->folder.text, campaign.text});
    Error error;
    assert_true(title_open(driver->app, &error));
    if (device == DEVICE_PAD) {
        pad_plug(&driver->pad);
    }
    frame(driver);
}

void driver_stop(MenuDriver *driver) {
    if (driver->pad.joystick) {
        pad_unplug(&driver->pad);
    }
    app_close(driver->app);
    SDL_Quit();
}

void driver_wait(MenuDriver *driver, double seconds) {
    for (int left = (int)ceil(seconds / LONG_FRAME); left > 0; left--) {
        frame(driver);
    }
}

void driver_hold(MenuDriver *driver, int code, bool down) {
    if (driver->device == DEVICE_PAD) {
        pad_button(&driver->pad, code, down);
    } else {
        hand_key((SDL_Scancode)code, down);
    }
    frame(driver);
}

void driver_tap(MenuDriver *driver, int code) {
    driver_hold(driver, code, true);
    driver_hold(driver, code, false);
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

void driver_menu(MenuDriver *driver, MenuAction action) {
    driver_tap(driver, CODES[action][driver->device]);
}

void driver_drop(MenuDriver *driver, const char *path) {
    SDL_PushEvent(&(SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(path)}});
    // NOLINTNEXTLINE(clang-analyzer-unix.Malloc): whoever takes the event frees its text
    frame(driver);
}

static const Menu *top_menu(const MenuDriver *driver) {
    const Screen *top = app_top(driver->app);
    assert_true(top && top->kind->press == menu_press);
    return (const Menu *)top;
}

const MenuItem *driver_item(const MenuDriver *driver, const char *label) {
    const Menu *menu = top_menu(driver);
    for (int i = 0; i < menu->count; i++) {
        if (strcmp(menu->items[i].label, label) == 0) {
            return &menu->items[i];
        }
    }
    return NULL;
}

static Rect box_of(const MenuDriver *driver, const char *label) {
    const MenuItem *item = driver_item(driver, label);
    if (!item) {
        fail_msg("the %s screen has no \"%s\"", screen_name(driver->app), label);
    }
    return item ? item->box : (Rect){0};
}

void driver_select(MenuDriver *driver, const char *label) {
    for (int presses = 0; presses < 50; presses++) {
        Rect to = box_of(driver, label), at = menu_selected(top_menu(driver))->box;
        if (to.x == at.x && to.y == at.y) {
            return;
        }
        bool is_road = strcmp(screen_name(driver->app), "levels") == 0; // its stops are one line
        driver_menu(driver, to.y != at.y && !is_road ? (to.y < at.y ? MENU_UP : MENU_DOWN)
                            : to.x < at.x            ? MENU_LEFT
                                                     : MENU_RIGHT);
    }
    fail_msg("\"%s\" cannot be reached", label);
}

void driver_choose(MenuDriver *driver, const char *label) {
    driver_select(driver, label);
    driver_menu(driver, MENU_ACCEPT);
}

void driver_click(MenuDriver *driver, const char *label, double across) {
    Rect box = box_of(driver, label);
    int x = box.x + (int)(box.width * across),
        y = box.y + box.height / 2 - top_menu(driver)->scroll;
    click_at(driver->app, x, y);
}

void driver_finish_level(MenuDriver *driver, int jump) {
    assert_screen(driver, "playing");
    const Playing *playing = (const Playing *)app_top(driver->app);
    driver_hold(driver, CODES[MENU_RIGHT][driver->device], true);
    driver_wait(driver, 0.5);
    assert_false(playing->play.run.level.world.finished); // a step is in his way
    driver_tap(driver, jump);
    driver_wait(driver, 1);
    driver_hold(driver, CODES[MENU_RIGHT][driver->device], false);
    assert_true(playing->play.run.level.world.finished);
    driver_wait(driver, 1.8);
    assert_screen(driver, "results");
}

const char *driver_notices(const MenuDriver *driver) {
    static char all[sizeof(Notices)];
    const Notices *notices = &driver->app->notices;
    all[0] = '\0';
    for (int i = 0; i < notices->count; i++) {
        SDL_strlcat(all, notices->items[i].text, sizeof all);
    }
    return all;
}
