#include "visible_things.h"

#include "rowhopper/base/memory.h"
#include "view/terrain/shading.h"

#include <stdlib.h>

enum { ART_MARGIN = 3 * TILE, HIDDEN_FADE = 70 };
static const double DIMMING = 0.22, HIGH_CONTRAST_DIMMING = 0.4, HAZE_SHARE = 0.7;

// A slab's left side is seen, so it must be covered by the slab to its left; and its top by the
// slab above.
static int compare_draw_order(const void *a, const void *b) {
    const Look *first = &((const VisibleThing *)a)->look,
               *second = &((const VisibleThing *)b)->look;
    int order = sign_of((first->box.bottom - first->box.left / 2) -
                        (second->box.bottom - second->box.left / 2));
    return order ? order : first->id - second->id;
}

void visible_things_free(VisibleThings *visible) {
    free(visible->items);
    free(visible->found);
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
    }
}

void visible_things_gather(VisibleThings *visible, const Frame *frame) {
    Rect clip =
        rect_grown(rect_moved(frame->canvas->clip, point_nearest(frame->camera)), ART_MARGIN);
    Box seen = {1.0 * clip.x / TILE, -1.0 * (clip.y + clip.height) / TILE,
                1.0 * (clip.x + clip.width) / TILE + 1, -1.0 * clip.y / TILE};
    seen.top += SHADOW_REACH; // what is above the picture can cast a shadow into it
    visible->count = 0;
    for (int i = 0; i < frame->scene->count; i++) {
        const PlacedStage *placed = &frame->scene->stages[i];
        int count = find_looks(visible, placed, box_moved(seen, vec_scale(placed->origin, -1)));
        for (const Look *found = visible->found; found < visible->found + count; found++) {
            Look look = look_between(placed->stage, placed->before, *found, frame->share);
            Look earlier = look_between(placed->stage, placed->before, *found, 0);
            look.box = box_moved(look.box, placed->origin);
            visible->items[visible->count++] =
                (VisibleThing){look, earlier.box.left != found->box.left};
        }
    }
    qsort(visible->items, (size_t)visible->count, sizeof(VisibleThing), compare_draw_order);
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
    return (Ink){.tint = tint_at(frame, depth), .tag = TAG_THING};
}
