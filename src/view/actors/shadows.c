#include "shadows.h"

#include "floors.h"
#include "rowhopper/base/memory.h"
#include "view/common/row_cues.h"
#include "view/common/terrain_cover.h"

#include <stdlib.h>

enum { DARKNESS = 124, SLAB_DARKNESS = 84, WALL_DARKNESS = 150 }; // of 255
enum { RING_REACH = 7, PLAIN_DROP = 6 };                          // tiles
enum { PLUMB_SPACING = 4, OVAL_HALF_HEIGHT = 4, SLOPE_STEPS = 4, SLAB_STRIP = 8, SLAB_PIECE = 64 };
static const Point WALL_SHADOW_SHIFT = {-5, 3};
static const double FLATNESS = 0.42, SLOPE_PROBE = 0.2, STEEPEST = 1.3;
static const double RESTING = 0.05, AIRBORNE = 0.4, SAME_FLOOR = 0.3; // tiles

// A flat ellipse on the floor.
typedef struct {
    int reach; // pixels to either side
    int slope; // in SLOPE_STEPS to a rise of 1
    Colour fill, rim;
} Oval;

static int oval_half_height(int reach, int x) {
    double across = (x + 0.5) / most(reach, 1);
    return nearest_pixel(lesser(reach * FLATNESS, OVAL_HALF_HEIGHT) *
                         sqrt(greater(1 - across * across, 0)));
}

static int oval_rise(const Oval *oval) {
    return OVAL_HALF_HEIGHT + oval->reach * abs(oval->slope) / SLOPE_STEPS + 1;
}

static Colour oval_pixel(const void *context, int x, int y) {
    const Oval *oval = context;
    x -= oval->reach;
    y += nearest_pixel((x + 0.5) * oval->slope / SLOPE_STEPS) - oval_rise(oval);
    int out = most(y, -1 - y), half = oval_half_height(oval->reach, x);
    bool is_rim = out == half - 1 || out >= oval_half_height(oval->reach, most(x, -1 - x) + 2);
    return out >= half ? 0 : is_rim ? oval->rim : oval->fill;
}

static void oval_draw(Canvas *canvas, Oval oval, Point centre) {
    CacheKey key = cache_key_with_pair(cache_key_with(1, oval.slope), oval.fill, oval.rim);
    int rise = oval_rise(&oval);
    pattern_draw(canvas, (Pattern){key, oval_pixel, &oval},
                 (Rect){centre.x - oval.reach, centre.y - rise, 2 * oval.reach, 2 * rise},
                 (Ink){0});
}

// A dotted line joins the ring to the hero.
static void ring_draw(const Frame *frame, ShadowCaster caster, Oval oval, Point centre,
                      double height) {
    Rect dots[SHADOW_REACH * TILE / PLUMB_SPACING], shades[COUNT_OF(dots)];
    int count =
        least(nearest_pixel((caster.box.bottom - height) * TILE) / PLUMB_SPACING, COUNT_OF(dots));
    for (int i = 0; i < count; i++) {
        dots[i] = (Rect){centre.x, centre.y - (i + 1) * PLUMB_SPACING, 1, 2};
        shades[i] = (Rect){centre.x - 1, dots[i].y, 2, 3};
    }
    oval.reach++;
    oval.rim = ROW_COLOURS[row_nearest(caster.depth)];
    oval.fill = colour_faded(COLOUR_INK, 0.45);
    oval_draw(frame->canvas, oval, centre);
    canvas_fill_all(frame->canvas, shades, count, oval.fill, BLEND_ALPHA);
    canvas_fill_all(frame->canvas, dots, count, oval.rim, BLEND_ALPHA);
}

typedef struct {
    Colour colour;
    int length;
} SlabShadow;

static Colour slab_shadow_pixel(const void *context, int x, int y) {
    const SlabShadow *shadow = context;
    int along = x - (y + 1) / 2;
    return along >= 0 && along < shadow->length ? shadow->colour : 0;
}

// The shadow is drawn in runs, each over floor of one height.
static void slab_shadow_draw(const Frame *frame, const VisibleThings *visible,
                             ShadowCaster caster) {
    Box box = caster.box;
    Row row = row_nearest(caster.depth);
    int first = frame_follow(frame, project(vec(box.left, 0), caster.depth), caster.is_moving).x;
    int end =
        least(nearest_pixel((box.right - box.left) * TILE), frame->canvas->width + TILE - first);
    SlabShadow run = {colour_with_alpha(frame->style->row_themes[row]->shadow, SLAB_DARKNESS)};
    double run_height = -INFINITY;
    for (int along = most(0, floor_divide(-TILE - first, SLAB_STRIP) * SLAB_STRIP);
         along < end || run.length > 0;) {
        int step = least(SLAB_STRIP, end - along);
        Vec point = vec(box.left + (along + step / 2.0) / TILE, box.bottom);
        double height =
            step > 0 ? floor_height(frame, visible, row, point, SHADOW_REACH) : -INFINITY;
        if (run.length > 0 && (height != run_height || run.length >= SLAB_PIECE)) {
            int middle = frame_pin(frame, project(vec(0, run_height), caster.depth)).y;
            pattern_draw(frame->canvas, (Pattern){run.colour, slab_shadow_pixel, &run},
                         (Rect){first + along - run.length - ROW_SHIFT / 2, middle - ROW_RISE / 2,
                                run.length + ROW_SHIFT, ROW_RISE},
                         (Ink){0});
            run.length = 0;
        }
        run_height = height;
        // A crate on a slope is partly off it, and would be darkened by its own shadow.
        run.length += !isinf(height) && box.bottom - height >= AIRBORNE ? step : 0;
        along += step;
    }
}

static void badge_hang(const Frame *frame, ShadowCaster caster) {
    Vec feet = vec(box_centre(caster.box).x, caster.box.bottom);
    Point top = frame_follow(frame, project(feet, caster.depth), caster.is_moving);
    badge_draw(frame, row_nearest(caster.depth),
               (Point){top.x, top.y + BADGE_DROP + 2 * caster.is_hero});
}

// Cover fades round the hero, so only distance can lose his shadow.
static bool shadow_is_lost(const Frame *frame, ShadowCaster caster, Vec spot) {
    double drop = caster.box.bottom - spot.y;
    return drop > PLAIN_DROP || (drop > RESTING && !caster.is_hero &&
                                 floor_is_obscured(frame, row_nearest(caster.depth), spot));
}

// How many pixels the floor at `spot` carries on to one side, up to the oval's reach.
static int floor_reach(const Frame *frame, const VisibleThings *visible, Row row, Vec spot,
                       Oval oval, int side) {
    int reach = oval.reach;
    for (; reach > 0; reach -= 2) {
        double away = side * (reach - 0.5) / TILE,
               expected = spot.y + away * oval.slope / SLOPE_STEPS;
        if (floor_height(frame, visible, row, vec(spot.x + away, expected + SAME_FLOOR), 1) >
            expected - 2 * SAME_FLOOR) {
            break;
        }
    }
    return reach;
}

static void floor_shadow_draw(const Frame *frame, const VisibleThings *visible, ShadowCaster caster,
                              Oval oval, Vec spot) {
    Row row = row_nearest(caster.depth);
    Point centre = frame_follow(frame, project(spot, caster.depth), caster.is_moving);
    double drop = caster.box.bottom - spot.y;
    if (!caster.is_hero && !rect_holds(rect_grown(frame->canvas->clip, TILE), centre.x, centre.y)) {
        return;
    }
    double slope =
        (floor_height(frame, visible, row, vec(spot.x + SLOPE_PROBE, spot.y + SLOPE_PROBE), 1) -
         spot.y) /
        SLOPE_PROBE;
    oval.slope = fabs(slope) < STEEPEST ? nearest_pixel(slope * SLOPE_STEPS) : 0;
    if (caster.is_hero && drop > AIRBORNE && frame_has_depth(frame)) {
        ring_draw(frame, caster, oval, centre, spot.y);
        return;
    }
    oval.reach = nearest_pixel(oval.reach * (1 - 0.35 * clamp(drop / PLAIN_DROP, 0, 1)));
    int left = floor_reach(frame, visible, row, spot, oval, -1),
        right = floor_reach(frame, visible, row, spot, oval, 1);
    Canvas on_floor = canvas_clipped(
        frame->canvas, (Rect){centre.x - left, 0, left + right, frame->canvas->height});
    oval_draw(&on_floor, oval, centre);
}

void shadow_draw(const Frame *frame, const VisibleThings *visible, ShadowCaster caster) {
    if (caster.is_slab) {
        slab_shadow_draw(frame, visible, caster);
        return;
    }
    Row row = row_nearest(caster.depth);
    Vec feet = vec(box_centre(caster.box).x, caster.box.bottom);
    Colour dark = colour_with_alpha(frame->style->row_themes[row]->shadow, DARKNESS);
    Oval oval = {nearest_pixel(lesser(caster.box.right - caster.box.left, 2) * TILE * 0.42), 0,
                 dark, dark};
    double height = floor_height(frame, visible, row, feet, SHADOW_REACH);
    bool has_badge = isinf(height) || shadow_is_lost(frame, caster, vec(feet.x, height));
    double lip =
        isinf(height) && caster.is_hero ? lip_height(frame, row, feet, RING_REACH) : height;
    if (!isinf(height)) {
        floor_shadow_draw(frame, visible, caster, oval, vec(feet.x, height));
    } else if (!isinf(lip)) {
        ring_draw(frame, caster, oval,
                  frame_follow(frame, project(vec(feet.x, lip), caster.depth), caster.is_moving),
                  lip);
        has_badge = false;
    }
    if (has_badge) {
        badge_hang(frame, caster);
    }
}

typedef struct {
    Canvas *canvas;
    const Sprite *sprite;
    int number;
    Rect place;
    Ink ink;
} WallShadow;

static void wall_shadow_draw_in(void *context, Rect wall) {
    const WallShadow *shadow = context;
    Canvas on_wall = canvas_clipped(shadow->canvas, wall);
    sprite_paint(&on_wall, shadow->sprite, shadow->number, shadow->place, shadow->ink);
}

void shadow_draw_on_wall(const Frame *frame, Row row, const Sprite *sprite, int number, Rect place,
                         unsigned flips) {
    WallShadow shadow = {frame->canvas,
                         sprite,
                         number,
                         rect_moved(place, WALL_SHADOW_SHIFT),
                         {flips, frame->style->theme->shadow, .fade = 256 - WALL_DARKNESS}};
    if (row > ROW_BACK && rects_meet(shadow.place, frame->canvas->clip)) {
        front_face_visit(frame, row - 1, shadow.place, wall_shadow_draw_in, &shadow);
    }
}
