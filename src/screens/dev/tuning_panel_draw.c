#include "tuning_panel_layout.h"

#include <stdio.h>

static const Colour CHANGED = 0xffffd45e, QUIET = 0xffa9a4c4, ACCENT = 0xff3fe0d0;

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
    const char *unsaved = panel->unsaved ? tr("  (not saved yet)") : "";
    if (panel->by_pad) {
        snprintf(
            keys, sizeof keys,
            tr_format("{glyph.dpup}{glyph.dpdown} choose  {glyph.dpleft}{glyph.dpright} change\n"
                      "Right stick: section  {glyph.rightstick} default\n{glyph.leftstick} save%s"),
            unsaved);
    } else {
        snprintf(keys, sizeof keys,
                 tr_format("{key:%s}{key:%s} choose  {key:%s}{key:%s} change\n"
                           "{key:Tab} section  {key:Bksp} default\n{key:Enter} save%s"),
                 cap(SDL_SCANCODE_LEFTBRACKET).label, cap(SDL_SCANCODE_RIGHTBRACKET).label,
                 cap(SDL_SCANCODE_MINUS).label, cap(SDL_SCANCODE_EQUALS).label, unsaved);
    }
    label_draw(&app->canvas, app->assets, keys, LEFT + INSET, y,
               (LabelStyle){.colour = QUIET, .prompts = app_prompts(app)});
}

void tuning_panel_draw(const TuningPanel *panel, App *app) {
    ParamList params = params_of(panel);
    const Param *param = chosen(panel);
    char help[512];
    snprintf(help, sizeof help, tr_format("%s\n%s; default %s"), tr(param->help),
             param_range_text(param).text, param_text(param, param->fallback).text);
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
