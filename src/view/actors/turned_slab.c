#include "turned_slab.h"

#include "view/common/row_cues.h"

enum { PIECE = 64, STRIP_INSET = 3 };

// All in pixels, y down, from the middle of the front face.
typedef struct {
    const Sprite *sprite;
    int frame;
    Point size;
    Vec along, down;    // the ways that the front face's own x and y go
    const Theme *theme; // whose floor lines its deck; NULL if it is not solid
    Row row;
    Ink ink;
    Point corner; // of the piece that is being drawn
} TurnedSlab;

typedef enum { FACE_NONE, FACE_FRONT, FACE_TOP, FACE_SIDE } SlabFace;

typedef struct {
    SlabFace face;
    Vec on_front; // from the front face's own top-left corner
    double depth; // from 0 at the front to 1
} SlabPoint;

// A box looks the same upside down, so this is within a quarter turn of level.
static double radians_of(const Look *look) {
    return remainder(look->rotation.degrees, 180) * M_PI / 180;
}

double turned_slab_top(const Look *look, double x) {
    double angle = radians_of(look);
    Vec centre = box_centre(look->box);
    return lesser(centre.y + look->rotation.size.y / 2 / cos(angle) - tan(angle) * (x - centre.x),
                  look->box.top);
}

// Narrows the span of depths at which one coordinate of a line of sight is inside the box.
static void narrow(double at, double rate, double half, double *first, double *last) {
    double one = (-half - at) / rate, other = (half - at) / rate;
    *first = greater(*first, lesser(one, other));
    *last = lesser(*last, greater(one, other));
}

// Finds the nearest point of the slab that shows at a pixel.
static SlabPoint point_seen(const TurnedSlab *slab, int x, int y) {
    Vec pixel = vec(slab->corner.x + x + 0.5, slab->corner.y + y + 0.5),
        sight = {ROW_SHIFT, ROW_RISE};
    Vec half = vec(slab->size.x / 2.0, slab->size.y / 2.0);
    Vec at = vec(vec_dot(pixel, slab->along), vec_dot(pixel, slab->down));
    Vec rate = vec(vec_dot(sight, slab->along), vec_dot(sight, slab->down));
    double by_end = 0, last = 1;
    narrow(at.x, rate.x, half.x, &by_end, &last);
    double first = by_end;
    narrow(at.y, rate.y, half.y, &first, &last);
    SlabFace face = first >= last                  ? FACE_NONE
                    : first == 0                   ? FACE_FRONT
                    : first > by_end && rate.y > 0 ? FACE_TOP
                                                   : FACE_SIDE;
    return (SlabPoint){face, vec_add(vec_add(at, vec_scale(rate, first)), half), first};
}

// The line or column of the art that shows there, once its middle has been repeated.
static int before_repeating(int at, int from, int length, int added) {
    return at < from ? at : at >= from + length + added ? at - added : from + (at - from) % length;
}

// `x` and `y` are from the top-left corner of the upright front face.
static Colour art_pixel(const TurnedSlab *slab, int x, int y) {
    const Sprite *art = slab->sprite;
    x = before_repeating(x + art->anchor.x - art->size.x / 2 + ROW_SHIFT / 2, art->repeat.x,
                         art->repeat.width, slab->size.x - art->size.x);
    y = before_repeating(y + art->anchor.y - art->size.y + ROW_RISE / 2, art->repeat.y,
                         art->repeat.height, slab->size.y - art->size.y);
    bool is_inside = x >= 0 && x < art->width && y >= 0 && y < art->height;
    return is_inside ? image_pixel(art->image, slab->frame * art->width + x, y) : 0;
}

static Colour face_pixel(const TurnedSlab *slab, SlabPoint point) {
    int x = (int)clamp(point.on_front.x, 0, slab->size.x - 1);
    int y = (int)clamp(point.on_front.y, 0, slab->size.y - 1);
    int to_back = least((int)(point.depth * ROW_RISE), ROW_RISE - 1);
    if (point.face == FACE_FRONT) {
        return art_pixel(slab, x, y);
    }
    if (point.face == FACE_SIDE) {
        return art_pixel(slab, -1 - to_back / 2, y - 1 - to_back / 2 * 2);
    }
    Colour deck = art_pixel(slab, x - (to_back + 1) / 2, -1 - to_back);
    bool has_strip = slab->theme && x >= STRIP_INSET && x < slab->size.x - STRIP_INSET;
    return has_strip ? floor_strip_pixel(slab->theme, slab->row, deck, x, ROW_RISE - 1 - to_back)
                     : deck;
}

static bool is_outline(const TurnedSlab *slab, int x, int y) {
    return slab->theme && (point_seen(slab, x - 1, y).face || point_seen(slab, x + 1, y).face ||
                           point_seen(slab, x, y - 1).face || point_seen(slab, x, y + 1).face);
}

static Colour slab_pixel(const void *context, int x, int y) {
    const TurnedSlab *slab = context;
    // Most of a piece is empty, and is far from the slab's long axis.
    Vec from_middle =
        vec(slab->corner.x + x + ROW_SHIFT / 2.0, slab->corner.y + y + ROW_RISE / 2.0);
    if (fabs(vec_dot(from_middle, slab->down)) > slab->size.y / 2.0 + ROW_RISE * 0.75) {
        return 0;
    }
    SlabPoint point = point_seen(slab, x, y);
    Colour colour = point.face ? face_pixel(slab, point) : is_outline(slab, x, y) ? COLOUR_INK : 0;
    colour = colour_alpha(colour) ? colour_tinted(colour, slab->ink.tint) : 0;
    return slab->ink.filter ? slab->ink.filter(colour, slab->corner.y + y) : colour;
}

void turned_slab_paint(const Frame *frame, Canvas *canvas, const VisibleThing *thing, Ink ink) {
    const Look *look = &thing->look;
    if (thing->sprite->repeat.width == 0 || thing->sprite->repeat.height == 0) {
        return; // The manifest gives it no art that can be resized.
    }
    Point size = point_nearest(vec_scale(look->rotation.size, TILE));
    // Each angle is a picture in the atlas, so it turns by steps that move its ends one pixel.
    int steps_per_radian = most(size.x, size.y) / 2;
    int steps = nearest_pixel(radians_of(look) * steps_per_radian);
    double angle = (double)steps / steps_per_radian;
    Row row = row_nearest(look->depth);
    TurnedSlab slab = {thing->sprite,
                       thing->frame,
                       size,
                       {cos(angle), sin(angle)},
                       {-sin(angle), cos(angle)},
                       look->solid ? frame->style->row_themes[row] : NULL,
                       row,
                       ink};
    CacheKey key = cache_key_with_pair(thing->sprite->image->key, thing->frame, steps);
    key = cache_key_with_pair(cache_key_with_pair(key, size.x, size.y), ink.tint,
                              (uintptr_t)ink.filter);
    key = cache_key_with_pair(key, slab.theme ? slab.theme->tops->key : 0, row);

    Point middle =
        frame_follow(frame, project(box_centre(look->box), look->depth + 0.5), thing->is_moving);
    Point reach =
        point_nearest(vec((fabs(slab.along.x) * size.x + fabs(slab.down.x) * size.y) / 2 + 2,
                          (fabs(slab.along.y) * size.x + fabs(slab.down.y) * size.y) / 2 + 2));
    Rect whole = slab_bounds((Rect){-reach.x, -reach.y, 2 * reach.x, 2 * reach.y});
    for (int y = whole.y; y < whole.y + whole.height; y += PIECE) {
        for (int x = whole.x; x < whole.x + whole.width; x += PIECE) {
            slab.corner = (Point){x, y};
            pattern_draw(canvas, (Pattern){cache_key_with_pair(key, x, y), slab_pixel, &slab},
                         rect_moved(rect_shared((Rect){x, y, PIECE, PIECE}, whole), middle), ink);
        }
    }
}
