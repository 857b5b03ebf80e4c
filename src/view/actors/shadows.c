#include "shadows.h"

#include "ground_probe.h"
#include "view/common/row_cues.h"

enum { DARKNESS = 124, SLAB_DARKNESS = 84, RING_REACH = 7, PLUMB_SPACING = 4 };
enum { BADGE_DROP = 1, PLAIN_DROP = 6, WALL_DARKNESS = 150 };
static const Point WALL_SHADOW_SHIFT = {-5, 3};
static const double FLATNESS = 0.42, SLOPE_PROBE = 0.2, RESTING = 0.05, RING_OPACITY = 0.55;
static const Colour RING = 0xfffff4d6;

typedef bool GroundFinder(const Terrain *terrain, Row row, Vec point, int reach, double *height);

static const PlacedStage *stage_at(const Frame *frame, Vec point) {
    const PlacedStage *placed = frame->scene->stages;
    while (placed + 1 < frame->scene->stages + frame->scene->count &&
           placed[1].origin.x <= point.x) {
        placed++;
    }
    return placed;
}

static bool terrain_height(const Frame *frame, GroundFinder *find, Row row, Vec point, int reach,
                           double *height) {
    const PlacedStage *placed = stage_at(frame, point);
    bool found = find(&placed->stage->terrain, row, vec_sub(point, placed->origin), reach, height);
    *height += found ? placed->origin.y : 0;
    return found;
}

// -INFINITY if there is none.
static double floor_height(const Frame *frame, const VisibleThings *visible, Row row, Vec point) {
    double height = -INFINITY;
    terrain_height(frame, ground_below, row, point, SHADOW_REACH, &height);
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        Box box = it->look.box;
        if (it->look.solid && point.x >= box.left && point.x <= box.right &&
            box.top <= point.y + 2 * RESTING && row_nearest(it->look.depth) == row) {
            height = greater(height, box.top);
        }
    }
    return height;
}

static void darken(const Frame *frame, int x, int y, double depth, int amount) {
    if (rect_holds(frame->canvas->clip, x, y)) {
        uint32_t *pixel = canvas_at(frame->canvas, x, y);
        int row = pixel_floor_row(*pixel);
        if (row >= 0 && fabs(row - depth) < 1) {
            *pixel = pixel_mix(*pixel, frame->sky.theme->shadow, amount);
        }
    }
}

static int oval_half_height(double radius, int x) {
    double across = (x + 0.5) / most(nearest_pixel(radius), 1);
    return nearest_pixel(lesser(radius * FLATNESS, 4) * sqrt(greater(1 - across * across, 0)));
}

static void oval_draw(const Frame *frame, Point centre, double radius, double slope, double depth) {
    int reach = nearest_pixel(radius);
    for (int x = -reach; x < reach; x++) {
        int half = oval_half_height(radius, x);
        int middle = centre.y - nearest_pixel(slope * (x + 0.5));
        for (int y = middle - half; y < middle + half; y++) {
            darken(frame, centre.x + x, y, depth, DARKNESS);
        }
    }
}

// The ring is light round dark, to show on any backdrop. A dotted line joins it to the caster.
static void ring_draw(const Frame *frame, Point centre, double radius, int drop) {
    int reach = nearest_pixel(radius);
    for (int x = -reach; x < reach; x++) {
        int half = oval_half_height(radius, x);
        for (int y = -half; y < half; y++) {
            int outer = most(y, -1 - y), beside = oval_half_height(radius, most(x, -1 - x) + 1);
            bool is_rim = outer == half - 1 || outer >= beside;
            frame_dot(frame, (Point){centre.x + x, centre.y + y}, is_rim ? RING : COLOUR_INK,
                      is_rim ? RING_OPACITY : RING_OPACITY / 2);
        }
    }
    for (int up = PLUMB_SPACING; up < drop; up += PLUMB_SPACING) {
        frame_dot(frame, (Point){centre.x, centre.y - up}, RING, RING_OPACITY);
        frame_dot(frame, (Point){centre.x, centre.y - up + 1}, COLOUR_INK, RING_OPACITY);
    }
}

static void slab_shadow_draw(const Frame *frame, const VisibleThings *visible,
                             ShadowCaster caster) {
    enum { STRIP = 4 };
    Box box = caster.box;
    int first = frame_follow(frame, project(vec(box.left, 0), caster.depth), caster.is_moving).x;
    int width = nearest_pixel((box.right - box.left) * TILE);
    int end = least(width, frame->canvas->width + TILE - first);
    for (int along = most(0, floor_divide(-TILE - first, STRIP) * STRIP); along < end;
         along += STRIP) {
        Vec point = vec(box.left + (along + STRIP / 2.0) / TILE, box.bottom);
        double height = floor_height(frame, visible, row_nearest(caster.depth), point);
        if (isinf(height) || box.bottom - height < RESTING) {
            continue;
        }
        int middle = frame_pin(frame, project(vec(0, height), caster.depth)).y;
        for (int i = 0; i < STRIP * ROW_RISE; i++) {
            int down = i / STRIP - ROW_RISE / 2;
            darken(frame, first + along + i % STRIP + floor_divide(down + 1, 2), middle + down,
                   caster.depth, SLAB_DARKNESS);
        }
    }
}

static void badge_hang(const Frame *frame, ShadowCaster caster) {
    Vec feet = vec(box_centre(caster.box).x, caster.box.bottom);
    Point top = frame_follow(frame, project(feet, caster.depth), caster.is_moving);
    badge_draw(frame, row_nearest(caster.depth), (Point){top.x, top.y + BADGE_DROP});
}

// Cover fades round the hero, so only distance can lose his shadow.
static bool shadow_is_lost(const Frame *frame, ShadowCaster caster, Vec spot) {
    const PlacedStage *placed = stage_at(frame, spot);
    double drop = caster.box.bottom - spot.y;
    return drop > PLAIN_DROP ||
           (drop > RESTING && !caster.is_hero &&
            ground_is_obscured(&placed->stage->terrain, row_nearest(caster.depth),
                               vec_sub(spot, placed->origin)));
}

void shadow_draw(const Frame *frame, const VisibleThings *visible, ShadowCaster caster) {
    if (frame->seen_through) {
        badge_hang(frame, caster);
        return;
    }
    if (caster.is_slab) {
        slab_shadow_draw(frame, visible, caster);
        return;
    }
    Row row = row_nearest(caster.depth);
    Vec feet = vec(box_centre(caster.box).x, caster.box.bottom);
    double radius = lesser(caster.box.right - caster.box.left, 2) * TILE * 0.42;
    double height = floor_height(frame, visible, row, feet);
    bool is_over_pit = isinf(height);
    if (is_over_pit &&
        !(caster.is_hero && terrain_height(frame, ground_beside, row, feet, RING_REACH, &height))) {
        badge_hang(frame, caster);
        return;
    }
    Point centre =
        frame_follow(frame, project(vec(feet.x, height), caster.depth), caster.is_moving);
    if (is_over_pit) {
        ring_draw(frame, centre, radius, nearest_pixel((feet.y - height) * TILE));
        return;
    }
    if (shadow_is_lost(frame, caster, vec(feet.x, height))) {
        badge_hang(frame, caster);
    }
    Vec beside = vec(feet.x + SLOPE_PROBE, height + SLOPE_PROBE);
    double slope = (floor_height(frame, visible, row, beside) - height) / SLOPE_PROBE;
    radius *= 1 - 0.35 * clamp((feet.y - height) / 6, 0, 1);
    oval_draw(frame, centre, radius, fabs(slope) < 1.3 ? slope : 0, caster.depth);
}

void shadow_draw_on_wall(const Frame *frame, const Sprite *sprite, int number, Rect place,
                         unsigned flips, double depth) {
    Row row = row_drawn_in(depth);
    if (row > ROW_BACK && !frame->seen_through) {
        Ink ink = {flips, .tint = frame->sky.theme->shadow, .fade = 256 - WALL_DARKNESS,
                   .only_over = 1U << (TAG_FRONT + row - 1)};
        sprite_paint(frame->canvas, sprite, number, rect_moved(place, WALL_SHADOW_SHIFT), ink);
    }
}
