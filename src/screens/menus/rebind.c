#include "rebind.h"

#include "rowhopper/base/memory.h"

static const Rect PANEL = {CENTRE_X - 140, 100, 280, 132};
static const double WAIT_SECONDS = 6;

typedef struct {
    Menu menu;
    BindingSlot slot;
    bool has_caught; // and is asking what to do about a conflict
    Control caught;
    bool has_mouse; // until then there are no items, since no key could reach them
} Rebind;

bool slot_control(const App *app, BindingSlot slot, Control *control) {
    const Binding *binding = &app->profile.settings.bindings.of[slot.device][slot.action];
    *control = (Control){slot.device, binding->codes[slot.index]};
    return slot.index < binding->count;
}

static bool slot_can_change(const App *app, BindingSlot slot, Control *old) {
    return slot_control(app, slot, old) && !control_always_pauses(*old);
}

void slot_clear(App *app, BindingSlot slot) {
    Control old;
    if (slot_can_change(app, slot, &old)) {
        bindings_remove(&app->profile.settings.bindings, slot.action, old);
        profile_save_settings(&app->profile);
    }
}

MenuText actions_text(Actions actions) {
    MenuText list = {""};
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (actions_have(actions, action)) {
            list = menu_text("%s%s%s", list.text, list.text[0] ? ", " : "", action_label(action));
        }
    }
    return list;
}

static Actions conflicts_of(const Rebind *rebind, const App *app) {
    return bindings_conflicts(&app->profile.settings.bindings, rebind->slot.action, rebind->caught);
}

static MENU_HANDLER(bind) {
    Rebind *rebind = (Rebind *)menu;
    Control old;
    int index = slot_can_change(app, rebind->slot, &old) ? rebind->slot.index : MAX_BINDINGS;
    bindings_put(&app->profile.settings.bindings, rebind->slot.action, index, rebind->caught);
    profile_save_settings(&app->profile);
    app_pop(app);
}

static MENU_HANDLER(bind_alone) {
    Rebind *rebind = (Rebind *)menu;
    Actions others = conflicts_of(rebind, app);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (actions_have(others, action)) {
            bindings_remove(&app->profile.settings.bindings, action, rebind->caught);
        }
    }
    bind(menu, app, item);
}

static MENU_HANDLER(clear) {
    slot_clear(app, ((Rebind *)menu)->slot);
    app_pop(app);
}

static void build(Menu *menu, App *app) {
    Rebind *rebind = (Rebind *)menu;
    Control old;
    menu->area = (Rect){PANEL.x + 20, PANEL.y + 60, PANEL.width - 40, 3 * MENU_LINE};
    if (rebind->has_caught) {
        menu_add(menu,
                 menu_text(tr_format("Use it only for %s"), action_label(rebind->slot.action)).text,
                 bind_alone);
        menu_add(menu, tr("Let it do both"), bind);
        menu_add(menu, tr("Cancel"), menu_leave);
        return;
    }
    if (!rebind->has_mouse) {
        return;
    }
    menu->area.y += MENU_LINE;
    menu_add(menu, tr("Cancel"), menu_leave);
    menu_add(menu, tr("Clear this binding"), clear)->disabled =
        !slot_can_change(app, rebind->slot, &old);
}

// Every press of the device is caught, so its way out is Escape or Start, or to wait.
static bool press(Menu *menu, App *app, const Press *press) {
    Rebind *rebind = (Rebind *)menu;
    if (press->menu >= MENU_POINT && !rebind->has_mouse && !rebind->has_caught) {
        rebind->has_mouse = true;
        menu_shown(&menu->screen, app);
        return true;
    }
    if (rebind->has_caught || press->control.device != rebind->slot.device ||
        !(press->has_control || press->repeated)) {
        return false;
    }
    if (control_always_pauses(press->control)) {
        app_pop(app);
    } else if (!press->repeated) {
        rebind->caught = press->control;
        rebind->has_caught = conflicts_of(rebind, app) != 0;
        if (!rebind->has_caught) {
            bind(menu, app, NULL);
            return true;
        }
        devices_flush(app->devices);
        menu->selected = 0;
        menu_shown(&menu->screen, app);
    }
    return true;
}

static void update(Menu *menu, App *app, double seconds) {
    (void)seconds;
    if (!((Rebind *)menu)->has_caught && menu->age > WAIT_SECONDS) {
        app_pop(app);
    }
}

static void draw(Menu *menu, App *app) {
    Rebind *rebind = (Rebind *)menu;
    Rect panel = PANEL;
    panel.height -= menu->count == 0 ? 2 * MENU_LINE + 8 : 0;
    draw_titled_panel(menu, app, panel, action_label(rebind->slot.action));
    if (rebind->has_caught) {
        MenuText cap = prompt_text(control_prompt(rebind->caught));
        draw_text(app, menu_text(tr_format("%s already does"), cap.text).text, CENTRE_X,
                  PANEL.y + 23, COLOUR_TEXT, ALIGN_CENTRE);
        draw_fitted(app, actions_text(conflicts_of(rebind, app)).text, CENTRE_X, PANEL.y + 39,
                    menu->area.width, (LabelStyle){COLOUR_WARNING, .align = ALIGN_CENTRE});
        return;
    }
    bool is_pad = rebind->slot.device == DEVICE_PAD;
    draw_text(app, is_pad ? tr("Press a button, or flick a stick") : tr("Press a key"), CENTRE_X,
              PANEL.y + 24, COLOUR_GOLD, ALIGN_CENTRE);
    draw_text(app, is_pad ? tr("{glyph.start} cancels") : tr("{key:Esc} cancels"), CENTRE_X,
              PANEL.y + 42, COLOUR_QUIET, ALIGN_CENTRE);
    Rect fuse = {menu->area.x, PANEL.y + 65, menu->area.width, 3};
    canvas_fill(&app->canvas, fuse, COLOUR_TRACK);
    fuse.width = (int)(fuse.width * clamp(1 - menu->age / WAIT_SECONDS, 0, 1));
    canvas_fill(&app->canvas, fuse, COLOUR_TEAL);
}

static const MenuKind REBIND = {MENU_OVER("rebind"), build,          .draw = draw,
                                .update = update,    .press = press, .no_footer = true};

void rebind_open(App *app, BindingSlot slot) {
    Rebind *rebind = memory_new(1, sizeof *rebind);
    rebind->slot = slot;
    menu_open(app, &rebind->menu, &REBIND);
}
