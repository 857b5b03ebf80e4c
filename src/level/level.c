#include "reader.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <inttypes.h>
#include <stdlib.h>

LevelLayer *level_add_layer(Level *level, LevelLayerKind kind, const char *name, int parent) {
    assert(level->layer_count < LEVEL_MAX_LAYERS);
    assert(parent == NO_LAYER || level->layers[parent].kind == LEVEL_GROUP);
    LevelLayer *layer = APPEND(level->layers, level->layer_count);
    *layer = (LevelLayer){.kind = kind,
                          .name = arena_text(level->arena, name),
                          .id = level->layer_count,
                          .parent = parent,
                          .origin = level->origin,
                          .visible = true,
                          .opacity = 1,
                          .tint = UNTINTED,
                          .parallax = {1, 1},
                          .image = NO_IMAGE};
    return layer;
}

void layer_join_row(LevelLayer *layer, Row row) {
    layer->in_row = true;
    layer->row = row;
    layer->visible = true;
    layer->opacity = 1;
    layer->tint = UNTINTED;
}

bool size_is_allowed(int64_t width, int64_t height, Origin origin, Report *report) {
    if (width <= LEVEL_MAX_SIDE && height <= LEVEL_MAX_SIDE && width * height <= LEVEL_MAX_AREA) {
        return true;
    }
    report_error(report, AT(origin),
                 "%" PRId64 "x%" PRId64 " cells is over the limit of %d a side and %d in all; "
                 "make the level smaller",
                 width, height, LEVEL_MAX_SIDE, LEVEL_MAX_AREA);
    return false;
}

static void report_no_such_layer(const Level *level, const char *name, Report *report) {
    Guess guess = {.typed = name};
    for (int i = 0; i < level->layer_count; i++) {
        if (level->layers[i].kind == LEVEL_TILES) {
            guess_offer(&guess, level->layers[i].name);
        }
    }
    report_error(report, level->origin.file, 0, "no tile layer is named \"%.80s\"; %s", name,
                 advice(&guess, guess.best ? "choose from " : "the map has none, so add one").text);
}

bool level_make_solid(Level *level, const char *layer_name, Report *report) {
    for (int i = 0; i < level->layer_count; i++) {
        LevelLayer *layer = &level->layers[i];
        bool in_chosen_group = layer->parent != NO_LAYER && level->layers[layer->parent].in_row;
        layer->in_row = false;
        if (in_chosen_group || text_same_ignoring_case(layer->name, layer_name)) {
            layer_join_row(layer, ROW_MIDDLE);
            level->borrowed |= layer->kind == LEVEL_TILES;
        }
    }
    if (!level->borrowed) {
        report_no_such_layer(level, layer_name, report);
    }
    return level->borrowed;
}

Vec level_to_tiles(const Level *level, Vec pixels) {
    return vec(pixels.x / level->tile_width - level->bounds.x,
               level->bounds.y + level->bounds.height - pixels.y / level->tile_height);
}

Vec level_to_pixels(const Level *level, Vec tiles) {
    return vec((tiles.x + level->bounds.x) * level->tile_width,
               (level->bounds.y + level->bounds.height - tiles.y) * level->tile_height);
}

void level_free(Level *level) {
    free(level->layers);
    free(level->tilesets);
    free(level->images);
    free(level->files);
    report_free(&level->ignored);
    arena_free(level->arena);
    *level = (Level){0};
}
