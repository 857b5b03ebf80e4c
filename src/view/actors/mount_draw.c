#include "mount_draw.h"

#include "view/common/ground_probe.h"

#include <stdlib.h>

static const Colour ROPE = 0xffdfaa62, ROPE_TWIST = 0xffb0753f;
enum { WHEEL_RADIUS = 7, TWIST_SPACING = 4, POST_REACH = 8, COUNTERWEIGHT_ROPE = 44 };

static Colour inked(Colour colour, Ink ink) {
    return colour_tinted(colour, ink.tint);
}

// The twists are counted from `from`, so they travel with that end.
static void rope_draw(Canvas *canvas, Point from, Point to, Ink ink) {
    Point way = point_sub(to, from);
    Point side = abs(way.x) > abs(way.y) ? (Point){0, 1} : (Point){1, 0};
    for (int across = -1; across <= 2; across++) {
        Point shift = {side.x * across, side.y * across};
        canvas_line(canvas, point_add(from, shift), point_add(to, shift),
                    inked(across == 0 || across == 1 ? ROPE : COLOUR_INK, ink));
    }
    int length = most(abs(way.x), abs(way.y));
    for (int along = 0; along < length; along += TWIST_SPACING) {
        Point at =
            point_add(from, point_nearest(vec_scale(vec(way.x, way.y), (double)along / length)));
        canvas_fill(canvas, (Rect){at.x, at.y, 1 + side.x, 1 + side.y}, inked(ROPE_TWIST, ink));
    }
}

static void part_draw(const Frame *frame, const char *name, int turn, Point at, Ink ink) {
    const Sprite *sprite = assets_sprite(frame->assets, name);
    if (sprite) {
        sprite_paint_at(frame->canvas, sprite, wrapped(turn, sprite->frames), at, ink);
    }
}

// The pivot stands on a post, if there is ground not far below.
static void pivot_draw(const Frame *frame, const Look *look, Ink ink) {
    const PlacedStage *live = &frame->scene->stages[frame->scene->live];
    const Sprite *post = assets_sprite(frame->assets, "machine.post");
    Point at = frame_pin(frame, project(look->mount.at, look->depth + 0.5));
    Vec pivot = vec_sub(look->mount.at, live->origin);
    double ground = 0;
    if (post &&
        ground_below(&live->stage->terrain, row_nearest(look->depth), pivot, POST_REACH, &ground)) {
        int height = nearest_pixel((pivot.y - ground) * TILE);
        Canvas above = canvas_clipped(frame->canvas, (Rect){at.x - TILE, at.y, 2 * TILE, height});
        for (int down = 0; down < height; down += post->height) {
            sprite_paint_at(&above, post, 0, (Point){at.x, at.y + down}, ink);
        }
    }
    part_draw(frame, "machine.pivot", 0, at, ink);
}

// The rope goes over the wheel and halfway to the far one, or else down to a counterweight.
static void wheel_draw(const Frame *frame, const Look *look, Point top, Point deck, Ink ink) {
    Point far = frame_pin(frame, project(look->mount.far_at, look->mount.far_depth));
    bool is_alone = far.x == top.x && far.y == top.y;
    int side = far.x < top.x ? -1 : 1, paid_out = deck.y - top.y;
    Point hub = {top.x + side * WHEEL_RADIUS, top.y};
    if (is_alone) {
        Point weight = {hub.x + WHEEL_RADIUS,
                        top.y + most(COUNTERWEIGHT_ROPE - paid_out / 3, WHEEL_RADIUS + 2)};
        rope_draw(frame->canvas, weight, (Point){weight.x, top.y}, ink);
        part_draw(frame, "machine.weight", 0, weight, ink);
    } else {
        rope_draw(frame->canvas, (Point){hub.x, hub.y - WHEEL_RADIUS},
                  (Point){(top.x + far.x) / 2, (top.y + far.y) / 2 - WHEEL_RADIUS}, ink);
    }
    part_draw(frame, "machine.wheel", -side * paid_out / 2, hub, ink);
}

void mount_draw(const Frame *frame, const VisibleThing *thing) {
    const Look *look = &thing->look;
    Ink ink = thing_ink(frame, look->depth);
    if (look->mount.kind == MOUNT_PIVOT) {
        pivot_draw(frame, look, ink);
        return;
    }
    Point top = frame_pin(frame, project(look->mount.at, look->depth));
    Point deck = {thing->foot.x, thing->foot.y - thing_size(look).y};
    rope_draw(frame->canvas, deck, top, ink);
    part_draw(frame, "machine.eye", 0, deck, ink);
    if (look->mount.kind == MOUNT_HOOK) {
        part_draw(frame, "machine.hook", 0, top, ink);
    } else {
        wheel_draw(frame, look, top, deck, ink);
    }
}
