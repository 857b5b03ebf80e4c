#include "things.h"

#include "lanes.h"
#include "rowhopper/draw/sprite_ink.h"
#include "rowhopper/sim/tick.h"
#include "shading.h"
#include "shadows.h"
#include "spikes.h"

#include <stdio.h>
#include <stdlib.h>

enum { ART_MARGIN = 3 * TILE, TIMER_WIDTH = 18, TIMER_RISE = 16, HIDDEN_FADE = 70 };
static const double DIMMING = 0.22, HIGH_CONTRAST_DIMMING = 0.4, HAZE_SHARE = 0.7;
static const double RIPPLE_SECONDS =
    -0.07; // from each to the next: a line of coins turns in a wave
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
        return colour_faded(haze_at(art, row_nearest(depth), false), HAZE_SHARE);
    }
    double rows_away = fabs(depth - frame->hero_depth);
    double amount = (frame->high_contrast ? HIGH_CONTRAST_DIMMING : DIMMING) *
                    lesser(rows_away, (1 + rows_away) / 2);
    bool is_hazed = depth < frame->hero_depth && !frame->high_contrast;
    return is_hazed ? colour_faded(art->theme->haze, 1.3 * amount)
                    : colour_faded(art->theme->shadow, amount);
}

Ink thing_ink(const Frame *frame, double depth) {
    if (frame->seen_through) {
        return (Ink){.fade = HIDDEN_FADE, .striped = true, .only_over = frame->seen_through};
    }
    return (Ink){.tint = tint_at(frame, depth), .mark = MARK_THING};
}

static void timer_draw(const Frame *frame, const Look *look, Point foot) {
    Rect bar = {foot.x - TIMER_WIDTH / 2, foot.y - size_of(look).y - TIMER_RISE, TIMER_WIDTH, 2};
    canvas_fill(frame->canvas, rect_grown(bar, 1), COLOUR_INK);
    bar.width = (int)ceil(TIMER_WIDTH * look->time_left);
    canvas_fill(frame->canvas, bar, TIMER_COLOUR);
}

// What is wide enough to ride wears the floor of its row.
static void deck_draw(const Frame *frame, const Look *look, Point foot) {
    Point size = size_of(look);
    if (size.x > TILE) {
        Point corner = {foot.x - size.x / 2 + ROW_SHIFT / 2, foot.y - size.y + ROW_RISE / 2};
        runner_draw(frame, row_nearest(look->depth), corner, size.x);
    }
}

static void thing_draw(const Frame *frame, const Sight *sight) {
    const Look *look = &sight->look;
    const Sprite *sprite = thing_sprite(frame->assets, look);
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
    Ink ink = thing_ink(frame, look->depth);
    if (look->solid) {
        bool is_cart = look->kind->layer == LAYER_OBSTACLE;
        ink.mark = (is_cart ? MARK_CART : MARK_TOP) + row_nearest(look->depth);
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

void things_draw_solids(const Sights *sights, const Frame *frame, Row row) {
    spikes_draw(frame, row);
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

static bool is_hidden(const Frame *frame, const Look *look) {
    return frame_is_covered(frame, frame_pin(frame, project(box_centre(look->box), look->depth)));
}

// Spikes and solids do not show through a cart: they are seen past its ends and over its roof, and
// their stripes would cover it whole.
void things_draw_hidden(const Sights *sights, const Frame *frame, Row row) {
    Frame through = *frame;
    Marks terrain = marks_nearer_than(row, MARK_TOP) | marks_nearer_than(row, MARK_FRONT) |
                    marks_nearer_than(row, MARK_SIDE);
    through.seen_through = terrain;
    spikes_draw(&through, row);
    for (const Sight *it = sights->items; it < sights->items + sights->count; it++) {
        const Look *look = &it->look;
        if (row_drawn_in(look->depth) != row) {
            continue;
        }
        through.seen_through = terrain | (look->solid ? 0 : marks_nearer_than(row, MARK_CART));
        if (is_hidden(&through, look)) {
            shadow_draw(&through, sights, (Caster){look->box, look->depth, false, it->is_moving});
        }
        thing_draw(&through, it);
    }
}
