#include "visible_things.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"
#include "view/common/row_cues.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ART_MARGIN = 3 * TILE, HIDDEN_FADE = 70 };
static const double DIMMING = 0.22, HIGH_CONTRAST_DIMMING = 0.4, HAZE_SHARE = 0.7;
static const double SHOWING_FADE = 0.3;
// Each thing animates this far ahead of the one before it, so that a line of them makes a wave.
static const double RIPPLE_SECONDS = -0.07;

// A thin slab has no line that could be repeated to make a thick one, so that has art of its own.
static const Sprite *sprite_of(const Assets *assets, const Look *look, bool is_thick) {
    char name[96];
    // A thing's own art need have only its first pose.
    for (int i = 0; look->sprite && i < 2; i++) {
        snprintf(name, sizeof name, "thing.%s.%s", look->sprite,
                 look->kind->poses[i ? 0 : look->pose]);
        if (assets_sprite(assets, name)) {
            return assets_sprite(assets, name);
        }
    }
    snprintf(name, sizeof name, "thing.%s.%s%s", look->kind->name, look->kind->poses[look->pose],
             is_thick ? ".thick" : "");
    const Sprite *sprite = assets_sprite(assets, name);
    return sprite || !is_thick ? sprite : sprite_of(assets, look, false);
}

static bool is_thick(const Look *look) {
    return look->solid &&
           (is_turned_slab(look) ? look->rotation.size.y >= 1 : thing_size(look).y >= TILE);
}

static void find_sprite(VisibleThings *visible, VisibleThing *thing, const Frame *frame) {
    const Look *look = &thing->look;
    if (kind_has(look->kind, TRAIT_GLAZES | TRAIT_HOLLOWS) || look->kind->boss ||
        look->kind->has_polygon) {
        return;
    }
    CacheKey key =
        cache_key_with(cache_key_with(1, (uintptr_t)look->kind), (uintptr_t)look->sprite);
    key = cache_key_with_pair(key, look->pose, is_thick(look));
    KnownSprite *known = &visible->known[key % KNOWN_SPRITES];
    if (known->key != key) {
        *known = (KnownSprite){key, sprite_of(frame->assets, look, is_thick(look))};
    }
    thing->sprite = known->sprite;
}

static void place_sprite(VisibleThing *thing, const Frame *frame) {
    const Look *look = &thing->look;
    const Sprite *sprite = thing->sprite;
    double seconds = look->pose_ticks * TICK_SECONDS;
    if (look->pose == 0 && sprite->loops && sprite->fps > 0) {
        double lap = sprite->frames / sprite->fps, lead = look->id * RIPPLE_SECONDS;
        seconds = frame->seconds + lead - floor(lead / lap) * lap;
    }
    thing->frame = sprite_frame(sprite, seconds);
    Rotation rotation = look->rotation;
    Vec size = rotation.degrees != 0
                   ? rotation.size
                   : vec(look->box.right - look->box.left, look->box.top - look->box.bottom);
    if (sprite->repeat.width > 0) {
        Point more = point_sub(thing_size(look), sprite->size);
        thing->place = (Rect){thing->foot.x - sprite->anchor.x - more.x / 2,
                              thing->foot.y - sprite->anchor.y - more.y, sprite->width + more.x,
                              sprite->height + more.y};
    } else {
        thing->flips = look->facing < 0 && !look->solid ? FLIP_X : 0;
        // A turned sprite is placed upright on the middle of its box, and turned about that.
        Point foot = {thing->foot.x,
                      thing->foot.y -
                          nearest_pixel((look->box.top - look->box.bottom - size.y) * TILE / 2)};
        bool stretches = look->kind->scalable && !look->sprite;
        thing->place = sprite_place(
            sprite, foot,
            stretches ? vec(size.x / look->kind->size.x, size.y / look->kind->size.y) : vec(1, 1),
            thing->flips);
    }
}

// A slab's left side is seen, so it must be covered by the slab to its left; and its top by the
// slab above.
static double rank_of_box(Box box) {
    return box.bottom - box.left / 2;
}

// A prop comes after all that it may be riding, however far along that it is.
static double draw_rank(const VisibleThings *visible, const Look *look) {
    const double highest_pile = 6;
    double own = rank_of_box(look->box), rank = own;
    for (int i = 0; look->kind->layer == LAYER_PROP && i < visible->count; i++) {
        const Look *under = &visible->items[i].look;
        Box over = {under->box.left, under->box.bottom, under->box.right,
                    under->box.top + highest_pile};
        double lead = rank_of_box(under->box) - own;
        if (lead >= 0 && under->solid && under->kind->layer == LAYER_GROUND &&
            under->depth == look->depth && look->box.bottom > over.bottom &&
            box_overlaps(over, look->box)) {
            rank = greater(rank, own + lead + 0.01 / (1 + lead)); // Props keep their own order.
        }
    }
    return rank;
}

static int compare_draw_order(const void *a, const void *b) {
    const VisibleThing *first = a, *second = b;
    int order = sign_of(first->rank - second->rank);
    return order ? order : first->look.id - second->look.id;
}

void visible_things_free(VisibleThings *visible) {
    free(visible->items);
    free(visible->found);
    free(visible->solids);
}

// Fills `found`, and leaves room for as many more `items`.
static int find_looks(VisibleThings *visible, const PlacedStage *placed, Box within) {
    for (;;) {
        int room = visible->capacity - visible->count;
        int count = things_looks(placed->stage, placed->world, within, visible->found, room);
        if (count < room) {
            return count;
        }
        visible->capacity = 2 * visible->capacity + 64;
        visible->items = memory_resize(visible->items, visible->capacity, sizeof(VisibleThing));
        visible->found = memory_resize(visible->found, visible->capacity, sizeof(Look));
        visible->solids = memory_resize(visible->solids, visible->capacity, sizeof(VisibleThing *));
    }
}

// What is inside a false wall of its own row is left out until that has begun to fade.
static void drop_walled_in(VisibleThings *visible) {
    VisibleThing *items = visible->items, *end = items + visible->count;
    for (const VisibleThing *wall = items; wall < end; wall++) {
        bool hides = kind_has(wall->look.kind, TRAIT_HOLLOWS) && wall->look.fade < SHOWING_FADE;
        for (VisibleThing *it = items; hides && it < end; it++) {
            Vec middle = box_centre(it->look.box);
            it->look.visible &= kind_has(it->look.kind, TRAIT_HOLLOWS | TRAIT_GLAZES) ||
                                row_nearest(it->look.depth) != row_nearest(wall->look.depth) ||
                                !box_overlaps(wall->look.box, box_spanning(middle, middle));
        }
    }
    visible->count = 0;
    for (const VisibleThing *it = items; it < end; it++) {
        if (it->look.visible) {
            items[visible->count++] = *it;
        }
    }
}

// A row shows only its highest track, which would cover any other.
static void add_thing(VisibleThings *visible, const Frame *frame, VisibleThing thing) {
    if (!thing.look.is_track) {
        visible->items[visible->count++] = thing;
        return;
    }
    VisibleThing *track = &visible->tracks[row_nearest(thing.look.depth)];
    if (!track->sprite || thing.look.box.top > track->look.box.top) {
        find_sprite(visible, &thing, frame);
        *track = thing;
    }
}

void visible_things_gather(VisibleThings *visible, const Frame *frame) {
    Rect clip =
        rect_grown(rect_moved(frame->canvas->clip, point_nearest(frame->camera)), ART_MARGIN);
    Box seen = {1.0 * clip.x / TILE, -1.0 * (clip.y + clip.height) / TILE,
                1.0 * (clip.x + clip.width) / TILE + 1, -1.0 * clip.y / TILE};
    seen.top += SHADOW_REACH; // what is above the picture can cast a shadow into it
    if (frame->style->lighting.ambient != COLOUR_WHITE) {
        seen = box_grown(seen, MAX_THING_LIGHT, MAX_THING_LIGHT);
    }
    visible->count = 0;
    memset(visible->tracks, 0, sizeof visible->tracks);
    for (int i = 0; i < frame->scene->count; i++) {
        const PlacedStage *placed = &frame->scene->stages[i];
        int count = find_looks(visible, placed, box_moved(seen, vec_scale(placed->origin, -1)));
        for (const Look *found = visible->found; found < visible->found + count; found++) {
            if ((frame->show && performance_hides(frame->show, found->kind)) ||
                (found->is_plan && !frame->is_map)) {
                continue;
            }
            Look look = look_between(placed->stage, placed->before, *found, frame->share);
            Look earlier = look_between(placed->stage, placed->before, *found, 0);
            look.box = box_moved(look.box, placed->origin);
            look.mount.at = vec_add(look.mount.at, placed->origin);
            look.mount.far_at = vec_add(look.mount.far_at, placed->origin);
            add_thing(visible, frame, (VisibleThing){look, earlier.box.left != found->box.left, i});
        }
    }
    if (!frame->is_map) {
        drop_walled_in(visible);
    }
    for (int i = 0; i < visible->count; i++) {
        visible->items[i].rank = draw_rank(visible, &visible->items[i].look);
    }
    qsort(visible->items, (size_t)visible->count, sizeof(VisibleThing), compare_draw_order);
    visible->solid_count = 0;
    for (VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        Vec feet = vec(box_centre(it->look.box).x, it->look.box.bottom);
        it->row = row_drawn_in(it->look.depth);
        it->foot = frame_follow(frame, project(feet, it->look.depth), it->is_moving);
        find_sprite(visible, it, frame);
        if (it->sprite) {
            place_sprite(it, frame);
        }
        if (it->look.solid) {
            visible->solids[visible->solid_count++] = it;
        }
    }
}

Rect solids_cover(const VisibleThings *visible, Row row, Rect area, bool with_obstacles) {
    Rect cover = {0};
    for (int i = 0; i < visible->solid_count; i++) {
        const VisibleThing *it = visible->solids[i];
        if (it->row == row && (with_obstacles || it->look.kind->layer != LAYER_OBSTACLE)) {
            cover = rect_union(cover, rect_shared(slab_bounds(thing_front_face(it)), area));
        }
    }
    return cover;
}

// Only the hero's row is at full contrast. Behind him things pale into the haze, and in front of
// him they darken, so that the three can be told apart with no ground to judge by.
static Colour tint_at(const Frame *frame, double depth) {
    const StageArt *art = frame->arts[frame->scene->live];
    if (frame->is_map) {
        return colour_faded(haze_at(art, row_nearest(depth), false), HAZE_SHARE);
    }
    // It goes by half rows, since each tint is another copy of the art in the atlas.
    double rows_away = round(2 * fabs(depth - frame->hero_depth)) / 2;
    double amount = (frame->style->high_contrast ? HIGH_CONTRAST_DIMMING : DIMMING) *
                    lesser(rows_away, (1 + rows_away) / 2);
    bool is_hazed = depth < frame->hero_depth && !frame->style->high_contrast;
    return is_hazed ? colour_faded(frame->style->theme->haze, 1.3 * amount)
                    : colour_faded(frame->style->theme->shadow, amount);
}

Ink thing_ink(const Frame *frame, double depth) {
    return (Ink){.tint = tint_at(frame, depth),
                 .multiplier = frame->style->lighting.rows[row_nearest(depth)]};
}

static Colour in_stripes(Colour pixel, int y) {
    return y % 2 ? 0 : pixel;
}

// It has the thing's own tint, so any that falls where the thing is in plain view does not show.
Ink hidden_thing_ink(const Frame *frame, double depth) {
    Ink ink = thing_ink(frame, depth);
    ink.filter = in_stripes;
    ink.fade = HIDDEN_FADE;
    return ink;
}
