#include "style.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"

#include <stdio.h>
#include <string.h>

double ease_out(double age, double seconds) {
    double left = 1 - clamp(age / seconds, 0, 1);
    return 1 - left * left * left;
}

void draw_text(App *app, const char *text, int x, int y, Colour colour, Align align) {
    label_draw(&app->canvas, app->assets, text, x, y,
               (LabelStyle){colour, COLOUR_INK, align, .prompts = app_prompts(app)});
}

FittedText fitted_text(App *app, const char *text, int width, LabelStyle style) {
    FittedText fitted;
    char *cut = fitted.text;
    style.verbatim = true;
    snprintf(cut, sizeof fitted.text - 3, "%s", text);
    text_make_printable(cut);
    size_t length = strlen(cut);
    while (length > 0 && label_measure(app->assets, cut, style).x > width) {
        do {
            length--;
        } while (length > 0 && (cut[length] & 0xc0) == 0x80);
        memcpy(cut + length, "...", 4);
    }
    return fitted;
}

void draw_fitted(App *app, const char *text, int x, int y, int width, LabelStyle style) {
    style.verbatim = true;
    style.outline = COLOUR_INK;
    label_draw(&app->canvas, app->assets, fitted_text(app, text, width, style).text, x, y, style);
}

void draw_paragraph(App *app, const char *text, Rect box, Colour colour) {
    LabelStyle style = {colour, COLOUR_INK, ALIGN_CENTRE, .wrap = box.width, .verbatim = true};
    int spare = box.height - label_measure(app->assets, text, style).y;
    label_draw(&app->canvas, app->assets, text, box.x + box.width / 2, box.y + spare / 2, style);
}

void draw_slant(App *app, Rect box, Colour colour) {
    for (int line = 0; line < box.height; line++) {
        int lean = line / 2 - box.height / 4;
        canvas_fill(&app->canvas, (Rect){box.x + lean, box.y + line, box.width, 1}, colour);
    }
}

void draw_panel(App *app, Rect box) {
    canvas_fill(&app->canvas, (Rect){box.x + 4, box.y + box.height, box.width - 4, 3}, COLOUR_VEIL);
    sprite_draw_box(&app->canvas, assets_sprite(app->assets, "ui.panel"), box, (SpriteStyle){0});
}

void draw_heading(const Menu *menu, App *app, const char *heading, int y) {
    enum { WIDEST = 440, HEIGHT = 26 };
    LabelStyle style = {COLOUR_TEXT, .align = ALIGN_CENTRE, .scale = 2, .verbatim = true};
    int text_width = (int)lesser(label_measure(app->assets, heading, style).x, WIDEST);
    int half = text_width / 2 + (int)(26 * ease_out(menu->shown_age, 0.3));
    draw_slant(app, (Rect){CENTRE_X - half - 2, y - 1, half * 2 + 4, HEIGHT + 3}, COLOUR_INK);
    draw_slant(app, (Rect){CENTRE_X - half, y, half * 2, HEIGHT}, COLOUR_TEAL);
    draw_slant(app, (Rect){CENTRE_X - half + 5, y, half * 2 - 10, HEIGHT}, COLOUR_DEEP_TEAL);
    draw_fitted(app, heading, CENTRE_X, y, WIDEST, style);
}

void draw_titled_panel(const Menu *menu, App *app, Rect box, const char *heading) {
    draw_panel(app, box);
    draw_heading(menu, app, heading, box.y - 13);
}

void draw_icon(App *app, const char *sprite, int centre_x, int centre_y) {
    const Sprite *icon = assets_sprite(app->assets, sprite);
    if (icon) {
        sprite_draw_corner(&app->canvas, icon, centre_x - icon->width / 2,
                           centre_y - icon->height / 2,
                           (SpriteStyle){sprite_frame(icon, app->seconds)});
    }
}

void draw_fox(App *app, const char *sprite, int x, int feet_y, SpriteStyle style) {
    const Sprite *fox = assets_sprite(app->assets, sprite);
    if (fox) {
        style.frame = sprite_frame(fox, app->seconds);
        sprite_draw(&app->canvas, fox, x, feet_y, style);
    }
}

void draw_gems(App *app, unsigned gems, int count, int left, int centre_y) {
    for (int gem = 0; gem < count; gem++) {
        draw_icon(app, gems >> gem & 1 ? "ui.gem" : "ui.gem_empty", left + 8 + gem * 16, centre_y);
    }
}

void draw_confetti(App *app, double age) {
    static const Colour COLOURS[] = {COLOUR_GOLD, COLOUR_TEAL, COLOUR_LIGHT_FUR, COLOUR_TEXT};
    Random random = {1};
    for (int i = 0; i < 120; i++) {
        double turn = age * random_between(&random, 3, 7) + i;
        double x = random_between(&random, 0, CANVAS_WIDTH) + 10 * sin(turn / 2);
        double y = age * random_between(&random, 70, 130);
        y -= random_between(&random, 4, 260);
        Rect scrap = {(int)x, (int)lesser(y, CANVAS_HEIGHT), 3, 1 + (int)(3 * fabs(cos(turn)))};
        canvas_fill(&app->canvas, scrap, COLOURS[i % COUNT_OF(COLOURS)]);
    }
}
