#include "row_cues.h"

enum { STRIP_MARGIN = 3, STRIP_INSET = 4, STRIP_HEM = 110, PLAIN_DECK = 110 };
enum { LIT_REACH = 4, UNLIT_REACH = 2, BADGE_STEP = 3 };
static const Colour BADGE_UNLIT = 0xffc0c8dc;
static const double BADGE_OPACITY = 0.8;

// The strip leaves a margin bare, so that the deck's own material still shows.
uint32_t floor_strip_pixel(const Theme *theme, Row row, uint32_t deck, int along, int to_back) {
    if (to_back < STRIP_MARGIN || to_back >= ROW_RISE - STRIP_MARGIN) {
        return deck;
    }
    uint32_t ground =
        image_pixel(theme->tops, wrapped(along, theme->tops->width), (int)row * ROW_RISE + to_back);
    // The deck's seams and cracks still show.
    int seam = least(3 * most(PLAIN_DECK - pixel_brightness(deck), 0), 200);
    int shade = to_back == STRIP_MARGIN ? STRIP_HEM : seam;
    return pixel_mix(deck, pixel_mix(ground, theme->shadow, shade), 256);
}

void floor_strip_draw(const Frame *frame, Row row, Point corner, int width) {
    for (int to_back = 0; to_back < ROW_RISE; to_back++) {
        int left = corner.x - ROW_SHIFT + (to_back + 1) / 2;
        Rect line = {left + STRIP_INSET, corner.y - ROW_RISE + to_back, width - 2 * STRIP_INSET, 1};
        line = rect_shared(line, frame->canvas->clip);
        for (int x = line.x; x < line.x + line.width; x++) {
            uint32_t *pixel = canvas_at(frame->canvas, x, line.y);
            *pixel = floor_strip_pixel(frame->sky.theme, row, *pixel, x - left, to_back);
        }
    }
}

// The lit bar is the longer and the thicker, so that it is found on any backdrop.
void badge_draw(const Frame *frame, Row row, Point top) {
    for (int bar = 0; bar < ROW_COUNT; bar++) {
        bool is_lit = bar == (int)row;
        int reach = is_lit ? LIT_REACH : UNLIT_REACH, thickness = is_lit ? 2 : 1;
        Point at = {top.x + bar - 1, top.y + bar * BADGE_STEP + (bar > (int)row)};
        for (int x = -reach; x < reach; x++) {
            for (int y = 0; y <= thickness; y++) {
                Colour colour = y == thickness ? COLOUR_INK : is_lit ? COLOUR_WHITE : BADGE_UNLIT;
                frame_dot(frame, point_add(at, (Point){x, y}), colour, BADGE_OPACITY);
            }
        }
    }
}
