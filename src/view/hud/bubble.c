#include "bubble.h"

enum {
    BUBBLE_WRAP = 200,
    BUBBLE_PADDING = 6,
    BUBBLE_RISE = 84,
    LEADER_SPACING = 5,
    LEADER_GAP = 8,
    BUBBLE_MARGIN = 6,
    TAIL = 4
};
static const Colour BUBBLE_CREAM = 0xfffff4d6;

Rect bubble_draw(Canvas *canvas, const Assets *assets, Prompts prompts, const char *words,
                 Point tip, double shown) {
    LabelStyle style = {colour_faded(COLOUR_INK, shown), .align = ALIGN_CENTRE, .wrap = BUBBLE_WRAP,
                        .prompts = prompts};
    Point text = label_measure(assets, words, style);
    int sign_top = tip.y;
    tip.y -= nearest_pixel(BUBBLE_RISE - 6 * (1 - shown));
    Rect box = {.width = text.x + 2 * BUBBLE_PADDING + 2,
                .height = text.y + 2 * BUBBLE_PADDING - 2};
    box.x =
        most(least(tip.x - box.width / 2, CANVAS_WIDTH - BUBBLE_MARGIN - box.width), BUBBLE_MARGIN);
    box.y = most(tip.y - box.height, BUBBLE_MARGIN);
    sprite_draw_box(canvas, assets_sprite(assets, "ui.bubble"), box,
                    (SpriteStyle){.fade = 1 - shown});
    tip.x = least(most(tip.x, box.x + 2 * TAIL), box.x + box.width - 2 * TAIL);
    for (int i = 0; i <= TAIL + 1; i++) {
        int half = least(TAIL + 1 - i, TAIL), y = box.y + box.height - 2 + i;
        if (i > 0) {
            canvas_fill(canvas, (Rect){tip.x - half, y, 2 * half + 1, 1}, style.colour);
        }
        canvas_fill(canvas, (Rect){tip.x - half + 1, y, 2 * half - 1, 1},
                    colour_faded(BUBBLE_CREAM, shown));
    }
    for (int y = box.y + box.height + TAIL + 2; y < sign_top - LEADER_GAP; y += LEADER_SPACING) {
        if (rect_holds(canvas->clip, tip.x, y) &&
            pixel_tag(*canvas_at(canvas, tip.x, y)) != TAG_HERO) {
            canvas_fill(canvas, (Rect){tip.x, y, 1, 2}, colour_faded(BUBBLE_CREAM, shown));
            canvas_dot(canvas, tip.x, y + 2, style.colour);
        }
    }
    label_draw(canvas, assets, words, box.x + box.width / 2, box.y + BUBBLE_PADDING - 2, style);
    box.height += TAIL;
    return box;
}
