#include "boss_draw.h"

#include "floor_mark.h"
#include "rowhopper/sim/boss.h"
#include "view/common/row_cues.h"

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
        Row row = it->flags & PART_REARMOST ? ROW_BACK : row_drawn_in(it->depth);
        if (row == boss->row && (it->flags & PART_BEHIND) == behind) {
            covers |= rect_holds(part_draw(boss, it), watched.x, watched.y);
        }
    }
    return covers;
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
            floor_mark_draw(boss->frame->canvas, pin(boss, it->floor.from, boss->row),
                            pin(boss, it->floor.to, boss->row), it->age, 1.0 * it->age / it->tell);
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
