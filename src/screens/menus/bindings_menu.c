// A line of slots for each action of one device.
#include "rebind.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/screens/menus.h"
#include "screens/widget/dialog.h"

static const Rect PANEL = {CENTRE_X - 240, 22, 480, 312};
enum { NAME_WIDTH = 108, SLOT_HEIGHT = 17 };
static const Colour COLOUR_CONFLICT = 0xff9c1640;

typedef struct {
    Menu menu;
    Device device;
} BindingsMenu;

static BindingSlot slot_of(const Menu *menu, const MenuItem *item) {
    return (BindingSlot){((const BindingsMenu *)menu)->device, (Action)(item->tag / MAX_BINDINGS),
                         item->tag % MAX_BINDINGS};
}

static Actions slot_conflicts(const App *app, BindingSlot slot) {
    Control control;
    return slot_control(app, slot, &control)
               ? bindings_conflicts(&app->profile.settings.bindings, slot.action, control)
               : 0;
}

static bool is_missing(const App *app, BindingSlot slot) {
    return app->profile.settings.bindings.of[slot.device][slot.action].count == 0 &&
           slot.action != ACTION_SCREENSHOT;
}

static MENU_HANDLER(change) {
    rebind_open(app, slot_of(menu, item));
}

static MENU_HANDLER(clear) {
    slot_clear(app, slot_of(menu, item));
}

static void paint_slot(const Menu *menu, App *app, const MenuItem *item, Rect box) {
    BindingSlot slot = slot_of(menu, item);
    int centre = box.x + box.width / 2;
    if (slot.index == 0) {
        draw_text(app, action_label(slot.action), PANEL.x + 24, box.y + 2,
                  is_missing(app, slot) ? COLOUR_WARNING : COLOUR_TEXT, ALIGN_LEFT);
    }
    Control control;
    if (!slot_control(app, slot, &control)) {
        bool selected = item == menu_selected(menu);
        draw_text(app, selected ? "+" : "-", centre, box.y + 2,
                  selected ? COLOUR_WHITE : COLOUR_TRACK, ALIGN_CENTRE);
        return;
    }
    MenuText cap = prompt_text(control_prompt(control));
    if (slot_conflicts(app, slot)) {
        int half = label_measure(app->assets, cap.text, (LabelStyle){0}).x / 2 + 10;
        draw_slant(app, (Rect){centre - half, box.y + 1, half * 2, box.height - 2},
                   COLOUR_CONFLICT);
        cap = menu_text("! %s !", cap.text);
    }
    draw_text(app, cap.text, centre, box.y + 2, COLOUR_WHITE, ALIGN_CENTRE);
}

static MENU_HANDLER(reset) {
    bindings_reset(&app->profile.settings.bindings, ((BindingsMenu *)menu)->device,
                   (Layout)item->tag);
    profile_save_settings(&app->profile);
}

static MENU_HANDLER(ask_reset) {
    Device device = ((BindingsMenu *)menu)->device;
    if (bindings_layout(&app->profile.settings.bindings, device) != LAYOUT_CUSTOM) {
        reset(menu, app, item);
        return;
    }
    Menu *dialog =
        dialog_open(app, menu, item->label, tr("This replaces the bindings you have made."));
    menu_add(dialog, tr("Keep mine"), NULL);
    menu_add(dialog, tr("Replace them"), reset)->tag = item->tag;
}

static void add_reset(Menu *menu, const char *label, Layout layout, const char *help) {
    MenuItem *item = menu_add(menu, label, ask_reset);
    item->tag = layout;
    item->help = help;
    item->box.y += 4;
}

static void build(Menu *menu, App *app) {
    (void)app;
    menu->area = (Rect){PANEL.x + 16, PANEL.y + 22, PANEL.width - 32, PANEL.height - 30};
    menu->line_height = SLOT_HEIGHT;
    menu->align = ALIGN_CENTRE;
    for (int tag = 0; tag < ACTION_COUNT * MAX_BINDINGS; tag++) {
        MenuItem *item = menu_add(menu, action_label((Action)(tag / MAX_BINDINGS)), change);
        item->tag = tag;
        item->erase = clear;
        item->paint = paint_slot;
        item->box.x += NAME_WIDTH;
        item->box.width -= NAME_WIDTH;
        if (tag % MAX_BINDINGS == MAX_BINDINGS - 1) {
            menu_join(menu, MAX_BINDINGS);
        }
    }
    add_reset(menu, tr("Reset to default"), LAYOUT_DEFAULT, NULL);
    if (((BindingsMenu *)menu)->device == DEVICE_KEYBOARD) {
        add_reset(menu, tr("Classic layout"), LAYOUT_CLASSIC,
                  tr("Up or W jumps, Down or S slides, Q and E hop"));
        menu_join(menu, 2);
    }
}

static void draw_advice(Menu *menu, App *app) {
    BindingSlot slot = slot_of(menu, menu_selected(menu));
    Actions conflicts = slot_conflicts(app, slot);
    Control control;
    MenuText advice = {""};
    if (conflicts) {
        advice = menu_text(tr_format("This also does: %s"), actions_text(conflicts).text);
    } else if (is_missing(app, slot)) {
        advice = menu_text(tr_format("Nothing does \"%s\""), action_label(slot.action));
    } else if (slot_control(app, slot, &control)) {
        advice = control_always_pauses(control)
                     ? menu_text(tr_format("This one always pauses"))
                     : menu_text(tr_format("%s clears it"),
                                 prompt_text(devices_menu_prompt(app->devices, MENU_ERASE)).text);
    }
    draw_text(app, advice.text, CENTRE_X, PANEL.y + PANEL.height - 24,
              conflicts || is_missing(app, slot) ? COLOUR_WARNING : COLOUR_QUIET, ALIGN_CENTRE);
}

static void draw(Menu *menu, App *app) {
    bool is_pad = ((BindingsMenu *)menu)->device == DEVICE_PAD;
    draw_titled_panel(menu, app, PANEL, is_pad ? tr("Gamepad") : tr("Keyboard"));
    for (int line = 0; line < ACTION_COUNT; line += 2) {
        Rect stripe = {PANEL.x + 14, menu->area.y + line * SLOT_HEIGHT, PANEL.width - 28,
                       SLOT_HEIGHT};
        canvas_fill(&app->canvas, stripe, 0x14ffffff);
    }
    if (menu_selected(menu)->erase) {
        draw_advice(menu, app);
    }
}

static const MenuKind BINDINGS = {MENU_OVER("bindings"), build, .draw = draw};

void bindings_open(App *app, Device device) {
    BindingsMenu *bindings = memory_new(1, sizeof *bindings);
    bindings->device = device;
    menu_open(app, &bindings->menu, &BINDINGS);
}
