#include "scenery.h"

#include "props.h"
#include "shading.h"

// The columns that belong to one stage. The first and last carry on outwards.
static Canvas own_columns(const Frame *frame, int placed, Row row) {
    const Scene *scene = frame->scene;
    int left = placed == 0 ? 0 : frame_plane_origin(frame, placed, row).x;
    int right = placed + 1 == scene->count ? frame->canvas->width
                                           : frame_plane_origin(frame, placed + 1, row).x;
    return canvas_clipped(frame->canvas, (Rect){left, 0, right - left, frame->canvas->height});
}

// A layer's offset and parallax, from the origin of the plane that it lies in.
static Point layer_origin(const Frame *frame, const StageArt *art, const LevelLayer *layer,
                          Point plane) {
    Vec shift = art_scaled(art, layer->offset);
    if (!frame->is_map) {
        Vec still = art_on_plane(art, art->level->parallax_origin);
        Vec centre =
            vec(frame->canvas->width / 2.0 - plane.x, frame->canvas->height / 2.0 - plane.y);
        shift.x += (centre.x - still.x) * (1 - clamp(layer->parallax.x, -50, 50));
        shift.y += (centre.y - still.y) * (1 - clamp(layer->parallax.y, -50, 50));
    }
    return point_add(plane, point_nearest(shift));
}

static void scenery_layer_draw(const Frame *frame, PatchCache *cache, int placed, int index) {
    const StageArt *art = frame->arts[placed];
    const LevelLayer *layer = &art->level->layers[index];
    Row row = (Row)least(most(art->drawn_before[index], art->furthest), art->nearest);
    Point origin = layer_origin(frame, art, layer, frame_plane_origin(frame, placed, row));
    Canvas columns = own_columns(frame, placed, row);
    if (layer->kind == LEVEL_TILES || layer->kind == LEVEL_IMAGE) {
        patch_cache_draw(cache, &columns, (Plane){art, ROW_COUNT + index}, origin, frame->seconds,
                         !frame->is_map);
    } else if (layer->kind == LEVEL_OBJECTS) {
        props_draw(frame->canvas, art, index, origin, frame->seconds, 0);
    }
}

void scenery_draw(const Frame *frame, PatchCache *cache, int before_row) {
    for (int placed = 0; placed < frame->scene->count; placed++) {
        const StageArt *art = frame->arts[placed];
        for (int i = 0; i < art->level->layer_count; i++) {
            const LevelLayer *layer = &art->level->layers[i];
            if (!layer->in_row && layer->visible && art->drawn_before[i] == before_row) {
                scenery_layer_draw(frame, cache, placed, i);
            }
        }
    }
}

static void row_props_draw(const Frame *frame, int placed, Row row) {
    const StageArt *art = frame->arts[placed];
    Colour haze = haze_at(art, row, frame->high_contrast);
    Point mid_plane =
        point_sub(frame_plane_origin(frame, placed, row), (Point){ROW_SHIFT / 2, ROW_RISE / 2});
    for (int i = 0; i < art->level->layer_count; i++) {
        const LevelLayer *layer = &art->level->layers[i];
        if (!layer->in_row || layer->row != row) {
            continue;
        }
        Point origin = layer_origin(frame, art, layer, mid_plane);
        if (layer->kind == LEVEL_OBJECTS) {
            props_draw(frame->canvas, art, i, origin, frame->seconds, haze);
        } else if (layer->kind == LEVEL_IMAGE) {
            image_layer_paint(frame->canvas, art, layer, origin, haze);
        }
    }
}

void scenery_draw_row(const Frame *frame, PatchCache *cache, Row row) {
    for (int placed = 0; placed < frame->scene->count; placed++) {
        Canvas columns = own_columns(frame, placed, row);
        patch_cache_draw(cache, &columns, (Plane){frame->arts[placed], (int)row},
                         frame_plane_origin(frame, placed, row), frame->seconds, !frame->is_map);
    }
    for (int placed = 0; placed < frame->scene->count; placed++) {
        row_props_draw(frame, placed, row);
    }
}
