// The usual look of a menu's items.
#include "setting_layout.h"

enum { PADDING = 20, BACKDROP_SPEED = 24 };
static const double STAGGER_SECONDS = 0.015, SLIDE_SECONDS = 0.22, CUE_SECONDS = 0.25;

static int text_top(Rect box) {
    return box.y + (box.height - LINE_HEIGHT + 1) / 2;
}

static void draw_slider(App *app, const Param *setting, double value, Rect box) {
    Rect track = slider_track(box);
    int filled = (int)(track.width * (value - setting->min) / (setting->max - setting->min));
    canvas_fill(&app->canvas, (Rect){track.x - 1, track.y - 1, track.width + 2, track.height + 2},
                COLOUR_INK);
    canvas_fill(&app->canvas, track, COLOUR_TRACK);
    canvas_fill(&app->canvas, (Rect){track.x, track.y, filled, track.height}, COLOUR_TEAL);
    Rect knob = {track.x + filled - 3, track.y - 3, 6, track.height + 6};
    canvas_fill(&app->canvas, knob, COLOUR_TEXT);
    canvas_frame(&app->canvas, knob, COLOUR_INK);
    draw_text(app, menu_text("%g%s", value, setting->unit).text, box.x + box.width - 12,
              text_top(box), COLOUR_TEXT, ALIGN_RIGHT);
}

static void draw_switch(App *app, bool on, Rect box) {
    Rect track = {box.x + box.width - 38, box.y + box.height / 2 - 6, 26, 12};
    canvas_fill(&app->canvas, track, on ? COLOUR_TEAL : COLOUR_TRACK);
    canvas_frame(&app->canvas, track, COLOUR_INK);
    Rect knob = {track.x + (on ? 14 : 0), track.y, 12, 12};
    canvas_fill(&app->canvas, knob, on ? COLOUR_TEXT : COLOUR_QUIET);
    canvas_frame(&app->canvas, knob, COLOUR_INK);
    draw_text(app, on ? tr("On") : tr("Off"), track.x - 7, text_top(box),
              on ? COLOUR_TEXT : COLOUR_QUIET, ALIGN_RIGHT);
}

static void draw_setting(App *app, const Param *setting, Rect box) {
    double value = param_get(setting, &app->profile.settings);
    if (setting_is_slider(setting)) {
        draw_slider(app, setting, value, box);
    } else if (setting->type == PARAM_FLAG) {
        draw_switch(app, value != 0, box);
    } else {
        int centre = chooser_centre(box);
        draw_icon(app, "ui.arrow_left", centre - CHOOSER_ARM, box.y + box.height / 2);
        draw_icon(app, "ui.arrow_right", centre + CHOOSER_ARM, box.y + box.height / 2);
        draw_text(app, name_text(param_text(setting, value).text).text, centre, text_top(box),
                  COLOUR_TEXT, ALIGN_CENTRE);
    }
}

static void paint_item(const Menu *menu, App *app, const MenuItem *item, Rect box) {
    bool selected = item == menu_selected(menu);
    Colour colour = item->disabled ? COLOUR_OFF : selected ? COLOUR_WHITE : COLOUR_TEXT;
    if (menu->align == ALIGN_CENTRE) {
        draw_fitted(app, item->label, box.x + box.width / 2, text_top(box), box.width,
                    (LabelStyle){colour, .align = ALIGN_CENTRE});
        return;
    }
    if (selected) {
        draw_icon(app, "ui.cursor", box.x + 11, box.y + box.height / 2);
    }
    int value_width = label_measure(app->assets, item->value, (LabelStyle){0}).x;
    draw_fitted(app, item->label, box.x + PADDING, text_top(box),
                box.width - value_width - 2 * PADDING, (LabelStyle){colour});
    draw_text(app, item->value, box.x + box.width - 12, text_top(box),
              selected ? COLOUR_TEXT : COLOUR_QUIET, ALIGN_RIGHT);
    if (item->setting) {
        draw_setting(app, item->setting, box);
    }
}

int menu_shake(const Menu *menu) {
    double left = menu->cue == CUE_REFUSE ? 1 - clamp(menu->cue_age / CUE_SECONDS, 0, 1) : 0;
    return (int)round(3 * left * sin(menu->cue_age * 60));
}

static void draw_highlight(const Menu *menu, App *app) {
    Box box = menu->highlight;
    Rect bar = {(int)round(box.left) + menu_shake(menu),
                (int)round(box.top - menu->scroll_shown) + 1, (int)round(box.right - box.left),
                (int)round(box.bottom - box.top) - 2};
    bool disabled = menu_selected(menu)->disabled;
    draw_slant(app, bar, disabled ? COLOUR_OFF : COLOUR_LIGHT_FUR);
    draw_slant(app, (Rect){bar.x + 3, bar.y, bar.width - 6, bar.height},
               disabled ? COLOUR_TRACK : COLOUR_FUR);
}

static void draw_scroll_bar(const Menu *menu, App *app) {
    Rect area = menu->area;
    int whole = area.height + menu_overflow(menu);
    Rect track = {area.x + area.width + 7, area.y, 2, area.height};
    canvas_fill(&app->canvas, track, COLOUR_TRACK);
    track.y += (int)(menu->scroll_shown * area.height / whole);
    track.height = area.height * area.height / whole + 1;
    canvas_fill(&app->canvas, track, COLOUR_GOLD);
}

static void draw_items(const Menu *menu, App *app) {
    Rect whole = app->canvas.clip;
    bool scrolls = menu_overflow(menu) > 0;
    if (scrolls) {
        draw_scroll_bar(menu, app);
        app->canvas.clip = (Rect){0, menu->area.y, CANVAS_WIDTH, menu->area.height};
    }
    if (menu_selected(menu)->box.height <= MENU_LINE + 4) { // a card shows its own selection
        draw_highlight(menu, app);
    }
    for (int i = 0, shown = 0; i < menu->count; i++) {
        const MenuItem *item = &menu->items[i];
        Rect box = item->box;
        box.y -= (int)round(menu->scroll_shown);
        if (rect_shared(box, app->canvas.clip).height > 0) {
            double delay = lesser(shown++ * STAGGER_SECONDS, 0.15);
            box.x -= (int)(10 * (1 - ease_out(menu->shown_age - delay, SLIDE_SECONDS)));
            box.x += i == menu->selected ? menu_shake(menu) : 0;
            (item->paint ? item->paint : paint_item)(menu, app, item, box);
        }
    }
    app->canvas.clip = whole;
}

static MenuText hint(App *app, MenuAction action, const char *what) {
    return menu_text("%s %s", prompt_text(devices_menu_prompt(app->devices, action)).text, what);
}

static void draw_footer(const Menu *menu, App *app) {
    const MenuItem *item = menu_selected(menu);
    const char *back = menu_kind(menu)->back_label;
    int top = FOOTER_TOP + 3;
    canvas_fill(&app->canvas, (Rect){0, FOOTER_TOP, CANVAS_WIDTH, CANVAS_HEIGHT}, COLOUR_INK);
    draw_text(app, hint(app, MENU_BACK, back ? tr(back) : tr("Back")).text, 8, top, COLOUR_QUIET,
              ALIGN_LEFT);
    if (!item) {
        return;
    }
    if (item->help) {
        draw_fitted(app, item->help, CENTRE_X, top, 440,
                    (LabelStyle){COLOUR_TEXT, .align = ALIGN_CENTRE});
    }
    MenuText use =
        item->setting ? hint(app, MENU_RIGHT, tr("Change")) : hint(app, MENU_ACCEPT, tr("Select"));
    draw_text(app, item->disabled ? "" : use.text, CANVAS_WIDTH - 8, top, COLOUR_QUIET,
              ALIGN_RIGHT);
}

void menu_draw_backdrop(Menu *menu, App *app) {
    if (menu->backdrop) {
        backdrop_draw(menu->backdrop, &app->canvas, app->seconds * BACKDROP_SPEED, app->seconds);
    } else {
        canvas_clear(&app->canvas, COLOUR_INK);
    }
}

void menu_draw(Screen *screen, App *app) {
    Menu *menu = (Menu *)screen;
    const MenuKind *kind = menu_kind(menu);
    if (!kind->screen.see_through) {
        (kind->scenery ? kind->scenery : menu_draw_backdrop)(menu, app);
    }
    if (app_covers(app, screen)) {
        return;
    }
    if (kind->hides_in_background && app->is_in_background) {
        draw_text(app, tr("Paused"), CANVAS_WIDTH - 8, FOOTER_TOP, COLOUR_QUIET, ALIGN_RIGHT);
        return;
    }
    if (kind->screen.see_through) {
        canvas_fill(&app->canvas, app->canvas.clip, COLOUR_VEIL);
    }
    if (kind->draw) {
        kind->draw(menu, app);
    }
    if (menu->count > 0) {
        draw_items(menu, app);
    }
    if (kind->draw_over) {
        kind->draw_over(menu, app);
    }
    if (!kind->no_footer) {
        draw_footer(menu, app);
    }
}
