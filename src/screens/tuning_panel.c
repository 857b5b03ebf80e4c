#include "rowhopper/screens/tools.h"

#include "rowhopper/game/tuning_save.h"
#include "rowhopper/platform/paths.h"

#include <stdio.h>

enum {
    WIDTH = 224,
    LEFT = CANVAS_WIDTH - WIDTH - 4,
    TOP = 40,
    INSET = 8,
    INNER = WIDTH - 2 * INSET,
    ROWS_TOP = TOP + 24,
    BAR_LEFT = LEFT + 104,
    BAR_WIDTH = 64,
    FOOT_LINES = 3,
};
static const Colour CHANGED = 0xffffd45e, QUIET = 0xffa9a4c4, ACCENT = 0xff3fe0d0;

static ParamList params_of(const TuningPanel *panel) {
    return tuning_section(panel->section).params;
}

static const Param *chosen(const TuningPanel *panel) {
    return &params_of(panel).items[panel->row];
}

// ---- Changing ----

// A round number near a twentieth of the default, so that steps suit 0.05 and 150 alike.
static double step_of(const Param *param) {
    if (param->type != PARAM_NUMBER) {
        return 1;
    }
    double size = param->fallback != 0 ? fabs(param->fallback) : (param->max - param->min) / 5;
    double decade = pow(10, floor(log10(size / 20)));
    return size / 20 >= 5 * decade ? 5 * decade : decade;
}

static void set_value(TuningPanel *panel, App *app, double value) {
    const Param *param = chosen(panel);
    value = clamp(round(value * 1e6) / 1e6, param->min, param->max); // 0.3, not 0.30000000000000004
    panel->unsaved |= value != param_get(param, &app->tuning);
    param_set(param, &app->tuning, value);
}

static void nudge(TuningPanel *panel, App *app, int steps) {
    const Param *param = chosen(panel);
    set_value(panel, app, param_get(param, &app->tuning) + steps * step_of(param));
}

static void turn_section(TuningPanel *panel, int by) {
    int count = tuning_section_count();
    panel->section = (panel->section + by + count) % count;
    panel->row = 0;
}

static void move_row(TuningPanel *panel, int by) {
    panel->row += by;
    if (panel->row < 0) {
        turn_section(panel, -1);
        panel->row = params_of(panel).count - 1;
    } else if (panel->row == params_of(panel).count) {
        turn_section(panel, 1);
    }
}

static void save(TuningPanel *panel, App *app) {
    Error error;
    Path before = app->tuning_file;
    if (!tuning_save(&app->tuning, &app->tuning_file, paths_shipped("data").text,
                     app->profile.folder.text, &error)) {
        app_complain(app, &error);
        return;
    }
    panel->unsaved = false;
    watch_file(&app->tuning_watch, app->tuning_file.text); // our own save is not news
    app_report_trouble(app, TROUBLE_TUNING, &(Report){0});
    if (strcmp(before.text, app->tuning_file.text) == 0) {
        app_notice(app, "Saved %s", app->tuning_file.text);
    } else {
        app_notice(app, "Saved. Next time, play with --tuning %s", app->tuning_file.text);
    }
}

static void take_key(TuningPanel *panel, App *app, SDL_Keysym key) {
    SDL_Scancode code = key.scancode;
    bool shift = key.mod & KMOD_SHIFT;
    if (code == SDL_SCANCODE_TAB) {
        turn_section(panel, shift ? -1 : 1);
    } else if (code == SDL_SCANCODE_LEFTBRACKET || code == SDL_SCANCODE_PAGEUP) {
        move_row(panel, -1);
    } else if (code == SDL_SCANCODE_RIGHTBRACKET || code == SDL_SCANCODE_PAGEDOWN) {
        move_row(panel, 1);
    } else if (code == SDL_SCANCODE_MINUS || code == SDL_SCANCODE_KP_MINUS) {
        nudge(panel, app, shift ? -10 : -1);
    } else if (code == SDL_SCANCODE_EQUALS || code == SDL_SCANCODE_KP_PLUS) {
        nudge(panel, app, shift ? 10 : 1);
    } else if (code == SDL_SCANCODE_BACKSPACE) {
        set_value(panel, app, chosen(panel)->fallback);
    } else if (code == SDL_SCANCODE_RETURN || code == SDL_SCANCODE_KP_ENTER) {
        save(panel, app);
    }
}

// Ranges are far wider than what plays well, so a bar ends at three times the default.
static double bar_end(const Param *param) {
    bool has_scale = param->type == PARAM_NUMBER && param->fallback > param->min;
    return has_scale ? lesser(param->max, 3 * param->fallback) : param->max;
}

static void drag_to(TuningPanel *panel, App *app, int x) {
    const Param *param = chosen(panel);
    double value =
        lerp(param->min, bar_end(param), clamp((double)(x - BAR_LEFT) / BAR_WIDTH, 0, 1));
    set_value(panel, app, round(value / step_of(param)) * step_of(param));
}

static void take_click(TuningPanel *panel, App *app, int x, int y) {
    int count = params_of(panel).count;
    if (rect_holds((Rect){LEFT, TOP, WIDTH, ROWS_TOP - TOP}, x, y)) {
        turn_section(panel, x < LEFT + WIDTH / 2 ? -1 : 1);
    } else if (rect_holds((Rect){LEFT, ROWS_TOP, WIDTH, count * LINE_HEIGHT}, x, y)) {
        panel->row = (y - ROWS_TOP) / LINE_HEIGHT;
        panel->dragging = x >= BAR_LEFT && x <= BAR_LEFT + BAR_WIDTH;
        if (panel->dragging) {
            drag_to(panel, app, x);
        }
    }
}

void tuning_panel_event(TuningPanel *panel, App *app, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN) {
        take_key(panel, app, event->key.keysym);
    } else if (event->type == SDL_MOUSEBUTTONDOWN && event->button.button == SDL_BUTTON_LEFT) {
        take_click(panel, app, event->button.x, event->button.y);
    } else if (event->type == SDL_MOUSEMOTION) {
        panel->dragging &= (event->motion.state & SDL_BUTTON_LMASK) != 0;
        if (panel->dragging) {
            drag_to(panel, app, event->motion.x);
        }
    } else if (event->type == SDL_MOUSEWHEEL) {
        nudge(panel, app, sign_of(event->wheel.y));
    }
}

// ---- Drawing ----

static int bar_at(const Param *param, double value) {
    return (int)(BAR_WIDTH * clamp((value - param->min) / (bar_end(param) - param->min), 0, 1));
}

static void draw_row(App *app, const Param *param, int y, bool is_chosen) {
    Canvas *canvas = &app->canvas;
    double value = param_get(param, &app->tuning);
    Colour colour = value != param->fallback ? CHANGED : COLOUR_WHITE;
    if (is_chosen) {
        canvas_fill(canvas, (Rect){LEFT + 4, y, WIDTH - 8, LINE_HEIGHT},
                    colour_faded(ACCENT, 0.25));
    }
    label_draw(canvas, app->assets, param->key, LEFT + INSET, y, (LabelStyle){.colour = colour});
    canvas_fill(canvas, (Rect){BAR_LEFT, y + 5, BAR_WIDTH, 3}, colour_faded(QUIET, 0.35));
    canvas_fill(canvas, (Rect){BAR_LEFT, y + 5, bar_at(param, value), 3}, ACCENT);
    canvas_fill(canvas, (Rect){BAR_LEFT + bar_at(param, param->fallback), y + 3, 1, 7}, QUIET);
    label_draw(canvas, app->assets, param_text(param, value).text, LEFT + WIDTH - INSET, y,
               (LabelStyle){.colour = colour, .align = ALIGN_RIGHT});
}

// Keys go by their place, so the caps show what this keyboard has printed there.
static Prompt cap(SDL_Scancode key) {
    return control_prompt((Control){DEVICE_KEYBOARD, (int)key});
}

static void draw_foot(const TuningPanel *panel, App *app, int y) {
    char keys[320];
    snprintf(keys, sizeof keys,
             "{key:%s}{key:%s} choose  {key:%s}{key:%s} change\n"
             "{key:Tab} section  {key:Bksp} default\n{key:Enter} save%s",
             cap(SDL_SCANCODE_LEFTBRACKET).label, cap(SDL_SCANCODE_RIGHTBRACKET).label,
             cap(SDL_SCANCODE_MINUS).label, cap(SDL_SCANCODE_EQUALS).label,
             panel->unsaved ? "  (not saved yet)" : "");
    label_draw(&app->canvas, app->assets, keys, LEFT + INSET, y, (LabelStyle){.colour = QUIET});
}

void tuning_panel_draw(const TuningPanel *panel, App *app) {
    ParamList params = params_of(panel);
    const Param *param = chosen(panel);
    char help[512];
    snprintf(help, sizeof help, "%s\n%s; default %s", param->help, param_range_text(param).text,
             param_text(param, param->fallback).text);
    LabelStyle help_style = {.wrap = INNER, .verbatim = true};
    int help_top = ROWS_TOP + params.count * LINE_HEIGHT + 6;
    int foot_top = help_top + label_measure(app->assets, help, help_style).y + 6;
    Rect box = {LEFT, TOP, WIDTH, foot_top + FOOT_LINES * LINE_HEIGHT + INSET - TOP};
    sprite_draw_box(&app->canvas, assets_sprite(app->assets, "ui.panel"), box, (SpriteStyle){0});

    char title[96];
    snprintf(title, sizeof title, "<  [%s]  %d/%d  >", tuning_section(panel->section).name,
             panel->section + 1, tuning_section_count());
    label_draw(&app->canvas, app->assets, title, LEFT + WIDTH / 2, TOP + 7,
               (LabelStyle){.colour = ACCENT, .align = ALIGN_CENTRE});
    for (int i = 0; i < params.count; i++) {
        draw_row(app, &params.items[i], ROWS_TOP + i * LINE_HEIGHT, i == panel->row);
    }
    label_draw(&app->canvas, app->assets, help, LEFT + INSET, help_top, help_style);
    draw_foot(panel, app, foot_top);
}
