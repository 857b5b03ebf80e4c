#include "props.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/stage_build.h"
#include "tile_layers.h"

#include <stdlib.h>

static int strip_at(const StageArt *art, int x) {
    return least(most(floor_divide(x, PROP_STRIP_WIDTH), 0), art->strip_count - 1);
}

static Rect prop_place(const StageArt *art, const LevelObject *object) {
    TilePlace place = level_object_place(art->level, object);
    return art_rect(art, vec_add(object->at, place.top_left), place.size);
}

static Point prop_pivot(const StageArt *art, const LevelObject *object) {
    return point_nearest(art_on_plane(art, object->at));
}

static int compare_heights(const void *a, const void *b) {
    const LevelObject *first = ((const Prop *)a)->object, *second = ((const Prop *)b)->object;
    return first->at.y != second->at.y ? sign_of(first->at.y - second->at.y)
                                       : (first > second) - (first < second);
}

// A map that was not made for this game has types of its own, which are left as pictures.
static bool is_prop(const Level *level, const LevelObject *object) {
    bool is_played =
        level->borrowed ? thing_kind_named(object->type) != NULL : stage_takes_object(object);
    return object->shape == OBJECT_TILE && object->visible && !is_played;
}

static void gather_layer(StageArt *art, int index) {
    const LevelLayer *layer = &art->level->layers[index];
    int first = art->prop_count;
    for (int i = 0; i < layer->object_count; i++) {
        if (is_prop(art->level, &layer->objects[i])) {
            *APPEND(art->props, art->prop_count) = (Prop){&layer->objects[i], index};
        }
    }
    if (layer->sorts_by_y && art->prop_count > first) {
        qsort(art->props + first, (size_t)(art->prop_count - first), sizeof(Prop), compare_heights);
    }
}

// The art of the moving terrain that a prop stands in, or else the level's own.
static StageArt *owner_of(StageArt *art, const Prop *prop) {
    const LevelLayer *layer = &art->level->layers[prop->layer];
    Box pixels = object_bounds(prop->object);
    Vec feet = level_to_tiles(art->level, vec(box_centre(pixels).x, pixels.top));
    int carrier = layer->in_row ? stage_moving_terrain_at(art->stage, layer->row, feet) : NO_THING;
    for (int i = 0; i < art->moving_count; i++) {
        if (art->stage->moving_terrains[i] == carrier) {
            return &art->moving[i].art;
        }
    }
    return art;
}

static void index_strips(StageArt *art) {
    art->strip_count = art->stage->terrain.width * TILE / PROP_STRIP_WIDTH + 1;
    art->strips = memory_new((size_t)art->strip_count, sizeof(PropStrip));
    for (int i = 0; i < art->prop_count; i++) {
        const LevelObject *object = art->props[i].object;
        Rect bounds = art->props[i].bounds =
            turned_bounds(prop_place(art, object), prop_pivot(art, object), object->rotation);
        for (int at = strip_at(art, bounds.x); at <= strip_at(art, bounds.x + bounds.width); at++) {
            *APPEND(art->strips[at].props, art->strips[at].count) = i;
        }
    }
}

void props_index(StageArt *art) {
    for (int i = 0; i < art->level->layer_count; i++) {
        gather_layer(art, i);
    }
    Prop *all = art->props;
    int count = art->prop_count;
    art->props = NULL;
    art->prop_count = 0;
    for (int i = 0; i < count; i++) {
        StageArt *owner = owner_of(art, &all[i]);
        *APPEND(owner->props, owner->prop_count) = all[i];
    }
    free(all);
    index_strips(art);
    for (int i = 0; i < art->moving_count; i++) {
        index_strips(&art->moving[i].art);
    }
}

static void prop_draw(Canvas *canvas, const StageArt *art, const Prop *prop, Point origin,
                      double seconds) {
    const LevelObject *object = prop->object;
    Gid gid = level_tile_frame(art->level, object->gid, (int64_t)(seconds * 1000));
    Rect source;
    const Image *image = tile_picture(art, -1, gid, &source);
    if (image) {
        Ink ink = tile_ink(art, &art->level->layers[prop->layer], gid);
        ink.is_fixed_angle = true;
        image_draw_turned(canvas, image, source, rect_moved(prop_place(art, object), origin),
                          point_add(prop_pivot(art, object), origin), object->rotation, ink);
    }
}

// Each strip draws only its own columns, so a prop that is in two is still drawn once.
void props_draw(Canvas *canvas, const StageArt *art, int layer, Point origin, double seconds) {
    Rect clip = canvas->clip;
    int first = strip_at(art, clip.x - origin.x);
    int last = strip_at(art, clip.x + clip.width - origin.x);
    for (int at = first; at <= last; at++) {
        int left = at == first ? clip.x : origin.x + at * PROP_STRIP_WIDTH;
        int right = at == last ? clip.x + clip.width : origin.x + (at + 1) * PROP_STRIP_WIDTH;
        Canvas strip = canvas_clipped(canvas, (Rect){left, clip.y, right - left, clip.height});
        for (int i = 0; i < art->strips[at].count; i++) {
            const Prop *prop = &art->props[art->strips[at].props[i]];
            if (prop->layer == layer &&
                rect_shared(rect_moved(prop->bounds, origin), strip.clip).width > 0) {
                prop_draw(&strip, art, prop, origin, seconds);
            }
        }
    }
}

bool props_meet(const StageArt *art, int layer, Rect area) {
    for (int at = strip_at(art, area.x); at <= strip_at(art, area.x + area.width); at++) {
        for (int i = 0; i < art->strips[at].count; i++) {
            const Prop *prop = &art->props[art->strips[at].props[i]];
            if (prop->layer == layer && rects_meet(prop->bounds, area)) {
                return true;
            }
        }
    }
    return false;
}
