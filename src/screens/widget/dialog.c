#include "dialog.h"

#include "style.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdio.h>

enum { WIDTH = 300, MARGIN = 20 };

static MENU_HANDLER(answer) {
    Dialog *dialog = (Dialog *)menu;
    app_pop(app);
    if (dialog->answers[menu->selected]) {
        dialog->answers[menu->selected](dialog->owner, app, item);
    }
}

// The layout waits until the dialog is shown, when all its answers have been added.
static void shown(Screen *screen, App *app) {
    Dialog *dialog = (Dialog *)screen;
    Menu *menu = &dialog->menu;
    assert(menu->count <= MAX_ANSWERS);
    LabelStyle style = {.wrap = WIDTH - 2 * MARGIN, .verbatim = true};
    int text_height = label_measure(app->assets, dialog->text, style).y + 14;
    int height = MARGIN + text_height + menu->count * MENU_LINE + 12;
    int top = (FOOTER_TOP - height) / 2;
    dialog->panel = (Rect){CENTRE_X - WIDTH / 2, top, WIDTH, height};
    dialog->text_box = (Rect){dialog->panel.x + MARGIN, top + MARGIN - 2, style.wrap, text_height};
    menu->area =
        (Rect){dialog->text_box.x, top + MARGIN + text_height, style.wrap, menu->count * MENU_LINE};
    for (int i = 0; i < menu->count; i++) {
        MenuItem *item = &menu->items[i];
        item->box = (Rect){menu->area.x, menu->area.y + i * MENU_LINE, style.wrap, MENU_LINE};
        dialog->answers[i] = item->choose;
        item->choose = answer;
    }
    menu_shown(screen, app);
}

static void draw(Menu *menu, App *app) {
    Dialog *dialog = (Dialog *)menu;
    draw_titled_panel(menu, app, dialog->panel, dialog->heading);
    draw_paragraph(app, dialog->text, dialog->text_box, COLOUR_QUIET);
}

static const MenuKind DIALOG = {MENU_SCREEN("dialog", true, shown), .draw = draw};

Menu *dialog_start(App *app, Dialog *dialog, const char *heading, const char *text) {
    dialog->owner = &dialog->menu;
    snprintf(dialog->heading, sizeof dialog->heading, "%s", heading);
    snprintf(dialog->text, sizeof dialog->text, "%s", text);
    menu_open(app, &dialog->menu, &DIALOG);
    return &dialog->menu;
}

Menu *dialog_open(App *app, Menu *owner, const char *heading, const char *text) {
    Dialog *dialog = memory_new(1, sizeof *dialog);
    dialog_start(app, dialog, heading, text);
    dialog->owner = owner;
    return &dialog->menu;
}
