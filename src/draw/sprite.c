#include "rowhopper/draw/sprite.h"

int sprite_frame(const Sprite *sprite, double seconds) {
    if (!sprite) {
        return 0;
    }
    double frame = greater(seconds * sprite->fps, 0);
    return (int)(sprite->loops ? (int64_t)frame % sprite->frames
                               : (int64_t)lesser(frame, sprite->frames - 1));
}

Rect sprite_place(const Sprite *sprite, Point at, Vec stretch, bool flip) {
    int behind = flip ? sprite->width - sprite->anchor.x : sprite->anchor.x;
    return (Rect){at.x - nearest_pixel(behind * stretch.x),
                  at.y - nearest_pixel(sprite->anchor.y * stretch.y),
                  nearest_pixel(sprite->width * stretch.x),
                  nearest_pixel(sprite->height * stretch.y)};
}

static Rect frame_source(const Sprite *sprite, int frame) {
    return (Rect){wrapped(frame, sprite->frames) * sprite->width, 0, sprite->width, sprite->height};
}

void sprite_paint(Canvas *canvas, const Sprite *sprite, int frame, Rect place, Ink ink) {
    image_draw(canvas, sprite->image, frame_source(sprite, frame), place, ink);
}

void sprite_paint_turned(Canvas *canvas, const Sprite *sprite, int frame, Rect place, Point pivot,
                         double degrees, Ink ink) {
    image_draw_turned(canvas, sprite->image, frame_source(sprite, frame), place, pivot, degrees,
                      ink);
}

void sprite_paint_at(Canvas *canvas, const Sprite *sprite, int frame, Point at, Ink ink) {
    if (sprite) {
        sprite_paint(canvas, sprite, frame, sprite_place(sprite, at, vec(1, 1), ink.flips & FLIP_X),
                     ink);
    }
}

void sprite_paint_copies(Canvas *canvas, const Sprite *sprite, int frame, const Point *corners,
                         int count, Ink ink) {
    image_draw_copies(canvas, sprite->image, frame_source(sprite, frame), corners, count, ink);
}

// One axis of a resized frame: a head, a middle that repeats, and a tail.
typedef struct {
    int head, middle, whole; // in the frame
    int wanted;
} Stretch;

typedef struct {
    int from, length; // in the frame
    int filled;       // by repeating that
} Slice;

static Slice slice_once(int from, int length) {
    return (Slice){from, length, length};
}

// The part of the frame that goes `at` so far along, up to the next join.
static Slice slice_at(Stretch axis, int at) {
    int tail = least(axis.whole - axis.head - axis.middle, axis.wanted / 2);
    int tail_at = axis.wanted - tail;
    if (at >= tail_at) {
        return slice_once(axis.whole - (axis.wanted - at), axis.wanted - at);
    }
    if (at < axis.head) {
        return slice_once(at, least(axis.head, tail_at) - at);
    }
    // A sprite whose tail is its larger part keeps all of it while there is room.
    int full_tail_at = axis.wanted - (axis.whole - axis.head - axis.middle);
    if (at >= full_tail_at) {
        return slice_once(axis.whole - (axis.wanted - at), tail_at - at);
    }
    return (Slice){axis.head, axis.middle, full_tail_at - at};
}

void sprite_paint_resized(Canvas *canvas, const Sprite *sprite, int frame, Rect place, Ink ink) {
    if (sprite->repeat.width == 0 || !rects_meet(place, canvas->clip)) {
        sprite_paint(canvas, sprite, frame, place, ink);
        return;
    }
    Stretch across = {sprite->repeat.x, sprite->repeat.width, sprite->width, place.width};
    Stretch down = {sprite->repeat.y, sprite->repeat.height, sprite->height, place.height};
    int first_column = frame_source(sprite, frame).x;
    for (int y = 0; y < place.height;) {
        Slice lines = slice_at(down, y);
        for (int x = 0; x < place.width;) {
            Slice columns = slice_at(across, x);
            image_draw_tiled(
                canvas, sprite->image,
                (Rect){first_column + columns.from, lines.from, columns.length, lines.length},
                (Rect){place.x + x, place.y + y, columns.filled, lines.filled}, ink);
            x += columns.filled;
        }
        y += lines.filled;
    }
}

static Ink ink_of(SpriteStyle style) {
    return (Ink){.flips = style.flip ? FLIP_X : 0,
                 .tint = style.tint,
                 .fade = (int)(clamp(style.fade, 0, 1) * 256)};
}

static Vec stretch_of(SpriteStyle style) {
    return style.scale > 0 ? vec(style.scale, style.scale) : vec(1, 1);
}

void sprite_draw(Canvas *canvas, const Sprite *sprite, int x, int y, SpriteStyle style) {
    if (sprite) {
        Point at = {x, y};
        sprite_paint_turned(canvas, sprite, style.frame,
                            sprite_place(sprite, at, stretch_of(style), style.flip), at,
                            style.degrees, ink_of(style));
    }
}

void sprite_draw_corner(Canvas *canvas, const Sprite *sprite, int x, int y, SpriteStyle style) {
    if (sprite) {
        Rect place = sprite_place(sprite, (Point){0}, stretch_of(style), style.flip);
        sprite_draw(canvas, sprite, x - place.x, y - place.y, style);
    }
}

void sprite_draw_box(Canvas *canvas, const Sprite *sprite, Rect box, SpriteStyle style) {
    if (sprite) {
        style.flip = false;
        sprite_paint_resized(canvas, sprite, style.frame, box, ink_of(style));
    }
}
