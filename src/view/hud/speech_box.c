#include "rowhopper/view/speech_box.h"

#include "rowhopper/base/translate.h"

enum {
    BOX_WIDTH = 440,
    BOX_TOP = 30,
    BOX_FOOT = CANVAS_HEIGHT - 8,
    MARGIN = 10,
    PORTRAIT = 48,
    TEXT_WIDTH = BOX_WIDTH - PORTRAIT - 3 * MARGIN
};
static const Colour NAME_COLOUR = 0xffffd45e, HINT_COLOUR = 0xffc9c4dd, BEHIND_FACE = 0xff6f7896;

// The words appear from left to right, a line at a time.
static void words_draw(Canvas *canvas, const Assets *assets, const SpeechBox *speech, Rect area,
                       LabelStyle style) {
    int lines = (area.height + LINE_HEIGHT - 1) / LINE_HEIGHT;
    for (int line = 0; line < lines; line++) {
        int width = (int)ceil(area.width * clamp(speech->share * lines - line, 0, 1));
        Canvas part =
            canvas_clipped(canvas, (Rect){area.x, area.y + line * LINE_HEIGHT, width, LINE_HEIGHT});
        label_draw(&part, assets, speech->words, area.x, area.y, style);
    }
}

static void portrait_draw(Canvas *canvas, const SpeechBox *speech, Rect place) {
    Canvas frame = canvas_clipped(canvas, place);
    canvas_fill(&frame, place, BEHIND_FACE);
    canvas_frame(canvas, rect_grown(place, 1), COLOUR_INK);
    int mouth = speech->share < 1 ? sprite_frame(speech->portrait, speech->seconds) : 0;
    sprite_draw_corner(&frame, speech->portrait, place.x, place.y, (SpriteStyle){.frame = mouth});
}

void speech_box_draw(Canvas *canvas, const Assets *assets, const SpeechBox *speech) {
    LabelStyle style = {.wrap = TEXT_WIDTH, .prompts = speech->prompts};
    Point size = label_measure(assets, speech->words, style);
    int height = most(PORTRAIT, size.y + 2 * LINE_HEIGHT) + 2 * MARGIN;
    Rect box = {(CANVAS_WIDTH - BOX_WIDTH) / 2, speech->is_low ? BOX_FOOT - height : BOX_TOP,
                BOX_WIDTH, height};
    sprite_draw_box(canvas, assets_sprite(assets, "ui.panel"), box, (SpriteStyle){0});
    if (speech->portrait) {
        portrait_draw(canvas, speech, (Rect){box.x + MARGIN, box.y + MARGIN, PORTRAIT, PORTRAIT});
    }
    int left = box.x + PORTRAIT + 2 * MARGIN, top = box.y + MARGIN - 2;
    label_draw(canvas, assets, speech->name, left, top,
               (LabelStyle){.colour = NAME_COLOUR, .verbatim = true});
    words_draw(canvas, assets, speech, (Rect){left, top + LINE_HEIGHT + 1, size.x, size.y}, style);
    if (speech->share == 1) {
        label_draw(canvas, assets, tr("{pause} Skip   {jump} Next"), box.x + box.width - MARGIN,
                   box.y + height - LINE_HEIGHT - 6,
                   (LabelStyle){HINT_COLOUR, .align = ALIGN_RIGHT, .prompts = speech->prompts});
    }
}
