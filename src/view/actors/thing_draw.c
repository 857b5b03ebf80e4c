#include "thing_draw.h"

#include "rowhopper/sim/tick.h"
#include "shadows.h"
#include "spike_draw.h"
#include "view/common/row_cues.h"

#include <stdio.h>

enum { TIMER_WIDTH = 18, TIMER_RISE = 16 };
// Each thing animates this far ahead of the one before it, so that a line of them makes a wave.
static const double RIPPLE_SECONDS = -0.07;
static const Colour TIMER_COLOUR = 0xffc890ff;

static Point size_of(const Look *look) {
    Box box = look->box;
    return point_nearest(vec_scale(vec(box.right - box.left, box.top - box.bottom), TILE));
}

// A thin slab has no line that could be repeated to make a thick one, so that has art of its own.
static const Sprite *thing_sprite(const Assets *assets, const Look *look) {
    char name[96];
    const char *kind = look->kind->name, *pose = look->kind->poses[look->pose];
    if (look->solid && size_of(look).y >= TILE) {
        snprintf(name, sizeof name, "thing.%s.%s.thick", kind, pose);
        const Sprite *thick = assets_sprite(assets, name);
        if (thick) {
            return thick;
        }
    }
    snprintf(name, sizeof name, "thing.%s.%s", kind, pose);
    return assets_sprite(assets, name);
}

static void timer_draw(const Frame *frame, const Look *look, Point foot) {
    Rect bar = {foot.x - TIMER_WIDTH / 2, foot.y - size_of(look).y - TIMER_RISE, TIMER_WIDTH, 2};
    canvas_fill(frame->canvas, rect_grown(bar, 1), COLOUR_INK);
    bar.width = (int)ceil(TIMER_WIDTH * look->time_left);
    canvas_fill(frame->canvas, bar, TIMER_COLOUR);
}

// A solid that is wide enough to ride carries a strip of its row's floor.
static void deck_draw(const Frame *frame, const Look *look, Point foot) {
    Point size = size_of(look);
    if (size.x > TILE) {
        Point corner = {foot.x - size.x / 2 + ROW_SHIFT / 2, foot.y - size.y + ROW_RISE / 2};
        floor_strip_draw(frame, row_nearest(look->depth), corner, size.x);
    }
}

static void thing_draw(const Frame *frame, const VisibleThing *thing) {
    const Look *look = &thing->look;
    const Sprite *sprite = thing_sprite(frame->assets, look);
    if (!sprite) {
        return;
    }
    Vec feet = vec(box_centre(look->box).x, look->box.bottom);
    Point foot = frame_follow(frame, project(feet, look->depth), thing->is_moving);
    double seconds = look->pose_ticks * TICK_SECONDS;
    if (look->pose == 0 && sprite->loops && sprite->fps > 0) {
        double lap = sprite->frames / sprite->fps;
        seconds = frame->seconds + lap + fmod(look->id * RIPPLE_SECONDS, lap);
    }
    int number = sprite_frame(sprite, seconds);
    Ink ink = thing_ink(frame, look->depth);
    if (look->solid) {
        bool is_dense = look->kind->layer == LAYER_OBSTACLE;
        ink.tag = (is_dense ? TAG_DENSE_TOP : TAG_TOP) + row_nearest(look->depth);
    }
    if (sprite->repeat.width > 0) {
        Point more = point_sub(size_of(look), sprite->size);
        Rect place = {foot.x - sprite->anchor.x - more.x / 2, foot.y - sprite->anchor.y - more.y,
                      sprite->width + more.x, sprite->height + more.y};
        sprite_paint_resized(frame->canvas, sprite, number, place, ink);
    } else {
        ink.flips = look->facing < 0 && !look->solid ? FLIP_X : 0;
        Rect place = sprite_place(sprite, foot, vec(1, 1), ink.flips);
        shadow_draw_on_wall(frame, sprite, number, place, ink.flips, look->depth);
        sprite_paint(frame->canvas, sprite, number, place, ink);
    }
    if (look->solid && !frame->seen_through) {
        deck_draw(frame, look, foot);
    }
    if (look->time_left > 0) {
        timer_draw(frame, look, foot);
    }
}

void things_draw(const VisibleThings *visible, const Frame *frame, Row row, bool solid) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->look.solid == solid && row_drawn_in(it->look.depth) == row) {
            thing_draw(frame, it);
        }
    }
}

void things_draw_shadows(const VisibleThings *visible, const Frame *frame, Row row) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        const Look *look = &it->look;
        if (row_drawn_in(look->depth) == row) {
            ShadowCaster caster = {look->box, look->depth, look->solid, it->is_moving};
            shadow_draw(frame, visible, caster);
        }
    }
}

static bool is_hidden(const Frame *frame, const Look *look) {
    return frame_is_covered(frame, frame_pin(frame, project(box_centre(look->box), look->depth)));
}

// Spikes and solids do not show through a solid obstacle: they are seen past its ends and over its
// roof, and their stripes would cover it whole.
void things_draw_hidden(const VisibleThings *visible, const Frame *frame, Row row) {
    Frame through = *frame;
    PixelTags terrain = tags_nearer_than(row, TAG_TOP) | tags_nearer_than(row, TAG_FRONT) |
                        tags_nearer_than(row, TAG_SIDE);
    through.seen_through = terrain;
    spikes_draw(&through, row);
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        const Look *look = &it->look;
        if (row_drawn_in(look->depth) != row) {
            continue;
        }
        through.seen_through = terrain | (look->solid ? 0 : tags_nearer_than(row, TAG_DENSE_TOP));
        if (is_hidden(&through, look)) {
            shadow_draw(&through, visible,
                        (ShadowCaster){look->box, look->depth, false, it->is_moving});
        }
        thing_draw(&through, it);
    }
}
