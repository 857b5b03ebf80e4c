// Mistakes in how a map's layers make up its rows.
#include "builder.h"

#include <string.h>

// Whether a layer that is nearly named after a missing row was reported.
static bool check_spelling(const Builder *builder, const LevelLayer *layer, const bool *has_row) {
    Guess guess = guess_among(layer->name, ROW_NAMES);
    Row meant = ROW_MIDDLE;
    if (layer->kind == LEVEL_IMAGE || !is_misspelling(&guess) || !row_parse(guess.best, &meant)) {
        return false;
    }
    // If the row exists, "back2" is a second layer, but "midle" may still be a misspelling.
    if (!has_row[meant] || !strstr(layer->name, ROW_NAMES[meant])) {
        report_printf(builder->report, has_row[meant] ? SEVERITY_WARNING : SEVERITY_ERROR,
                      AT(layer->origin),
                      "layer \"%.60s\": this is not a row's name, so it is only scenery; %s",
                      layer->name, advice(&guess, "").text);
    }
    return !has_row[meant];
}

static void check_in_place(const Builder *builder, const LevelLayer *layer) {
    const LevelLayer *group =
        layer->parent == NO_LAYER ? NULL : &builder->level->layers[layer->parent];
    // A mistake that the layer inherits from its group has been reported for the group.
    Vec offset = group && group->in_row ? group->offset : vec(0, 0);
    Vec parallax = group && group->in_row ? group->parallax : vec(1, 1);
    if (layer->offset.x != offset.x || layer->offset.y != offset.y) {
        report_error(builder->report, AT(layer->origin),
                     "layer \"%.60s\": a row cannot have an offset (%g,%g); set it to 0,0, as the "
                     "game spaces the rows itself",
                     layer->name, layer->offset.x, layer->offset.y);
    }
    if (layer->parallax.x != parallax.x || layer->parallax.y != parallax.y) {
        report_error(builder->report, AT(layer->origin),
                     "layer \"%.60s\": a row cannot have parallax (%g,%g); set it to 1,1, or move "
                     "the layer out of the row",
                     layer->name, layer->parallax.x, layer->parallax.y);
    }
}

static void check_nesting(const Builder *builder, const LevelLayer *layer) {
    Row named = ROW_MIDDLE;
    if (row_parse(layer->name, &named) && named != layer->row) {
        report_warning(builder->report, AT(layer->origin),
                       "layer \"%.60s\": it is inside the %s row, and counts as part of that; drag "
                       "it out of the group",
                       layer->name, ROW_NAMES[layer->row]);
    }
}

void check_rows(Builder *builder) {
    const Level *level = builder->level;
    if (level->borrowed) {
        return;
    }
    bool has_row[ROW_COUNT] = {0}, has_tiles[ROW_COUNT] = {0}, has_any = false;
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        has_row[layer->row] |= layer->in_row;
        has_tiles[layer->row] |= layer->in_row && layer->kind == LEVEL_TILES;
        has_any |= layer->in_row;
    }
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        if (!layer->in_row) {
            const bool *has = layer->kind == LEVEL_TILES ? has_tiles : has_row;
            builder->terrain_in_doubt |= check_spelling(builder, layer, has);
        } else if (layer->kind != LEVEL_IMAGE) {
            check_in_place(builder, layer);
            check_nesting(builder, layer);
        }
    }
    if (!has_any && !builder->terrain_in_doubt) {
        report_error(builder->report, AT(level->origin),
                     "the map has no rows; name a layer or group \"middle\" (and others \"back\" "
                     "and \"front\"), or play it as it is with --solid LAYER");
        builder->terrain_in_doubt = builder->things_in_doubt = true;
    }
}
