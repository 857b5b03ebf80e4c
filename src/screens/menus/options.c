// A tab for each section of the settings.
#include "screens/widget/style.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/screens/menus.h"

static const Rect PANEL = {CENTRE_X - 200, 44, 400, 268};

typedef struct {
    Menu menu;
    SettingsSection section;
} OptionsMenu;

static MENU_HANDLER(show_section) {
    ((OptionsMenu *)menu)->section = (SettingsSection)item->tag;
}

static MENU_HANDLER(enter_section) {
    show_section(menu, app, item);
    menu->selected = SECTION_COUNT;
}

static void paint_tab(const Menu *menu, App *app, const MenuItem *item, Rect box) {
    if (item->current && item != menu_selected(menu)) {
        draw_slant(app, (Rect){box.x, box.y + 1, box.width, box.height - 2}, COLOUR_DEEP_TEAL);
    }
    bool is_lit = item->current || item == menu_selected(menu);
    draw_text(app, item->label, box.x + box.width / 2, box.y + 4,
              is_lit ? COLOUR_WHITE : COLOUR_QUIET, ALIGN_CENTRE);
}

static MENU_HANDLER(open_bindings) {
    bindings_open(app, (Device)item->tag);
}

static void add_devices(Menu *menu, App *app) {
    static const char *const LAYOUTS[] = {TRANSLATABLE("Default"), TRANSLATABLE("Classic"),
                                          TRANSLATABLE("Custom")};
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        MenuItem *item =
            menu_add(menu, device == DEVICE_PAD ? tr("Gamepad") : tr("Keyboard"), open_bindings);
        const char *layout = tr(LAYOUTS[bindings_layout(&app->profile.settings.bindings, device)]);
        SDL_snprintf(item->value, sizeof item->value, "%s {ui.arrow_right}", layout);
        item->tag = device;
        item->help = device == DEVICE_PAD
                         ? tr("Choose what each button does")
                         : tr("Choose what each key does, or take the classic layout");
    }
}

static void build(Menu *menu, App *app) {
    SettingsSection open = ((OptionsMenu *)menu)->section;
    menu->area = (Rect){PANEL.x + 18, PANEL.y + 24, PANEL.width - 36, PANEL.height - 36};
    for (SettingsSection section = 0; section < SECTION_COUNT; section++) {
        MenuItem *tab =
            menu_add(menu, name_text(settings_section_name(section)).text, enter_section);
        tab->tag = section;
        tab->current = section == open;
        tab->reach = show_section;
        tab->paint = paint_tab;
    }
    menu_join(menu, SECTION_COUNT);
    if (open == SECTION_CONTROLS) {
        add_devices(menu, app);
    }
    ParamList settings = settings_params(open);
    for (int i = 0; i < settings.count; i++) {
        menu_add_setting(menu, &settings.items[i]);
    }
    for (int i = SECTION_COUNT; i < menu->count; i++) {
        menu->items[i].box.y += 10;
    }
}

// What the player should know about this tab, at the foot of the panel.
static MenuText section_note(App *app, SettingsSection section) {
    const char *pad = devices_pad_name(app->devices);
    const char *why_silent = mixer_why_silent(app->mixer);
    switch (section) {
    case SECTION_CONTROLS:
        return pad ? menu_text(tr_format("Gamepad: %.50s"), pad)
                   : menu_text(
                         tr_format("No gamepad is plugged in. One can be added at any time."));
    case SECTION_VIDEO:
        return menu_text(tr_format("The display refreshes %g times a second."),
                         window_refresh_rate(app->window));
    case SECTION_AUDIO:
        return why_silent
                   ? menu_text(tr_format("No sound: no audio device would open. %.57s"), why_silent)
                   : (MenuText){""};
    case SECTION_ASSISTS:
        return settings_are_assisted(&app->profile.settings)
                   ? menu_text(tr_format(
                         "Assists are on: times are marked, and kept in their own table."))
                   : menu_text(tr_format(
                         "Play your way. The first four put your times in their own table."));
    default:
        return (MenuText){""};
    }
}

static void draw(Menu *menu, App *app) {
    Rect area = menu->area;
    int note_top = PANEL.y + PANEL.height - 44;
    draw_titled_panel(menu, app, PANEL, tr("Options"));
    canvas_fill(&app->canvas, (Rect){area.x, area.y + MENU_LINE + 4, area.width, 1}, COLOUR_TRACK);
    draw_paragraph(app, section_note(app, ((OptionsMenu *)menu)->section).text,
                   (Rect){area.x, note_top, area.width, 40}, COLOUR_QUIET);
}

// The shoulder buttons and Tab turn the page from anywhere on it.
static bool press(Menu *menu, App *app, const Press *press) {
    int code = press->has_control ? press->control.code : -1;
    int step = press->control.device == DEVICE_PAD
                   ? (code == SDL_CONTROLLER_BUTTON_RIGHTSHOULDER) -
                         (code == SDL_CONTROLLER_BUTTON_LEFTSHOULDER)
                   : code == SDL_SCANCODE_TAB;
    if (step != 0) {
        OptionsMenu *options = (OptionsMenu *)menu;
        options->section = (options->section + SECTION_COUNT + step) % SECTION_COUNT;
        menu->selected = options->section;
        menu_rebuild(menu, app);
    }
    return step != 0;
}

static const MenuKind OPTIONS = {MENU_OVER("options"), build, .draw = draw, .press = press};

void options_open(App *app) {
    OptionsMenu *options = memory_new(1, sizeof *options);
    menu_open(app, &options->menu, &OPTIONS);
}
