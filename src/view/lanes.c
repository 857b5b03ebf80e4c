#include "lanes.h"

enum { RUNNER_MARGIN = 3, RUNNER_INSET = 4, RUNNER_HEM = 110, PLAIN_DECK = 110 };
enum { LIT_REACH = 4, UNLIT_REACH = 2, BADGE_STEP = 3 };
static const Colour BADGE_UNLIT = 0xffc0c8dc;
static const double BADGE_OPACITY = 0.8;

// Enough of the deck is left bare to say what it is made of.
uint32_t runner_pixel(const Theme *theme, Row row, uint32_t chunk_set, int along, int to_back) {
    if (to_back < RUNNER_MARGIN || to_back >= ROW_RISE - RUNNER_MARGIN) {
        return chunk_set;
    }
    uint32_t ground =
        image_pixel(theme->tops, wrapped(along, theme->tops->width), (int)row * ROW_RISE + to_back);
    // The deck's seams and cracks still show.
    int seam = least(3 * most(PLAIN_DECK - pixel_brightness(chunk_set), 0), 200);
    int shade = to_back == RUNNER_MARGIN ? RUNNER_HEM : seam;
    return pixel_mix(chunk_set, pixel_mix(ground, theme->shadow, shade), 256);
}

void runner_draw(const Frame *frame, Row row, Point corner, int width) {
    for (int to_back = 0; to_back < ROW_RISE; to_back++) {
        int left = corner.x - ROW_SHIFT + (to_back + 1) / 2;
        Rect line = {left + RUNNER_INSET, corner.y - ROW_RISE + to_back, width - 2 * RUNNER_INSET,
                     1};
        line = rect_shared(line, frame->canvas->clip);
        for (int x = line.x; x < line.x + line.width; x++) {
            uint32_t *pixel = canvas_at(frame->canvas, x, line.y);
            *pixel = runner_pixel(frame->sky.theme, row, *pixel, x - left, to_back);
        }
    }
}

// The lit bar is the longer and the thicker, so that it is found on any backdrop.
void badge_draw(const Frame *frame, Row row, Point top) {
    for (int lane = 0; lane < ROW_COUNT; lane++) {
        bool is_lit = lane == (int)row;
        int reach = is_lit ? LIT_REACH : UNLIT_REACH, thickness = is_lit ? 2 : 1;
        Point at = {top.x + lane - 1, top.y + lane * BADGE_STEP + (lane > (int)row)};
        for (int x = -reach; x < reach; x++) {
            for (int y = 0; y <= thickness; y++) {
                Colour colour = y == thickness ? COLOUR_INK : is_lit ? COLOUR_WHITE : BADGE_UNLIT;
                frame_dot(frame, point_add(at, (Point){x, y}), colour, BADGE_OPACITY);
            }
        }
    }
}
