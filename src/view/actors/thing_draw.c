#include "thing_draw.h"

#include "mount_draw.h"
#include "shadows.h"
#include "turned_slab.h"
#include "view/common/row_cues.h"
#include "view/common/terrain_cover.h"

enum { TIMER_WIDTH = 18, TIMER_RISE = 16 };
static const Colour TIMER_COLOUR = 0xffc890ff;

static void paint(const Frame *frame, Canvas *canvas, const VisibleThing *thing, Ink ink) {
    if (is_turned_slab(&thing->look)) {
        turned_slab_paint(frame, canvas, thing, ink);
        return;
    }
    ink.flips = thing->flips;
    if (thing->sprite->repeat.width > 0) {
        sprite_paint_resized(canvas, thing->sprite, thing->frame, thing->place, ink);
    } else {
        // Renderers round differently when they enlarge by a fraction, so the atlas does that.
        ink.is_fixed_size = thing->place.width > thing->sprite->width;
        Point middle = {thing->foot.x, thing->foot.y - thing_size(&thing->look).y / 2};
        sprite_paint_turned(canvas, thing->sprite, thing->frame, thing->place, middle,
                            thing->look.rotation.degrees, ink);
    }
}

static void timer_draw(const Frame *frame, const VisibleThing *thing) {
    Rect bar = {thing->foot.x - TIMER_WIDTH / 2,
                thing->foot.y - thing_size(&thing->look).y - TIMER_RISE, TIMER_WIDTH, 2};
    if (thing->look.time_left > 0) {
        canvas_fill(frame->canvas, rect_grown(bar, 1), COLOUR_INK);
        bar.width = (int)ceil(TIMER_WIDTH * thing->look.time_left);
        canvas_fill(frame->canvas, bar, TIMER_COLOUR);
    }
}

// A solid that is wide enough to ride carries a strip of its row's floor.
static void deck_draw(const Frame *frame, const VisibleThing *thing) {
    Rect front = thing_front_face(thing);
    bool is_foliage = kind_has(thing->look.kind, TRAIT_AREA) && thing->sprite->repeat.width == 0;
    if (thing->look.solid && !is_foliage && front.width > TILE && !is_turned_slab(&thing->look) &&
        thing->look.polygon.count == 0 && !thing->look.flows) {
        Rect strip = floor_strip_draw(frame, row_nearest(thing->look.depth), rect_corner(front),
                                      front.width);
        Canvas within = canvas_clipped(frame->canvas, strip);
        paint(frame, &within, thing, (Ink){.filter = floor_strip_seams});
    }
}

void things_draw_wall_shadows(const VisibleThings *visible, const Frame *frame, Row row) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->row == row && it->sprite && it->sprite->repeat.width == 0 &&
            it->look.rotation.degrees == 0) {
            shadow_draw_on_wall(frame, row, it->sprite, it->frame, it->place, it->flips);
        }
    }
}

static bool is_water(const VisibleThing *thing) {
    return thing->look.flows && !thing->look.solid;
}

void things_draw_water(const VisibleThings *visible, const Frame *frame, Row row) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->row == row && is_water(it) && it->sprite) {
            paint(frame, frame->canvas, it, (Ink){.multiplier = frame->style->lighting.rows[row]});
        }
    }
}

void things_draw(const VisibleThings *visible, const Frame *frame, Row row, bool solid) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->row == row && it->look.solid == solid && !is_water(it) && it->sprite) {
            // An ornament that shines is as bright in any row.
            bool shines = it->look.light > 0 && kind_has(it->look.kind, TRAIT_AREA) &&
                          it->look.kind->layer != LAYER_OBSTACLE;
            paint(frame, frame->canvas, it, shines ? (Ink){0} : thing_ink(frame, it->look.depth));
            deck_draw(frame, it);
            if (it->look.mount.kind != MOUNT_NONE) {
                mount_draw(frame, it);
            }
            timer_draw(frame, it);
        }
    }
}

// A solid does not show through a solid obstacle: it is seen past its ends and over its roof, and
// its stripes would cover it whole.
static void hidden_thing_draw(const VisibleThings *visible, const Frame *frame,
                              const VisibleThing *thing, Row by) {
    Rect area = rect_shared(thing->place, frame->canvas->clip);
    Rect cover = rect_union(terrain_cover(frame, by, area),
                            solids_cover(visible, by, area, !thing->look.solid));
    // A belt's top is all that matters of it, so belts may lie side by side.
    bool is_plain =
        kind_has(thing->look.kind, TRAIT_CONVEYS) && cover.y >= thing->place.y + ROW_RISE - 1;
    if (cover.width == 0 || is_plain) {
        return;
    }
    Canvas within = canvas_clipped(frame->canvas, cover);
    paint(frame, &within, thing, hidden_thing_ink(frame, thing->look.depth));
    timer_draw(frame, thing);
    if (rect_holds(cover, thing->foot.x, thing->foot.y - thing_size(&thing->look).y / 2)) {
        badge_draw(frame, row_nearest(thing->look.depth),
                   (Point){thing->foot.x, thing->foot.y + BADGE_DROP});
    }
}

void things_draw_hidden_by(const VisibleThings *visible, const Frame *frame, Row row) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->row < row && it->sprite && !kind_has(it->look.kind, TRAIT_AREA) &&
            rects_meet(it->place, frame->canvas->clip)) {
            hidden_thing_draw(visible, frame, it, row);
        }
    }
}

void things_draw_shadows(const VisibleThings *visible, const Frame *frame, Row row) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->row == row && !it->look.kind->boss && it->look.polygon.count == 0 &&
            !kind_has(it->look.kind, TRAIT_AREA)) {
            shadow_draw(
                frame, visible,
                (ShadowCaster){it->look.box, it->look.depth, it->look.solid, it->is_moving});
        }
    }
}
