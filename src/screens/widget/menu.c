// A menu's items, and its life as a screen.
#include "menu.h"

#include "menu_text.h"
#include "rowhopper/base/memory.h"

#include <stdio.h>
#include <stdlib.h>

static const double GLIDE_RATE = 28; // a second

void menu_open(App *app, Menu *menu, const MenuKind *kind) {
    menu->screen.kind = &kind->screen;
    menu->line_height = MENU_LINE;
    app_push(app, &menu->screen);
}

MenuItem *menu_add(Menu *menu, const char *label, MenuHandler *choose) {
    Rect box = {menu->area.x, menu->area.y, menu->area.width, menu->line_height};
    if (menu->count > 0) {
        Rect last = menu->items[menu->count - 1].box;
        box.y = last.y + last.height;
    }
    MenuItem *item = APPEND(menu->items, menu->count);
    *item = (MenuItem){.box = box, .choose = choose};
    snprintf(item->label, sizeof item->label, "%s", label);
    return item;
}

MenuItem *menu_add_setting(Menu *menu, const Param *setting) {
    MenuItem *item = menu_add(menu, name_text(setting->key).text, NULL);
    item->setting = setting;
    item->help = tr(setting->help);
    return item;
}

void menu_join(Menu *menu, int count) {
    MenuItem *first = &menu->items[menu->count - count];
    Rect line = first->box;
    for (int i = 0; i < count; i++) {
        first[i].box =
            (Rect){line.x + line.width * i / count, line.y, line.width / count, line.height};
    }
}

const MenuItem *menu_selected(const Menu *menu) {
    return menu->count > 0 ? &menu->items[menu->selected] : NULL;
}

int menu_overflow(const Menu *menu) {
    Rect last = menu->count > 0 ? menu->items[menu->count - 1].box : menu->area;
    return (int)greater(last.y + last.height - menu->area.y - menu->area.height, 0);
}

void menu_select(Menu *menu, int index) {
    menu->selected = (int)greater(lesser(index, menu->count - 1), 0);
    const MenuItem *item = menu_selected(menu);
    if (item) {
        // With a line to spare, to show that there is more.
        int top = item->box.y - menu->area.y, height = item->box.height;
        double scroll = clamp(menu->scroll, top + 2 * height - menu->area.height, top - height);
        menu->scroll = (int)clamp(scroll, 0, menu_overflow(menu));
    }
}

void menu_rebuild(Menu *menu, App *app) {
    if (menu_kind(menu)->build) {
        menu->count = 0;
        menu_kind(menu)->build(menu, app);
    }
    menu_select(menu, menu->selected);
}

MENU_HANDLER(menu_leave) {
    app_pop(app);
}

void menu_set_backdrop(Menu *menu, App *app, const char *theme) {
    Error error;
    Backdrop *backdrop = backdrop_new(app->assets, theme, &error);
    if (!backdrop) {
        app_complain(app, &error);
        return;
    }
    if (menu->backdrop) {
        backdrop_free(menu->backdrop);
    }
    menu->backdrop = backdrop;
}

static void glide(Menu *menu, double share) {
    const MenuItem *item = menu_selected(menu);
    if (item) {
        Box *box = &menu->highlight;
        *box = (Box){lerp(box->left, item->box.x, share),
                     lerp(box->bottom, item->box.y + item->box.height, share),
                     lerp(box->right, item->box.x + item->box.width, share),
                     lerp(box->top, item->box.y, share)};
    }
    menu->scroll_shown = lerp(menu->scroll_shown, menu->scroll, share);
}

void menu_shown(Screen *screen, App *app) {
    Menu *menu = (Menu *)screen;
    menu->shown_age = 0;
    menu->dragging = false;
    menu_rebuild(menu, app);
    glide(menu, 1);
}

void menu_update(Screen *screen, App *app, double seconds) {
    Menu *menu = (Menu *)screen;
    menu->age += seconds;
    menu->shown_age += seconds;
    menu->cue_age += seconds;
    glide(menu, 1 - exp(-GLIDE_RATE * seconds));
    if (menu_kind(menu)->update && app_top(app) == screen) {
        menu_kind(menu)->update(menu, app, seconds);
    }
}

void menu_event(Screen *screen, App *app, const SDL_Event *event) {
    bool is_first_drop = event->type == SDL_DROPFILE && app_top(app) == screen;
    if (is_first_drop && menu_kind((Menu *)screen)->drop) {
        menu_kind((Menu *)screen)->drop(app, event->drop.file);
    }
}

void menu_closed(Screen *screen, App *app) {
    (void)app;
    Menu *menu = (Menu *)screen;
    if (menu_kind(menu)->closed) {
        menu_kind(menu)->closed(menu);
    }
    if (menu->backdrop) {
        backdrop_free(menu->backdrop);
    }
    free(menu->items);
}
