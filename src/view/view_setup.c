#include "view_state.h"

#include "rowhopper/base/memory.h"
#include "view/terrain/props.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

ViewOptions view_options_default(void) {
    return (ViewOptions){.shake = true, .flashes = true, .widening = true};
}

// Gives the view what the first stage's properties set.
static bool take_style(View *view, const LevelStyle *style, Error *error) {
    view_set_lighting(view, style->lighting);
    view_set_zoom(view, style->zoom);
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        if (!view_set_row_theme(
                view, row, style->row_themes[row] ? style->row_themes[row]->value : NULL, error)) {
            return false;
        }
        if (style->row_backdrops[row]) {
            view->style.row_backdrops[row] =
                assets_borrow_theme(view->assets, style->row_backdrops[row]->value, error);
            if (!view->style.row_backdrops[row]) {
                return false;
            }
        }
    }
    return true;
}

View *view_new(Assets *assets, const Level *level, const Stage *stage, Error *error) {
    View *view = memory_new(1, sizeof *view);
    view->assets = assets;
    view->options = view_options_default();
    view->shown.zoom = 1;
    view->style.theme = assets_borrow_theme(assets, stage->theme, error);
    if (!view->style.theme || !view_add_stage(view, level, stage, error) ||
        !take_style(view, &view->arts[0]->own_style, error)) {
        view_free(view);
        return NULL;
    }
    return view;
}

static const StageArt *find_art(const View *view, const Stage *stage) {
    for (int i = 0; i < view->art_count; i++) {
        if (view->arts[i]->stage == stage) {
            return view->arts[i];
        }
    }
    return NULL;
}

bool view_add_stage(View *view, const Level *level, const Stage *stage, Error *error) {
    if (find_art(view, stage)) {
        return true;
    }
    StageArt *art = memory_new(1, sizeof *art);
    if (!stage_art_load(art, level, stage, &view->style, &view->image_cache, error)) {
        stage_art_free(art);
        free(art);
        return false;
    }
    props_index(art);
    stage_art_open(art);
    view->arts = memory_grow(view->arts, (size_t)view->art_count, sizeof(StageArt *));
    view->arts[view->art_count++] = art;
    return true;
}

void view_free(View *view) {
    if (!view) {
        return;
    }
    for (int i = 0; i < view->art_count; i++) {
        stage_art_free(view->arts[i]);
        free(view->arts[i]);
    }
    free(view->arts);
    image_cache_free(&view->image_cache);
    visible_things_free(&view->visible);
    particles_clear(&view->animation.particles);
    patch_cache_empty(&view->scenery.patches);
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        assets_return_theme(view->assets, view->style.row_themes[row]);
        assets_return_theme(view->assets, view->style.row_backdrops[row]);
    }
    assets_return_theme(view->assets, view->style.theme);
    free(view->lamps);
    free(view);
}

void view_set_options(View *view, ViewOptions options) {
    view->options = options;
    if (view->style.high_contrast != options.high_contrast) {
        view->style.high_contrast = options.high_contrast;
        patch_cache_empty(&view->scenery.patches);
    }
}

bool view_set_row_theme(View *view, Row row, const char *name, Error *error) {
    const Theme *theme =
        assets_borrow_theme(view->assets, name ? name : view->style.theme->section->name, error);
    if (theme) {
        assets_return_theme(view->assets, view->style.row_themes[row]);
        view->style.row_themes[row] = theme;
        patch_cache_empty(&view->scenery.patches);
    }
    return theme != NULL;
}

void view_set_lighting(View *view, Lighting lighting) {
    if (memcmp(lighting.rows, view->style.lighting.rows, sizeof lighting.rows) != 0) {
        patch_cache_empty(&view->scenery.patches);
    }
    view->style.lighting = lighting;
}

void view_set_lamps(View *view, const Lamp *lamps, int count) {
    for (view->lamp_count = 0; view->lamp_count < count; lamps++) {
        *APPEND(view->lamps, view->lamp_count) = *lamps;
    }
}

void view_set_zoom(View *view, double zoom) {
    assert(zoom >= 1 && zoom <= MAX_ZOOM);
    view->zoom = zoom;
}

const StageArt *view_art(const View *view, const Stage *stage) {
    const StageArt *art = find_art(view, stage);
    assert(art && "give every stage to view_add_stage before a Scene places it");
    return art;
}

// The limits hold the furthest row's left end, and the nearest row's right end and bottom.
Box view_limits(const View *view, const Scene *scene) {
    Box limits = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (const PlacedStage *it = scene->stages; it < scene->stages + scene->count; it++) {
        const StageArt *art = view_art(view, it->stage);
        Point back = front_face_origin(art->furthest), front = front_face_origin(art->nearest);
        Vec size = pixels_of(vec(it->stage->terrain.width, it->stage->terrain.height));
        int margin = art->furthest < art->nearest ? ROW_SHIFT : 0;
        Box own = {back.x - margin, front.y + size.y, front.x + size.x, front.y};
        limits = box_union(limits, box_moved(own, pixels_of(it->origin)));
    }
    return limits;
}

Vec view_centre(const View *view) {
    Vec pixels = vec_sub(view->animation.camera.framing.centre, project(vec(0, 0), ROW_MIDDLE));
    return vec(pixels.x / TILE, -pixels.y / TILE);
}

const char *view_music(const View *view) {
    return manifest_text(view->style.theme->section, "music");
}
