#include "boss_draw.h"

#include "rowhopper/draw/cache_key.h"
#include "rowhopper/sim/boss.h"
#include "view/common/row_cues.h"

#include <stdlib.h>

enum { MARK_HALF = 6, MARK_PIECE = 16, CHEVRON = 6, FAINTEST_MARK = 130 };
static const Colour MARK_EDGE = 0xffffd0c4, MARK_BRIGHT = 0xffff4858, MARK_DARK = 0xd04f1030;
static const double LEAST_TURN = 0.5; // degrees

typedef struct {
    const Frame *frame;
    const PlacedStage *placed;
    int thing;
    Row row;
    double flash;
    Point foot;
} BossView;

static Point pin(const BossView *boss, Vec at, double depth) {
    return frame_pin(boss->frame, project(vec_add(at, boss->placed->origin), depth));
}

static Point part_pin(const BossView *boss, const BossPart *part) {
    if (part->flags & PART_CARRIED) {
        return (Point){boss->foot.x + nearest_pixel(part->at.x * TILE),
                       boss->foot.y - nearest_pixel(part->at.y * TILE)};
    }
    return pin(boss, part->at, part->depth);
}

// Returns a rect that holds it.
static Rect part_draw(const BossView *boss, const BossPart *part) {
    const Sprite *sprite = assets_sprite(boss->frame->assets, part->sprite);
    if (!sprite) {
        return (Rect){0};
    }
    Point at = part_pin(boss, part);
    Ink ink = part->flags & (PART_BEHIND | PART_GLOWS | PART_UNDIMMED)
                  ? (Ink){0}
                  : thing_ink(boss->frame, part->depth);
    ink.flips = part->flags & PART_FLIPPED ? FLIP_X : 0;
    ink.fade = (int)(256 * clamp(part->fade, 0, 1));
    ink.blend = part->flags & PART_GLOWS ? BLEND_ADD : BLEND_ALPHA;
    double degrees = -atan2(part->turn.y, part->turn.x) * 180 / M_PI;
    degrees = fabs(degrees) < LEAST_TURN ? 0 : degrees;
    Rect place = sprite_place(sprite, at, vec(1, 1), ink.flips);
    int frame = wrapped(part->frame, sprite->frames);
    sprite_paint_turned(boss->frame->canvas, sprite, frame, place, at, degrees, ink);
    if (boss->flash > 0 && !(part->flags & PART_GLOWS)) {
        ink.blend = BLEND_ADD;
        ink.fade = most(ink.fade, (int)(256 * (1 - boss->flash)));
        sprite_paint_turned(boss->frame->canvas, sprite, frame, place, at, degrees, ink);
    }
    return turned_bounds(place, at, degrees);
}

static bool figure_draw(const BossView *boss, unsigned behind, Point watched) {
    BossFigure figure;
    boss_figure(boss->placed->stage, boss->placed->world, boss->thing, &figure);
    bool covers = false;
    for (const BossPart *it = figure.parts; it < figure.parts + figure.count; it++) {
        if (row_drawn_in(it->depth) == boss->row && (it->flags & PART_BEHIND) == behind) {
            covers |= rect_holds(part_draw(boss, it), watched.x, watched.y);
        }
    }
    return covers;
}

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

// It grows plainer, and runs faster, as the blow comes nearer.
static void mark_draw(const BossView *boss, const Threat *threat) {
    Point from = pin(boss, threat->floor.from, boss->row);
    Point to = pin(boss, threat->floor.to, boss->row);
    double share = 1.0 * threat->age / threat->tell;
    double slope = 1.0 * (from.y - to.y) / most(to.x - from.x, 1);
    MarkPiece piece = {nearest_pixel(clamp(slope, -2, 2) * MARK_PIECE),
                       (int)(threat->age * (0.3 + 0.5 * share)) % MARK_PIECE};
    Pattern pattern = {cache_key_with_pair(1, piece.rise, piece.scroll), mark_pixel, &piece};
    Canvas *canvas = boss->frame->canvas;
    Canvas within = canvas_clipped(canvas, (Rect){from.x, 0, to.x - from.x, canvas->height});
    for (int x = from.x; x < to.x; x += MARK_PIECE) {
        int top = from.y - nearest_pixel(slope * (x - from.x)) - MARK_HALF - most(piece.rise, 0);
        pattern_draw(&within, pattern,
                     (Rect){x, top, MARK_PIECE, 2 * MARK_HALF + 1 + abs(piece.rise)},
                     (Ink){.fade = (int)(FAINTEST_MARK * greater(1 - 3 * share, 0))});
    }
}

// A ledge is lined in its row's colour, as a floor is.
static void shape_draw(const BossView *boss) {
    BossShape shape = boss_shape(boss->placed->stage, boss->placed->world, boss->thing);
    for (const FloorSpan *it = shape.ledges; it < shape.ledges + shape.ledge_count; it++) {
        Point from = pin(boss, it->from, boss->row), to = pin(boss, it->to, boss->row);
        for (int y = 1; it->row == boss->row && y <= 2; y++) {
            canvas_line(boss->frame->canvas, (Point){from.x, from.y + y}, (Point){to.x, to.y + y},
                        ROW_COLOURS[boss->row]);
        }
    }
    for (const Threat *it = shape.threats; it < shape.threats + shape.threat_count; it++) {
        if (it->floor.row == boss->row && !threat_is_live(it)) {
            mark_draw(boss, it);
        }
    }
}

static BossView boss_view(const VisibleThing *thing, const Frame *frame, Row row, bool flashes) {
    const PlacedStage *placed = &frame->scene->stages[thing->placed];
    return (BossView){frame,
                      placed,
                      thing->look.thing,
                      row,
                      flashes ? boss_flash(placed->stage, placed->world, thing->look.thing) : 0,
                      thing->foot};
}

void bosses_draw_behind(const VisibleThings *visible, const Frame *frame, Row row, bool flashes) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->look.kind->boss) {
            BossView boss = boss_view(it, frame, row, flashes);
            figure_draw(&boss, PART_BEHIND, (Point){0});
        }
    }
}

bool bosses_draw(const VisibleThings *visible, const Frame *frame, Row row, bool flashes,
                 Point watched) {
    bool covers = false;
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->look.kind->boss) {
            BossView boss = boss_view(it, frame, row, flashes);
            covers |= figure_draw(&boss, 0, watched);
            shape_draw(&boss);
        }
    }
    return covers;
}
