#include "view_state.h"

#include "rowhopper/base/memory.h"
#include "view/terrain/props.h"

#include <assert.h>
#include <stdlib.h>

ViewOptions view_options_default(void) {
    return (ViewOptions){.shake = true, .flashes = true, .widening = true};
}

View *view_new(Assets *assets, const Level *level, const Stage *stage, Error *error) {
    View *view = memory_new(1, sizeof *view);
    view->assets = assets;
    view->options = view_options_default();
    view->shown.zoom = 1;
    patch_cache_init(&view->patches);
    view->theme = assets_borrow_theme(assets, stage->theme, error);
    if (!view->theme || !view_add_stage(view, level, stage, error)) {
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
    if (!stage_art_load(art, level, stage, view->theme, &view->image_cache, error)) {
        stage_art_free(art);
        free(art);
        return false;
    }
    props_index(art);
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
    patch_cache_free(&view->patches);
    canvas_free(&view->wide);
    assets_return_theme(view->assets, view->theme);
    free(view);
}

void view_set_options(View *view, ViewOptions options) {
    view->options = options;
    patch_cache_set_contrast(&view->patches, options.high_contrast);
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
    return manifest_text(view->theme->section, "music");
}
