#include "floor_mark.h"

#include "rowhopper/draw/cache_key.h"

#include <stdlib.h>

enum { MARK_HALF = 6, MARK_PIECE = 16, CHEVRON = 6, FAINTEST_MARK = 130 };
static const Colour MARK_EDGE = 0xffffd0c4, MARK_BRIGHT = 0xffff4858, MARK_DARK = 0xd04f1030;

typedef struct {
    int rise, scroll; // pixels
} MarkPiece;

// Chevrons, so that a mark differs from every floor in shape as well as in colour.
static Colour mark_pixel(const void *context, int x, int y) {
    const MarkPiece *piece = context;
    int across = abs(y - MARK_HALF - most(piece->rise, 0) + piece->rise * x / MARK_PIECE);
    if (across >= MARK_HALF) {
        return across == MARK_HALF ? MARK_EDGE : 0;
    }
    return wrapped(x - across + piece->scroll, MARK_PIECE) < CHEVRON ? MARK_BRIGHT : MARK_DARK;
}

void floor_mark_draw(Canvas *canvas, Point from, Point to, int age_ticks, double share) {
    double slope = 1.0 * (from.y - to.y) / most(to.x - from.x, 1);
    MarkPiece piece = {nearest_pixel(clamp(slope, -2, 2) * MARK_PIECE),
                       (int)(age_ticks * (0.3 + 0.5 * share)) % MARK_PIECE};
    Pattern pattern = {cache_key_with_pair(1, piece.rise, piece.scroll), mark_pixel, &piece};
    Canvas within = canvas_clipped(canvas, (Rect){from.x, 0, to.x - from.x, canvas->height});
    for (int x = from.x; x < to.x; x += MARK_PIECE) {
        int top = from.y - nearest_pixel(slope * (x - from.x)) - MARK_HALF - most(piece.rise, 0);
        pattern_draw(&within, pattern,
                     (Rect){x, top, MARK_PIECE, 2 * MARK_HALF + 1 + abs(piece.rise)},
                     (Ink){.fade = (int)(FAINTEST_MARK * greater(1 - 3 * share, 0))});
    }
}
