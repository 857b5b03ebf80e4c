#include "scenery.h"

#include "moving_planes.h"
#include "props.h"
#include "rowhopper/sim/tick.h"
#include "view/common/terrain_cover.h"

enum { FAR_OFF = 1 << 28, ABYSS_HEIGHT = 8 * TILE, ABYSS_STRIP = 2 * TILE };
static const double ABYSS_DARKNESS = 0.85;

// A stage has the columns from its own origin to the next one's. The first and last carry on.
static PlacedPlane plane_placed(const Frame *frame, int placed, Row row, const Skyline *hidden) {
    Point origin = frame_plane_origin(frame, placed, row);
    return (PlacedPlane){
        {frame->arts[placed], (int)row},
        origin,
        placed == 0 ? -FAR_OFF : origin.x,
        placed + 1 == frame->scene->count ? FAR_OFF : frame_plane_origin(frame, placed + 1, row).x,
        hidden};
}

static Canvas own_columns(const Frame *frame, PlacedPlane plane) {
    return canvas_clipped(frame->canvas,
                          (Rect){plane.left, 0, plane.right - plane.left, frame->canvas->height});
}

void scenery_prepare(Scenery *scenery, const Frame *frame, Row hero_row, Rect window) {
    skyline_init(&scenery->hidden[ROW_COUNT], frame->canvas->clip,
                 frame_plane_origin(frame, 0, ROW_FRONT).x);
    for (int row = ROW_FRONT; row >= ROW_BACK; row--) {
        scenery->hidden[row] = scenery->hidden[row + 1];
        for (int placed = 0; placed < frame->scene->count; placed++) {
            PlacedPlane plane = plane_placed(frame, placed, (Row)row, &scenery->hidden[row + 1]);
            patch_cache_prepare(&scenery->patches, frame->canvas, plane);
            patch_cache_add_cover(&scenery->patches, frame->canvas, plane,
                                  row > (int)hero_row ? window : (Rect){0}, &scenery->hidden[row]);
        }
    }
}

void scenery_prepare_row(Scenery *scenery, const Frame *frame, Row row) {
    for (int placed = 0; placed < frame->scene->count; placed++) {
        patch_cache_prepare(&scenery->patches, frame->canvas,
                            plane_placed(frame, placed, row, &scenery->hidden[row + 1]));
    }
}

static Colour abyss_pixel(const void *context, int x, int y) {
    (void)x;
    return colour_faded(*(const Colour *)context, ABYSS_DARKNESS * y / ABYSS_HEIGHT);
}

void scenery_draw_abyss(const Scenery *scenery, const Frame *frame) {
    Colour dark = frame->style->theme->shadow;
    for (int placed = 0; placed < frame->scene->count; placed++) {
        const StageArt *art = frame->arts[placed];
        if (art->background || art->level->borrowed) {
            continue;
        }
        Rect area = own_columns(frame, plane_placed(frame, placed, art->furthest, NULL)).clip;
        int bottom = frame_plane_origin(frame, placed, art->nearest).y;
        int width = canvas_pays_per_pixel(frame->canvas) ? ABYSS_STRIP : CANVAS_WIDTH / 2;
        for (int x = area.x; x < area.x + area.width; x += width) {
            Rect strip = rect_shared(area, (Rect){x, area.y, width, area.height});
            Canvas within =
                canvas_clipped(frame->canvas, skyline_cut(&scenery->hidden[ROW_BACK], strip));
            pattern_draw(&within, (Pattern){dark, abyss_pixel, &dark},
                         (Rect){x, bottom - ABYSS_HEIGHT, width, ABYSS_HEIGHT}, (Ink){0});
            canvas_fill(&within, (Rect){x, bottom, width, FAR_OFF},
                        colour_faded(dark, ABYSS_DARKNESS));
        }
    }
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

// The row whose plane a layer lies in.
static Row row_of_layer(const StageArt *art, int index) {
    const LevelLayer *layer = &art->level->layers[index];
    return layer->in_row ? layer->row
                         : (Row)least(most(art->drawn_before[index], art->furthest), art->nearest);
}

static Point origin_of_layer(const Frame *frame, int placed, int index) {
    const StageArt *art = frame->arts[placed];
    const LevelLayer *layer = &art->level->layers[index];
    Row row = row_of_layer(art, index);
    return layer_origin(frame, art, layer,
                        layer->in_row ? frame_middle_origin(frame, placed, row)
                                      : frame_plane_origin(frame, placed, row));
}

// A map that was drawn with no top faces has props that those would hide, so they come after.
static bool comes_after_terrain(const StageArt *art, int index) {
    const LevelLayer *layer = &art->level->layers[index];
    return layer->in_row || (art->level->borrowed && layer->kind == LEVEL_OBJECTS &&
                             art->drawn_before[index] < ROW_COUNT);
}

// Whether a layer is drawn along with a row. A row's own tile layers are its terrain, and are not.
static bool goes_with(const StageArt *art, int index, int row) {
    const LevelLayer *layer = &art->level->layers[index];
    if (layer->in_row) {
        return (int)layer->row == row &&
               (layer->kind == LEVEL_OBJECTS || layer->kind == LEVEL_IMAGE);
    }
    return layer->visible && layer->kind != LEVEL_GROUP && art->drawn_before[index] == row;
}

// Props go by the level's clock, as paths do, so that a mill's sails stay with their platforms.
// They carry on without it in a cutscene, and on the endless course, where each chunk has its own.
static double prop_seconds(const Frame *frame, int placed) {
    const PlacedStage *it = &frame->scene->stages[placed];
    if (frame->show || it->stage->terrain.open_ends) {
        return frame->seconds;
    }
    return greater(it->world->tick + frame->share - 1, 0) * TICK_SECONDS;
}

static void layer_draw(Scenery *scenery, const Frame *frame, int placed, int index) {
    const StageArt *art = frame->arts[placed];
    const LevelLayer *layer = &art->level->layers[index];
    PlacedPlane plane = plane_placed(frame, placed, row_of_layer(art, index),
                                     &scenery->hidden[art->drawn_before[index]]);
    plane.plane.index = ROW_COUNT + index;
    plane.origin = origin_of_layer(frame, placed, index);
    if (layer->kind == LEVEL_TILES) {
        patch_cache_prepare(&scenery->patches, frame->canvas, plane);
        patch_cache_draw(&scenery->patches, frame->canvas, plane, frame->seconds);
    } else if (layer->kind == LEVEL_IMAGE) {
        Canvas columns = layer->in_row ? *frame->canvas : own_columns(frame, plane);
        image_layer_paint(&columns, art, layer, plane.origin);
    } else {
        props_draw(frame->canvas, art, index, plane.origin, prop_seconds(frame, placed));
    }
}

static void layers_draw(Scenery *scenery, const Frame *frame, int row, bool after_terrain) {
    for (int placed = 0; placed < frame->scene->count; placed++) {
        const StageArt *art = frame->arts[placed];
        for (int i = 0; i < art->level->layer_count; i++) {
            if (goes_with(art, i, row) && comes_after_terrain(art, i) == after_terrain) {
                layer_draw(scenery, frame, placed, i);
            }
        }
    }
}

static Point props_origin(const Frame *frame, const MovingPlane *moving) {
    return point_sub(frame_moving_origin(frame, moving), (Point){ROW_SHIFT / 2, ROW_RISE / 2});
}

static void props_aboard_draw(const Frame *frame, Row row) {
    FOR_MOVING_PLANES(moving, frame, row) {
        for (int i = 0; moving->art->prop_count > 0 && i < moving->art->level->layer_count; i++) {
            if (goes_with(moving->art, i, (int)row)) {
                props_draw(frame->canvas, moving->art, i, props_origin(frame, moving),
                           prop_seconds(frame, moving->placed));
            }
        }
    }
}

static bool props_aboard_meet(const Frame *frame, Row row, Rect area) {
    FOR_MOVING_PLANES(moving, frame, row) {
        for (int i = 0; moving->art->prop_count > 0 && i < moving->art->level->layer_count; i++) {
            if (props_meet(moving->art, i, rect_from(area, props_origin(frame, moving)))) {
                return true;
            }
        }
    }
    return false;
}

void scenery_draw_layers(Scenery *scenery, const Frame *frame, int before_row) {
    layers_draw(scenery, frame, before_row, false);
}

void scenery_draw_row(Scenery *scenery, const Frame *frame, Row row) {
    for (int placed = 0; placed < frame->scene->count; placed++) {
        patch_cache_draw(&scenery->patches, frame->canvas,
                         plane_placed(frame, placed, row, &scenery->hidden[row + 1]),
                         frame->seconds);
    }
    layers_draw(scenery, frame, row, true);
    moving_planes_draw(&scenery->patches, &scenery->hidden[row + 1], frame, row);
    props_aboard_draw(frame, row);
}

bool scenery_may_cover(const Frame *frame, int row, Rect area) {
    for (int placed = 0; placed < frame->scene->count; placed++) {
        const StageArt *art = frame->arts[placed];
        for (int i = 0; i < art->level->layer_count; i++) {
            if (!goes_with(art, i, row)) {
                continue;
            }
            Rect on_plane = rect_from(area, origin_of_layer(frame, placed, i));
            LevelLayerKind kind = art->level->layers[i].kind;
            if (kind == LEVEL_IMAGE ||
                (kind == LEVEL_OBJECTS
                     ? props_meet(art, i, on_plane)
                     : tiles_bounds((Plane){art, ROW_COUNT + i}, on_plane).width > 0)) {
                return true;
            }
        }
    }
    return row < ROW_COUNT && (terrain_cover(frame, (Row)row, area).width > 0 ||
                               props_aboard_meet(frame, (Row)row, area));
}
