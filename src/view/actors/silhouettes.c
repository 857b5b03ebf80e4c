#include "silhouettes.h"

#include "floors.h"
#include "rowhopper/base/memory.h"
#include "view/common/row_cues.h"

enum {
    MOST_CROSSINGS = 32,
    BAND_LINES = 128,
    POOL_STEP = 3,
    RAY_SPACING = 8,
    DOT_SPACING = 4,
    STICK_REACH = 6
};
static const Colour SHADOW_INK = 0xff140e24, POOL_LIGHT = 0x33ffe6a0, RAY_LIGHT = 0x90b05818;
static const Colour STICK = 0xff8a5a3c, STRING = 0xa0604838;
static const Colour CARDS[] = {0xfff4e4bc, 0xffe0524c, 0xfff0b840, 0xff3cb4a8, 0xffa878e0};
static const double FAINTEST = 0.4, GUTTER_BLINKS = 3;

// Rects of one colour, drawn together.
typedef struct {
    Canvas *canvas;
    Colour colour;
    Rect rects[128];
    int count;
} RectBatch;

static void batch_end(RectBatch *batch) {
    canvas_fill_all(batch->canvas, batch->rects, batch->count, batch->colour, BLEND_ALPHA);
    batch->count = 0;
}

// A rect that carries the last one on downwards is joined to it.
static void batch_put(RectBatch *batch, Rect rect) {
    rect = rect_shared(rect, batch->canvas->clip);
    Rect *last = &batch->rects[most(batch->count - 1, 0)];
    if (batch->count > 0 && last->x == rect.x && last->width == rect.width &&
        last->y + last->height == rect.y) {
        last->height += rect.height;
    } else if (rect.width > 0 && rect.height > 0) {
        batch->rects[batch->count++] = rect;
    }
    if (batch->count == COUNT_OF(batch->rects)) {
        batch_end(batch);
    }
}

// In pixels from the middle of its box, y down.
static Vec corner_of(const Look *look, int index) {
    return pixels_of(look_corner(look, index));
}

// Things are gathered from well beyond the picture, for the shadows that they may cast into it.
static bool is_in_view(const Frame *frame, const VisibleThing *thing) {
    Point size = thing_size(&thing->look);
    Rect bounds = {thing->foot.x - size.x / 2, thing->foot.y - size.y, size.x, size.y};
    return rects_meet(rect_grown(bounds, TILE / 4), frame->canvas->clip);
}

static Point centre_of(const VisibleThing *thing) {
    return (Point){thing->foot.x, thing->foot.y - thing_size(&thing->look).y / 2};
}

// Where a line of pixels crosses the outline, from the left.
typedef struct {
    short count, xs[MOST_CROSSINGS];
} Crossings;

static void crossings_add(Crossings *line, int x) {
    if (line->count < MOST_CROSSINGS) {
        int at = line->count++;
        for (; at > 0 && line->xs[at - 1] > x; at--) {
            line->xs[at] = line->xs[at - 1];
        }
        line->xs[at] = (short)x;
    }
}

// Finds them for `count` lines, of which the first is `top` pixels below the outline's middle.
static void crossings_find(const Look *look, int top, int count, Crossings *lines) {
    Vec a = corner_of(look, look->polygon.count - 1);
    for (int i = 0; i < look->polygon.count; i++) {
        Vec b = corner_of(look, i);
        int first = most((int)ceil(lesser(a.y, b.y) - 0.5), top);
        int end = least((int)ceil(greater(a.y, b.y) - 0.5), top + count);
        for (int y = first; y < end; y++) {
            crossings_add(&lines[y - top],
                          nearest_pixel(lerp(a.x, b.x, (y + 0.5 - a.y) / (b.y - a.y))));
        }
        a = b;
    }
}

static void polygon_fill(Canvas *canvas, const Look *look, Point centre, Colour colour) {
    RectBatch batch = {canvas, colour};
    int half = thing_size(look).y / 2 + 1;
    int end = least(centre.y + half, canvas->clip.y + canvas->clip.height);
    for (int top = most(centre.y - half, canvas->clip.y); top < end; top += BAND_LINES) {
        Crossings lines[BAND_LINES] = {0};
        int count = least(end - top, BAND_LINES);
        crossings_find(look, top - centre.y, count, lines);
        for (int y = 0; y < count; y++) {
            const short *xs = lines[y].xs;
            for (int i = 0; i + 1 < lines[y].count; i += 2) {
                batch_put(&batch, (Rect){centre.x + xs[i], top + y, xs[i + 1] - xs[i], 1});
            }
        }
    }
    batch_end(&batch);
}

static void dots_put(RectBatch *batch, Vec from, Vec to, int spacing, int size) {
    int count = (int)(vec_length(vec_sub(to, from)) / spacing) + 1;
    for (int i = 0; i < count; i++) {
        Point at = point_nearest(vec_lerp(from, to, 1.0 * i / count));
        batch_put(batch, (Rect){at.x, at.y, size, size});
    }
}

static void outline_draw(Canvas *canvas, const Look *look, Point centre, Colour colour) {
    for (int i = 0; i < look->polygon.count; i++) {
        canvas_line(canvas, point_add(centre, point_nearest(corner_of(look, i))),
                    point_add(centre, point_nearest(corner_of(look, i + 1))), colour);
    }
}

// The sides that he can stand on are lined in the row's colour, as any floor is.
static void footing_draw(const Frame *frame, const Look *look, Point centre) {
    for (int i = 0; i < look->polygon.count; i++) {
        Vec a = corner_of(look, i), b = corner_of(look, i + 1);
        bool is_ground =
            fabs(b.y - a.y) <= (a.x - b.x) * frame->scene->tuning->hero.steepest_ground;
        for (int y = 0; is_ground && y < 2; y++) {
            Point from = {centre.x, centre.y + y};
            canvas_line(frame->canvas, point_add(from, point_nearest(a)),
                        point_add(from, point_nearest(b)), ROW_COLOURS[ROW_BACK]);
        }
    }
}

// One that is not solid shows only in dots, so that he can see where it will be.
static void shadow_outline_draw(const Frame *frame, const Look *look, Point centre) {
    for (int lit = 0; lit <= 1; lit++) {
        RectBatch batch = {frame->canvas, lit ? ROW_COLOURS[ROW_BACK] : SHADOW_INK};
        Vec origin = vec(centre.x - lit, centre.y - lit);
        for (int i = 0; i < look->polygon.count; i++) {
            dots_put(&batch, vec_add(origin, corner_of(look, i)),
                     vec_add(origin, corner_of(look, i + 1)), DOT_SPACING, 2);
        }
        batch_end(&batch);
    }
}

static void solid_shadow_draw(const Frame *frame, const VisibleThing *shadow) {
    const Look *look = &shadow->look;
    Point centre = centre_of(shadow);
    bool blinks = look->fade > 0 && fmod(look->fade * GUTTER_BLINKS, 1) < 0.5;
    double opacity = look->fade > 0 ? lerp(0.85, FAINTEST, look->fade) - 0.2 * blinks : 1;
    polygon_fill(frame->canvas, look, centre, colour_faded(SHADOW_INK, opacity));
    if (blinks) {
        outline_draw(frame->canvas, look, centre, COLOUR_WHITE);
    }
    footing_draw(frame, look, centre);
}

static Vec on_canvas(const Frame *frame, Vec at, double depth) {
    return vec_sub(project(at, depth), frame->camera);
}

// A dotted line from the lamp through the caster says which shadow is whose.
static void ray_draw(const Frame *frame, const VisibleThing *shadow) {
    Vec origin = frame->scene->stages[shadow->placed].origin;
    Vec caster = on_canvas(frame, vec_add(shadow->look.ray.through, origin), ROW_FRONT);
    Point centre = centre_of(shadow);
    RectBatch batch = {frame->canvas, RAY_LIGHT};
    dots_put(&batch, on_canvas(frame, vec_add(shadow->look.ray.from, origin), ROW_FRONT), caster,
             RAY_SPACING, 2);
    dots_put(&batch, caster, vec(centre.x, centre.y), RAY_SPACING, 2);
    batch_end(&batch);
}

// It is mixed in, not added, so that many lamps together never burn the wall white.
static void pool_draw(const Frame *frame, const Look *lamp) {
    Point centre = frame_pin(frame, project(box_centre(lamp->box), ROW_BACK));
    Rect clip = frame->canvas->clip;
    RectBatch batch = {frame->canvas, colour_faded(POOL_LIGHT, 1 - lamp->fade)};
    double radius = lamp->pool * TILE;
    int first = most(floor_divide(clip.y - centre.y, POOL_STEP), -(int)radius / POOL_STEP - 1);
    for (int y = first * POOL_STEP; y < radius && centre.y + y < clip.y + clip.height;
         y += POOL_STEP) {
        double up = y + POOL_STEP / 2.0;
        int half = nearest_pixel(sqrt(greater(radius * radius - up * up, 0)));
        batch_put(&batch, (Rect){centre.x - half, centre.y + y, 2 * half, POOL_STEP});
    }
    batch_end(&batch);
}

void shadow_play_draw(const VisibleThings *visible, const Frame *frame) {
    const VisibleThing *end = visible->items + visible->count;
    for (const VisibleThing *it = visible->items; it < end; it++) {
        if (it->look.pool > 0) {
            pool_draw(frame, &it->look);
        }
    }
    for (const VisibleThing *it = visible->items; it < end; it++) {
        if (it->look.ray.is_shadow && it->look.fade < 1) {
            ray_draw(frame, it);
        }
    }
    for (const VisibleThing *it = visible->items; it < end; it++) {
        if (!it->look.ray.is_shadow || !is_in_view(frame, it)) {
            continue;
        }
        if (it->look.solid) {
            solid_shadow_draw(frame, it);
        } else {
            shadow_outline_draw(frame, &it->look, centre_of(it));
        }
    }
}

// A figure stands on a stick if there is a floor near enough, and otherwise hangs on a string.
static void support_draw(const VisibleThings *visible, const Frame *frame,
                         const VisibleThing *card) {
    Point centre = centre_of(card);
    Vec feet = vec(box_centre(card->look.box).x, card->look.box.bottom);
    double height = floor_height(frame, visible, card->row, feet, STICK_REACH);
    if (isinf(height)) {
        canvas_fill(frame->canvas, (Rect){centre.x, 0, 1, centre.y}, STRING);
        return;
    }
    Point base = {centre.x, card->foot.y + nearest_pixel((feet.y - height) * TILE)};
    canvas_fill(frame->canvas, (Rect){centre.x - 2, centre.y, 4, base.y - centre.y}, COLOUR_INK);
    canvas_fill(frame->canvas, (Rect){centre.x - 1, centre.y, 2, base.y - centre.y}, STICK);
    const Sprite *trolley = assets_sprite(frame->assets, "thing.cutout.trolley");
    if (card->look.card.is_wheeled && trolley) {
        sprite_paint_at(frame->canvas, trolley, wrapped((int)floor(feet.x * 4), trolley->frames),
                        base, thing_ink(frame, card->look.depth));
    }
}

void cutouts_draw(const VisibleThings *visible, const Frame *frame, Row row, Point chest) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->row != row || !it->look.kind->has_polygon || it->look.ray.is_shadow) {
            continue;
        }
        Point centre = centre_of(it);
        Colour card = CARDS[it->look.card.colour];
        support_draw(visible, frame, it);
        if (!is_in_view(frame, it)) {
            continue;
        }
        Point size = thing_size(&it->look);
        Rect covered = rect_grown(
            (Rect){centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y}, TILE / 4);
        if (frame->hero_depth < row - 0.5 && rect_holds(covered, chest.x, chest.y)) {
            card = colour_faded(card, FAINTEST);
        } else {
            polygon_fill(frame->canvas, &it->look, (Point){centre.x + 1, centre.y + 2},
                         colour_tinted(card, colour_faded(COLOUR_INK, 0.6)));
        }
        polygon_fill(frame->canvas, &it->look, centre, card);
        outline_draw(frame->canvas, &it->look, centre, COLOUR_INK);
    }
}
