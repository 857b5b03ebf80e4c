// What each press does to a menu.
#include "setting_layout.h"

#include <limits.h>
#include <stdlib.h>

enum { SLIDER_STEP = 5, SLIDER_MARGIN = 8 };

const char *const CUE_SOUNDS[CUE_COUNT] = {
    [CUE_MOVE] = "menu.move", [CUE_CHOOSE] = "menu.choose", [CUE_ADJUST] = "menu.adjust",
    [CUE_BACK] = "menu.back", [CUE_REFUSE] = "menu.refuse",
};

// Every menu's feedback starts here.
static void cue(Menu *menu, App *app, MenuCue what) {
    menu->cue = what;
    menu->cue_age = 0;
    mixer_play(app->mixer, (Sound){CUE_SOUNDS[what], .gain = 1});
    if (what == CUE_REFUSE) {
        devices_rumble(app->devices, 0.3, 0.08);
    }
}

// The handler gets a copy, since it may rebuild the items.
static void call(Menu *menu, App *app, MenuHandler *handler) {
    MenuItem item = menu->count > 0 ? *menu_selected(menu) : (MenuItem){0};
    handler(menu, app, &item);
    if (app_top(app) == &menu->screen) {
        menu_rebuild(menu, app);
    }
}

static void set_setting(Menu *menu, App *app, const Param *setting, double value) {
    value = clamp(value, setting->min, setting->max);
    if (value != param_get(setting, &app->profile.settings)) {
        param_set(setting, &app->profile.settings, value);
        profile_save_settings(&app->profile);
        cue(menu, app, CUE_ADJUST);
        if (setting->offset == offsetof(Settings, controls.rumble)) {
            devices_rumble(app->devices, 1, 0.15);
        }
    }
}

// A slider stops at its ends; the others go round.
static void step_setting(Menu *menu, App *app, const Param *setting, int step) {
    double value = param_get(setting, &app->profile.settings);
    double choices = setting->max - setting->min + 1;
    set_setting(menu, app, setting,
                setting_is_slider(setting)
                    ? value + step * SLIDER_STEP
                    : setting->min + fmod(value - setting->min + step + choices, choices));
}

static void drag_slider(Menu *menu, App *app, int x) {
    const MenuItem *item = menu_selected(menu);
    Rect track = slider_track(item->box);
    double value =
        lerp(item->setting->min, item->setting->max, (double)(x - track.x) / track.width);
    set_setting(menu, app, item->setting, round(value / SLIDER_STEP) * SLIDER_STEP);
}

static void use(Menu *menu, App *app, MenuHandler *handler) {
    if (menu_selected(menu)->disabled) {
        cue(menu, app, CUE_REFUSE);
    } else if (handler) {
        cue(menu, app, CUE_CHOOSE);
        call(menu, app, handler);
    }
}

static void accept(Menu *menu, App *app) {
    const MenuItem *item = menu_selected(menu);
    if (!item->setting) {
        use(menu, app, item->choose);
    } else if (!setting_is_slider(item->setting)) {
        step_setting(menu, app, item->setting, 1);
    }
}

static int line_of(const Menu *menu, int index) {
    return menu->items[index].box.y;
}

// The neighbour in the same line, going round at its ends.
static int beside(const Menu *menu, int step) {
    int index = menu->selected;
    do {
        index = (index + step + menu->count) % menu->count;
    } while (line_of(menu, index) != line_of(menu, menu->selected));
    return index;
}

// The nearest item of the next line. In a menu of one line, up and down move along it.
static int above_or_below(const Menu *menu, int step) {
    int first = menu->selected;
    do {
        first = (first + step + menu->count) % menu->count;
    } while (first != menu->selected && line_of(menu, first) == line_of(menu, menu->selected));
    if (first == menu->selected) {
        return beside(menu, step);
    }
    int nearest = first, least = INT_MAX;
    for (int i = 0; i < menu->count; i++) {
        int distance =
            menu->items[i].current ? -1 : abs(menu->items[i].box.x - menu_selected(menu)->box.x);
        if (line_of(menu, i) == line_of(menu, first) && distance < least) {
            nearest = i;
            least = distance;
        }
    }
    return nearest;
}

void menu_move_to(Menu *menu, App *app, int index) {
    if (index == menu->selected) {
        return;
    }
    menu_select(menu, index);
    cue(menu, app, CUE_MOVE);
    if (menu_selected(menu)->reach) {
        call(menu, app, menu_selected(menu)->reach);
    }
}

// A held key stops at the end of the list, where a fresh press goes round.
static void move_to(Menu *menu, App *app, int index, int step, bool may_wrap) {
    if (may_wrap || (index - menu->selected) * step > 0) {
        menu_move_to(menu, app, index);
    }
}

static void move_across(Menu *menu, App *app, int step, bool repeated) {
    const Param *setting = menu_selected(menu)->setting;
    if (!setting) {
        move_to(menu, app, beside(menu, step), step, !repeated);
    } else if (setting_is_slider(setting) || !repeated) {
        step_setting(menu, app, setting, step);
    }
}

// Whether the pointer is on an item, which is then selected. Nothing scrolls away from under it.
static bool point_at(Menu *menu, App *app, SDL_Point at) {
    for (int i = 0; i < menu->count && rect_holds(menu->area, at.x, at.y); i++) {
        if (rect_holds(menu->items[i].box, at.x, at.y + menu->scroll)) {
            if (i != menu->selected) {
                menu->selected = i;
                cue(menu, app, CUE_MOVE);
            }
            return true;
        }
    }
    return false;
}

static void click(Menu *menu, App *app, SDL_Point at) {
    menu->dragging = false;
    if (!point_at(menu, app, at)) {
        return;
    }
    const MenuItem *item = menu_selected(menu);
    menu->dragging =
        setting_is_slider(item->setting) && at.x >= slider_track(item->box).x - SLIDER_MARGIN;
    if (menu->dragging) {
        drag_slider(menu, app, at.x);
    } else if (item->setting && abs(at.x - chooser_centre(item->box) + CHOOSER_ARM) < CHOOSER_ARM) {
        step_setting(menu, app, item->setting, -1);
    } else {
        accept(menu, app);
    }
}

static void press_items(Menu *menu, App *app, const Press *press) {
    bool backwards =
        press->menu == MENU_UP || press->menu == MENU_LEFT || press->menu == MENU_WHEEL_UP;
    int step = backwards ? -1 : 1;
    switch (press->menu) {
    case MENU_UP:
    case MENU_DOWN:
    case MENU_WHEEL_UP:
    case MENU_WHEEL_DOWN:
        menu->dragging = false;
        move_to(menu, app, above_or_below(menu, step), step, press->has_control);
        break;
    case MENU_LEFT:
    case MENU_RIGHT:
        move_across(menu, app, step, press->repeated);
        break;
    case MENU_ACCEPT:
        accept(menu, app);
        break;
    case MENU_ERASE:
        use(menu, app, menu_selected(menu)->erase);
        break;
    case MENU_POINT:
        menu->dragging = false;
        point_at(menu, app, press->at);
        break;
    case MENU_CLICK:
        click(menu, app, press->at);
        break;
    case MENU_DRAG:
        if (menu->dragging && setting_is_slider(menu_selected(menu)->setting)) {
            drag_slider(menu, app, press->at.x);
        }
        break;
    default:
        break;
    }
}

void menu_press(Screen *screen, App *app, const Press *press) {
    Menu *menu = (Menu *)screen;
    const MenuKind *kind = menu_kind(menu);
    if ((kind->press && kind->press(menu, app, press)) || menu->age < kind->input_delay) {
        return;
    }
    if (press->menu == MENU_BACK ||
        (press->menu == MENU_CLICK && rect_holds(BACK_BUTTON, press->at.x, press->at.y))) {
        cue(menu, app, CUE_BACK);
        call(menu, app, kind->back ? kind->back : menu_leave);
    } else if (menu->count > 0) {
        press_items(menu, app, press);
    }
}
