#include "rowhopper/ui/label.h"

#include "rowhopper/assets/font.h"

#include <stdio.h>
#include <string.h>

enum { LETTER_GAP = 1, KEY_PADDING = 4, KEY_LABEL_RISE = 1 };

typedef struct {
    const Assets *assets;
    const Font *font;
    LabelStyle style;
} Setter;

// A letter, a sprite, or a key cap with its label.
typedef struct {
    const char *end;
    int width; // at scale 1, with the gap after it
    int letter;
    const Sprite *sprite;
    Glyph glyph;
} Piece;

static int plain_width(const Font *font, const char *text) {
    int width = 0;
    while (*text) {
        width += font->letters[font_next_letter(&text)].width + LETTER_GAP;
    }
    return width - LETTER_GAP;
}

static bool glyph_named(const Setter *setter, const char *name, Glyph *glyph) {
    Prompts prompts = setter->style.prompts;
    if (strncmp(name, "key:", 4) == 0) {
        snprintf(glyph->label, sizeof glyph->label, "%s", name + 4);
        return true;
    }
    if (prompts.find && prompts.find(prompts.context, name, glyph)) {
        return true;
    }
    snprintf(glyph->sprite, sizeof glyph->sprite, "%s", name);
    return assets_sprite(setter->assets, name) != NULL;
}

static bool picture_at(const Setter *setter, const char *text, Piece *piece) {
    char name[40];
    int length = 0;
    if (setter->style.verbatim || text[0] != '{' ||
        sscanf(text, "{%39[^}\n]}%n", name, &length) != 1 || length == 0 ||
        !glyph_named(setter, name, &piece->glyph)) {
        return false;
    }
    piece->end = text + length;
    piece->sprite = assets_sprite(setter->assets, piece->glyph.sprite);
    if (piece->sprite) {
        piece->glyph.label[0] = '\0';
        piece->width = piece->sprite->width + LETTER_GAP;
    } else {
        int label_width = plain_width(setter->font, piece->glyph.label);
        piece->sprite = assets_sprite(setter->assets, "glyph.key");
        piece->width = most(label_width + 2 * KEY_PADDING, LINE_HEIGHT) + LETTER_GAP;
    }
    return piece->sprite != NULL;
}

static Piece piece_at(const Setter *setter, const char *text) {
    Piece piece = {0};
    if (!picture_at(setter, text, &piece)) {
        piece.end = text;
        piece.letter = font_next_letter(&piece.end);
        piece.width = setter->font->letters[piece.letter].width + LETTER_GAP;
    }
    return piece;
}

typedef struct {
    const char *start, *end;
    const char *next; // the line after; NULL at the last
    int width;
} Line;

// Breaks at the last space that fits, or failing that inside the word.
static Line line_at(const Setter *setter, const char *text) {
    int room = setter->style.wrap / setter->style.scale + LETTER_GAP;
    Line line = {text, text}, at_space = {0};
    while (*line.end && *line.end != '\n') {
        Piece piece = piece_at(setter, line.end);
        if (*line.end == ' ') {
            at_space = (Line){text, line.end, piece.end, line.width};
        } else if (setter->style.wrap > 0 && line.width > 0 && line.width + piece.width > room) {
            line.next = line.end;
            return at_space.next ? at_space : line;
        }
        line.end = piece.end;
        line.width += piece.width;
    }
    line.next = *line.end ? line.end + 1 : NULL;
    return line;
}

static int letter_draw(Canvas *canvas, const Font *font, int letter, Point at, int scale,
                       Colour colour) {
    Rect source = font->letters[letter];
    int alpha = pixel_alpha(colour);
    image_draw(canvas, font->sheet, source,
               (Rect){at.x, at.y, source.width * scale, source.height * scale},
               (Ink){.tint = pixel_with_alpha(colour, 255), .fade = 256 - alpha - (alpha >> 7)});
    return (source.width + LETTER_GAP) * scale;
}

static void picture_draw(Canvas *canvas, const Setter *setter, const Piece *piece, Point at) {
    int scale = setter->style.scale, width = piece->width - LETTER_GAP;
    double opacity = pixel_alpha(setter->style.colour) / 255.0;
    SpriteStyle style = {.fade = 1 - opacity, .scale = scale};
    if (!piece->glyph.label[0]) {
        int rise = (piece->sprite->height - LINE_HEIGHT) / 2 * scale;
        sprite_draw_corner(canvas, piece->sprite, at.x, at.y - rise, style);
        return;
    }
    sprite_draw_box(canvas, piece->sprite, (Rect){at.x, at.y, width * scale, LINE_HEIGHT * scale},
                    style);
    at.x += (width - plain_width(setter->font, piece->glyph.label)) / 2 * scale;
    at.y -= KEY_LABEL_RISE * scale;
    for (const char *label = piece->glyph.label; *label;) {
        at.x += letter_draw(canvas, setter->font, font_next_letter(&label), at, scale,
                            colour_faded(COLOUR_INK, opacity));
    }
}

static void outline_draw(Canvas *canvas, const Setter *setter, int letter, Point at) {
    int scale = setter->style.scale;
    for (int i = 0; i < 9; i++) {
        Point beside = {at.x + (i % 3 - 1) * scale, at.y + (i / 3 - 1) * scale};
        if (beside.x != at.x || beside.y != at.y) {
            letter_draw(canvas, setter->font, letter, beside, scale, setter->style.outline);
        }
    }
}

static void line_draw(Canvas *canvas, const Setter *setter, Line line, Point at) {
    LabelStyle style = setter->style;
    for (const char *text = line.start; text < line.end;) {
        Piece piece = piece_at(setter, text);
        if (piece.sprite) {
            picture_draw(canvas, setter, &piece, at);
        } else {
            // An outline reaches only into the gap, so it never covers the letter before.
            if (style.outline) {
                outline_draw(canvas, setter, piece.letter, at);
            }
            letter_draw(canvas, setter->font, piece.letter, at, style.scale, style.colour);
        }
        at.x += piece.width * style.scale;
        text = piece.end;
    }
}

Point label_draw(Canvas *canvas, const Assets *assets, const char *text, int x, int y,
                 LabelStyle style) {
    style.scale = most(style.scale, 1);
    style.colour = style.colour ? style.colour : COLOUR_WHITE;
    Setter setter = {assets, assets_font(assets), style};
    Point size = {0};
    while (text) {
        Line line = line_at(&setter, text);
        int width = most(line.width - LETTER_GAP, 0) * style.scale;
        if (canvas) {
            line_draw(canvas, &setter, line, (Point){x - width * (int)style.align / 2, y + size.y});
        }
        size = (Point){most(size.x, width), size.y + LINE_HEIGHT * style.scale};
        text = line.next;
    }
    return size;
}

Point label_measure(const Assets *assets, const char *text, LabelStyle style) {
    return label_draw(NULL, assets, text, 0, 0, style);
}
