#include "row_cues.h"

const Colour ROW_COLOURS[ROW_COUNT] = {0xff4884ff, 0xffffeca0, 0xff48dc50};

enum { STRIP_MARGIN = 3, STRIP_INSET = 4, STRIP_HEM = 110, STRIP_PIECE = 112, PLAIN_DECK = 110 };
enum { LIT_REACH = 4, UNLIT_REACH = 2, BADGE_STEP = 3, BADGE_WIDTH = 12, BADGE_HEIGHT = 9 };
static const Colour BADGE_UNLIT = 0xffa0a8bc;
static const double BADGE_OPACITY = 0.85;
static const double HAZE_BY_DISTANCE[ROW_COUNT] = {0, 0.17, 0.42};
static const int ROW_COLOUR_IN_HAZE[ROW_COUNT] = {90, 150, 0}; // of 256

Colour row_colour_at(double depth) {
    int behind = (int)clamp(depth, ROW_BACK, ROW_MIDDLE);
    return colour_mix(ROW_COLOURS[behind], ROW_COLOURS[behind + 1],
                      (int)(256 * clamp(depth - behind, 0, 1)));
}

// High contrast pushes each row the way that its art already leans: the middle is the lightest.
Colour haze_at(const StageArt *art, Row row, bool high_contrast) {
    const Theme *theme = art->style->theme;
    if (high_contrast && art_has_depth(art)) {
        const Colour tints[ROW_COUNT] = {colour_faded(theme->shadow, 0.5),
                                         colour_faded(COLOUR_WHITE, 0.2), 0};
        return tints[row];
    }
    return colour_faded(colour_mix(theme->haze, ROW_COLOURS[row], ROW_COLOUR_IN_HAZE[row]),
                        HAZE_BY_DISTANCE[most((int)art->nearest - (int)row, 0)]);
}

Colour floor_strip_seams(Colour deck, int y) {
    (void)y;
    return colour_with_alpha(COLOUR_INK,
                             least(3 * most(PLAIN_DECK - colour_brightness(deck), 0), 200));
}

// The strip leaves a margin bare, so that the deck's own material still shows.
Colour floor_strip_pixel(const Theme *theme, Row row, Colour deck, int along, int to_back) {
    if (to_back < STRIP_MARGIN || to_back >= ROW_RISE - STRIP_MARGIN) {
        return deck;
    }
    Colour floor =
        image_pixel(theme->tops, wrapped(along, theme->tops->width), (int)row * ROW_RISE + to_back);
    if (to_back == STRIP_MARGIN) {
        return colour_mix(floor, theme->shadow, STRIP_HEM);
    }
    return deck ? colour_tinted(floor, floor_strip_seams(deck, 0)) : floor;
}

typedef struct {
    const Theme *theme;
    Row row;
    int length;
} StripPiece;

static Colour strip_piece_pixel(const void *context, int x, int to_back) {
    const StripPiece *piece = context;
    int along = x - (to_back + 1) / 2;
    if (along < 0 || along >= piece->length) {
        return 0;
    }
    return to_back == ROW_RISE - STRIP_MARGIN
               ? ROW_COLOURS[piece->row]
               : floor_strip_pixel(piece->theme, piece->row, 0, along + STRIP_INSET, to_back);
}

Rect floor_strip_draw(const Frame *frame, Row row, Point corner, int width) {
    Rect all = slab_bounds((Rect){corner.x + STRIP_INSET, corner.y, width - 2 * STRIP_INSET, 0});
    const Theme *theme = frame->style->row_themes[row];
    int length = all.width - ROW_SHIFT;
    for (int along = 0; along < length; along += STRIP_PIECE) {
        StripPiece piece = {theme, row, least(length - along, STRIP_PIECE)};
        pattern_draw(frame->canvas,
                     (Pattern){cache_key_with(theme->tops->key, row), strip_piece_pixel, &piece},
                     (Rect){all.x + along, all.y, piece.length + ROW_SHIFT, ROW_RISE},
                     (Ink){.multiplier = frame->style->lighting.rows[row]});
    }
    return (Rect){all.x, all.y + STRIP_MARGIN, all.width, ROW_RISE - 2 * STRIP_MARGIN};
}

// The lit bar is the longer and the thicker, so that it is found on any backdrop.
static Colour badge_pixel(const void *context, int x, int y) {
    int row = *(const Row *)context;
    for (int bar = 0; bar < ROW_COUNT; bar++) {
        bool is_lit = bar == row;
        int reach = is_lit ? LIT_REACH : UNLIT_REACH, thickness = is_lit ? 2 : 1;
        Rect place = {BADGE_WIDTH / 2 + bar - 1 - reach, bar * BADGE_STEP + (bar > row), 2 * reach,
                      thickness + 1};
        if (rect_holds(place, x, y)) {
            Colour colour = y == place.y + thickness ? COLOUR_INK
                            : is_lit                 ? ROW_COLOURS[row]
                                                     : BADGE_UNLIT;
            return colour_faded(colour, BADGE_OPACITY);
        }
    }
    return 0;
}

void badge_draw(const Frame *frame, Row row, Point top) {
    if (frame_has_depth(frame) || frame->hero_depth != row) {
        pattern_draw(frame->canvas, (Pattern){row, badge_pixel, &row},
                     (Rect){top.x - BADGE_WIDTH / 2, top.y, BADGE_WIDTH, BADGE_HEIGHT}, (Ink){0});
    }
}
