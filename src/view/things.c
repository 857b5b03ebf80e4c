#include "things.h"

#include "rowhopper/sim/tick.h"
#include "shading.h"
#include "shadows.h"
#include "sprite_ink.h"
#include "tiles.h"

#include <stdio.h>
#include <stdlib.h>

enum { ART_MARGIN = 3 * TILE, TIMER_WIDTH = 18, TIMER_RISE = 16 };
static const double DIMMING = 0.26, HIGH_CONTRAST_DIMMING = 0.4, HAZE_SHARE = 0.7;
static const double RIPPLE_SECONDS = -0.07; // to a tile: a line of coins turns in a wave
static const Colour TIMER_COLOUR = 0xffc890ff;

const Sprite *thing_sprite(const Assets *assets, const ThingKind *kind, int pose) {
    char name[96];
    snprintf(name, sizeof name, "thing.%s.%s", kind->name, kind->poses[pose]);
    return assets_sprite(assets, name);
}

// A slab's left side is seen, so it must be covered by the slab to its left; and its top by the
// slab above.
static int compare_sights(const void *a, const void *b) {
    const Look *first = &((const Sight *)a)->look, *second = &((const Sight *)b)->look;
    int order = sign_of((first->box.bottom - first->box.left / 2) -
                        (second->box.bottom - second->box.left / 2));
    return order ? order : first->id - second->id;
}

void sights_gather(Sights *sights, const Frame *frame) {
    Rect clip =
        rect_grown(rect_moved(frame->canvas->clip, point_nearest(frame->camera)), ART_MARGIN);
    Box seen = {1.0 * clip.x / TILE, -1.0 * (clip.y + clip.height) / TILE,
                1.0 * (clip.x + clip.width) / TILE + 1, -1.0 * clip.y / TILE};
    seen.top += SHADOW_REACH; // what is above the picture can cast a shadow into it
    sights->count = 0;
    for (int i = 0; i < frame->scene->count; i++) {
        const PlacedStage *placed = &frame->scene->stages[i];
        int count = things_looks(placed->stage, placed->world,
                                 box_moved(seen, vec_scale(placed->origin, -1)), sights->found,
                                 MAX_SIGHTS - sights->count);
        for (const Look *found = sights->found; found < sights->found + count; found++) {
            Look look = look_between(placed->stage, placed->before, *found, frame->share);
            Look earlier = look_between(placed->stage, placed->before, *found, 0);
            look.box = box_moved(look.box, placed->origin);
            sights->items[sights->count++] = (Sight){look, earlier.box.left != found->box.left};
        }
    }
    qsort(sights->items, (size_t)sights->count, sizeof(Sight), compare_sights);
}

// Only the hero's row is at full contrast. Behind him things pale into the haze, and in front of
// him they darken, so that the three can be told apart with no ground to judge by.
static Colour tint_at(const Frame *frame, double depth) {
    const StageArt *art = frame->arts[frame->scene->live];
    if (frame->is_map) {
        return colour_faded(haze_at(art, depth, false), HAZE_SHARE);
    }
    double rows_away = fabs(depth - frame->hero_depth);
    double amount = (frame->high_contrast ? HIGH_CONTRAST_DIMMING : DIMMING) *
                    lesser(rows_away, (1 + rows_away) / 2);
    bool is_hazed = depth < frame->hero_depth && !frame->high_contrast;
    return is_hazed ? colour_faded(art->theme->haze, 1.4 * amount)
                    : colour_faded(art->theme->shadow, amount);
}

static void timer_draw(const Frame *frame, const Look *look, Point foot) {
    int height = nearest_pixel((look->box.top - look->box.bottom) * TILE);
    Rect bar = {foot.x - TIMER_WIDTH / 2, foot.y - height - TIMER_RISE, TIMER_WIDTH, 2};
    canvas_fill(frame->canvas, rect_grown(bar, 1), COLOUR_INK);
    bar.width = (int)ceil(TIMER_WIDTH * look->time_left);
    canvas_fill(frame->canvas, bar, TIMER_COLOUR);
}

static void thing_draw(const Frame *frame, const Sight *sight) {
    const Look *look = &sight->look;
    const Sprite *sprite = thing_sprite(frame->assets, look->kind, look->pose);
    if (!sprite) {
        return;
    }
    Vec feet = vec(box_centre(look->box).x, look->box.bottom);
    Point foot = frame_follow(frame, project(feet, look->depth), sight->is_moving);
    double seconds = look->pose_ticks * TICK_SECONDS;
    if (look->pose == 0 && sprite->loops && sprite->fps > 0) {
        double lap = sprite->frames / sprite->fps;
        seconds = frame->seconds + lap + fmod(look->id * RIPPLE_SECONDS, lap);
    }
    int number = sprite_frame(sprite, seconds);
    Ink ink = {.tint = tint_at(frame, look->depth),
               .mark = look->solid ? MARK_TOP + row_nearest(look->depth) : MARK_THING};
    if (sprite->repeat.width > 0) {
        Point more = {nearest_pixel((look->box.right - look->box.left) * TILE) - sprite->size.x,
                      nearest_pixel((look->box.top - look->box.bottom) * TILE) - sprite->size.y};
        Rect place = {foot.x - sprite->anchor.x - more.x / 2, foot.y - sprite->anchor.y - more.y,
                      sprite->width + more.x, sprite->height + more.y};
        sprite_paint_resized(frame->canvas, sprite, number, place, ink);
    } else {
        ink.flips = look->facing < 0 && !look->solid ? FLIP_X : 0;
        sprite_paint_at(frame->canvas, sprite, number, foot, ink);
    }
    if (look->time_left > 0) {
        timer_draw(frame, look, foot);
    }
}

static void spikes_cell_draw(const Frame *frame, Vec points_to, Rect cell, Row row) {
    bool stands = points_to.y > 0;
    const Sprite *sprite = assets_sprite(frame->assets, stands ? "spikes" : "spikes.hanging");
    if (!sprite) {
        return;
    }
    Ink ink = {.tint = tint_at(frame, row), .mark = MARK_THING};
    int number = sprite_frame(sprite, frame->seconds);
    if (stands) {
        sprite_paint_at(frame->canvas, sprite, number, (Point){cell.x + TILE / 2, cell.y + TILE},
                        ink);
        return;
    }
    ink.flips = points_to.y < 0 ? FLIP_Y : FLIP_DIAGONAL | (points_to.x > 0 ? FLIP_X : 0);
    // The ceiling or wall that holds them would hide their roots, so they move out from behind it.
    cell.y += points_to.y < 0 ? ROW_RISE / 2 : 0;
    cell.x += points_to.x > 0 ? ROW_SHIFT / 2 : 0;
    sprite_paint(frame->canvas, sprite, number, cell, ink);
}

static void spikes_draw(const Frame *frame, int placed, Row row) {
    const StageArt *art = frame->arts[placed];
    const Terrain *terrain = &art->stage->terrain;
    Point origin =
        point_sub(frame_plane_origin(frame, placed, row), (Point){ROW_SHIFT / 2, ROW_RISE / 2});
    Rect area = rect_moved(rect_grown(frame->canvas->clip, TILE), point_sub((Point){0}, origin));
    Rect cells = rect_shared(cells_under(area), (Rect){0, 0, terrain->width, terrain->height});
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const CellForm *cell = terrain_cell(terrain, row, x, y);
            if (cell->kind == CELL_SPIKES && !art_own_tile(art, row, x, y)) {
                spikes_cell_draw(frame, cell->points_to, rect_moved(cell_rect(x, y), origin), row);
            }
        }
    }
}

void things_draw_solids(const Sights *sights, const Frame *frame, Row row) {
    for (int i = 0; i < frame->scene->count; i++) {
        spikes_draw(frame, i, row);
    }
    for (const Sight *it = sights->items; it < sights->items + sights->count; it++) {
        if (it->look.solid && row_drawn_in(it->look.depth) == row) {
            thing_draw(frame, it);
        }
    }
}

void things_draw_shadows(const Sights *sights, const Frame *frame, Row row) {
    for (const Sight *it = sights->items; it < sights->items + sights->count; it++) {
        const Look *look = &it->look;
        if (row_drawn_in(look->depth) == row) {
            Caster caster = {look->box, look->depth, look->solid, it->is_moving};
            shadow_draw(frame, sights, caster);
        }
    }
}

void things_draw_others(const Sights *sights, const Frame *frame, Row row) {
    for (const Sight *it = sights->items; it < sights->items + sights->count; it++) {
        if (!it->look.solid && row_drawn_in(it->look.depth) == row) {
            thing_draw(frame, it);
        }
    }
}
