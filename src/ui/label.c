#include "rowhopper/ui/label.h"

#include <stdio.h>
#include <string.h>

enum { LETTER_GAP = 1, KEY_PADDING = 4, KEY_LABEL_RISE = 1 };

typedef struct {
    const Assets *assets;
    const Font *font;
    LabelStyle style;
} TextLayout;

// A letter, a sprite, or a key cap with its label.
typedef struct {
    const char *end;
    int width; // at scale 1, with the gap after it
    int letter;
    const Sprite *sprite;
    Glyph glyph;
} TextItem;

static int plain_width(const Font *font, const char *text) {
    int width = 0;
    while (*text) {
        width += font->letters[font_next_letter(&text)].width + LETTER_GAP;
    }
    return width - LETTER_GAP;
}

static bool glyph_named(const TextLayout *layout, const char *name, Glyph *glyph) {
    Prompts prompts = layout->style.prompts;
    if (strncmp(name, "key:", 4) == 0) {
        snprintf(glyph->label, sizeof glyph->label, "%s", name + 4);
        return true;
    }
    if (prompts.find && prompts.find(prompts.context, name, glyph)) {
        return true;
    }
    snprintf(glyph->sprite, sizeof glyph->sprite, "%s", name);
    return assets_sprite(layout->assets, name) != NULL;
}

static bool picture_at(const TextLayout *layout, const char *text, TextItem *item) {
    char name[40];
    int length = 0;
    if (layout->style.verbatim || text[0] != '{' ||
        sscanf(text, "{%39[^}\n]}%n", name, &length) != 1 || length == 0 ||
        !glyph_named(layout, name, &item->glyph)) {
        return false;
    }
    item->end = text + length;
    item->sprite = assets_sprite(layout->assets, item->glyph.sprite);
    if (item->sprite) {
        item->glyph.label[0] = '\0';
        item->width = item->sprite->width + LETTER_GAP;
    } else {
        int label_width = plain_width(layout->font, item->glyph.label);
        item->sprite = assets_sprite(layout->assets, "glyph.key");
        item->width = most(label_width + 2 * KEY_PADDING, LINE_HEIGHT) + LETTER_GAP;
    }
    return item->sprite != NULL;
}

static TextItem item_at(const TextLayout *layout, const char *text) {
    TextItem item = {0};
    if (!picture_at(layout, text, &item)) {
        item.end = text;
        item.letter = font_next_letter(&item.end);
        item.width = layout->font->letters[item.letter].width + LETTER_GAP;
    }
    return item;
}

typedef struct {
    const char *start, *end;
    const char *next; // the line after; NULL at the last
    int width;
} TextLine;

// Breaks at the last space that fits, or failing that inside the word.
static TextLine line_at(const TextLayout *layout, const char *text) {
    int room = layout->style.wrap / layout->style.scale + LETTER_GAP;
    TextLine line = {text, text}, at_space = {0};
    while (*line.end && *line.end != '\n') {
        TextItem item = item_at(layout, line.end);
        if (*line.end == ' ') {
            at_space = (TextLine){text, line.end, item.end, line.width};
        } else if (layout->style.wrap > 0 && line.width > 0 && line.width + item.width > room) {
            line.next = line.end;
            return at_space.next ? at_space : line;
        }
        line.end = item.end;
        line.width += item.width;
    }
    line.next = *line.end ? line.end + 1 : NULL;
    return line;
}

// `outline` is 0 for the letter itself, or the thickness of a line to draw round it.
static int letter_draw(Canvas *canvas, const Font *font, int letter, Point at, int scale,
                       Colour colour, int outline) {
    Rect source = font->letters[letter];
    image_draw(canvas, font->sheet, source,
               (Rect){at.x, at.y, source.width * scale, source.height * scale},
               (Ink){.tint = COLOUR_WHITE,
                     .outline = outline,
                     .multiplier = colour,
                     .fade = colour ? 0 : 256});
    return (source.width + LETTER_GAP) * scale;
}

static void picture_draw(Canvas *canvas, const TextLayout *layout, const TextItem *item, Point at) {
    int scale = layout->style.scale, width = item->width - LETTER_GAP;
    double opacity = colour_alpha(layout->style.colour) / 255.0;
    SpriteStyle style = {.fade = 1 - opacity, .scale = scale};
    if (!item->glyph.label[0]) {
        int rise = (item->sprite->height - LINE_HEIGHT) / 2 * scale;
        sprite_draw_corner(canvas, item->sprite, at.x, at.y - rise, style);
        return;
    }
    sprite_draw_box(canvas, item->sprite, (Rect){at.x, at.y, width * scale, LINE_HEIGHT * scale},
                    style);
    at.x += (width - plain_width(layout->font, item->glyph.label)) / 2 * scale;
    at.y -= KEY_LABEL_RISE * scale;
    for (const char *label = item->glyph.label; *label;) {
        at.x += letter_draw(canvas, layout->font, font_next_letter(&label), at, scale,
                            colour_faded(COLOUR_INK, opacity), 0);
    }
}

static void line_draw(Canvas *canvas, const TextLayout *layout, TextLine line, Point at) {
    LabelStyle style = layout->style;
    for (const char *text = line.start; text < line.end;) {
        TextItem item = item_at(layout, text);
        if (item.sprite) {
            picture_draw(canvas, layout, &item, at);
        } else {
            // An outline reaches only into the gap, so it never covers the letter before.
            if (style.outline) {
                letter_draw(canvas, layout->font, item.letter, at, style.scale, style.outline,
                            style.scale);
            }
            letter_draw(canvas, layout->font, item.letter, at, style.scale, style.colour, 0);
        }
        at.x += item.width * style.scale;
        text = item.end;
    }
}

Point label_draw(Canvas *canvas, const Assets *assets, const char *text, int x, int y,
                 LabelStyle style) {
    style.scale = most(style.scale, 1);
    style.colour = style.colour ? style.colour : COLOUR_WHITE;
    TextLayout layout = {assets, assets_font(assets), style};
    Point size = {0};
    while (text) {
        TextLine line = line_at(&layout, text);
        int width = most(line.width - LETTER_GAP, 0) * style.scale;
        if (canvas) {
            line_draw(canvas, &layout, line, (Point){x - width * (int)style.align / 2, y + size.y});
        }
        size = (Point){most(size.x, width), size.y + LINE_HEIGHT * style.scale};
        text = line.next;
    }
    return size;
}

Point label_measure(const Assets *assets, const char *text, LabelStyle style) {
    return label_draw(NULL, assets, text, 0, 0, style);
}
