// Finds what a designer set that is read, but that nothing in the game acts on.
#include "reader.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

static void check_cells_outside(const Level *level, const LevelLayer *layer, Report *report) {
    for (int i = 0; i < layer->area.width * layer->area.height && !level->infinite; i++) {
        int column = layer->area.x + i % layer->area.width,
            line = layer->area.y + i / layer->area.width;
        bool inside =
            column >= 0 && column < level->bounds.width && line >= 0 && line < level->bounds.height;
        if (!inside && layer->gids[i] & GID_NUMBER) {
            report_warning(report, AT(layer->origin),
                           "layer \"%.60s\", cell %d,%d: this tile is outside the map, and is left "
                           "out; use Map > Resize Map",
                           layer->name, column, line);
            return;
        }
    }
}

static bool have_same_shapes(const Tile *one, const Tile *other) {
    bool same = one->shape_count == other->shape_count;
    for (int i = 0; same && i < one->shape_count; i++) {
        Box a = object_bounds(&one->shapes[i]), b = object_bounds(&other->shapes[i]);
        same = a.left == b.left && a.bottom == b.bottom && a.right == b.right && a.top == b.top;
    }
    return same;
}

// A frame that says nothing of itself is only a picture.
static bool frame_plays_differently(const Tile *tile, const Tile *frame) {
    return frame && ((frame->type[0] && !text_same_ignoring_case(frame->type, tile->type)) ||
                     (frame->shape_count > 0 && !have_same_shapes(frame, tile)));
}

static void check_row_tile(const Tileset *tileset, const Tile *tile, Report *report) {
    for (int i = 0; i < tile->properties.count; i++) {
        const Property *property = &tile->properties.items[i];
        if (!text_same_ignoring_case(property->name, "name")) { // which labels it in Tiled
            report_warning(report, AT(property->origin),
                           "tile %d of \"%.60s\": property \"%.60s\" has no effect on a painted "
                           "tile; use its type (or class) and its collision shapes",
                           tile->id, tileset->name, property->name);
        }
    }
    for (int i = 0; i < tile->frame_count; i++) {
        if (frame_plays_differently(tile, tileset_tile(tileset, tile->frames[i].tile))) {
            report_warning(
                report, AT(tile->origin),
                "tile %d of \"%.60s\": its frame, tile %d, has another type or other collision "
                "shapes, but an animation changes only the picture; give them the same",
                tile->id, tileset->name, tile->frames[i].tile);
            return;
        }
    }
}

// Checks each tile that is painted in a row, once.
static void check_row_tiles(const Level *level, Report *report) {
    bool **checked = memory_new(level->tileset_count, sizeof *checked);
    for (int i = 0; i < level->tileset_count; i++) {
        checked[i] = memory_new(level->tilesets[i].described_count, sizeof(bool));
    }
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        for (int cell = 0; layer->in_row && cell < layer->area.width * layer->area.height; cell++) {
            FoundTile found = level_tile(level, layer->gids[cell]);
            bool *done =
                found.tile
                    ? &checked[found.tileset - level->tilesets][found.tile - found.tileset->tiles]
                    : NULL;
            if (done && !*done) {
                *done = true;
                check_row_tile(found.tileset, found.tile, report);
            }
        }
    }
    for (int i = 0; i < level->tileset_count; i++) {
        free(checked[i]);
    }
    free(checked);
}

static int compare_ids(const void *a, const void *b) {
    const LevelObject *one = a, *other = b;
    return one->id != other->id ? sign_of((double)one->id - other->id)
                                : one->origin.line - other->origin.line;
}

// Merging two edits of a map can give two objects one id. Old maps give every object the id 0.
static void check_object_ids(const Level *level, Report *report) {
    LevelObject *objects = NULL;
    int count = 0;
    for (int i = 0; i < level->layer_count; i++) {
        for (int j = 0; j < level->layers[i].object_count; j++) {
            *APPEND(objects, count) = level->layers[i].objects[j];
        }
    }
    if (objects) {
        qsort(objects, count, sizeof *objects, compare_ids);
    }
    for (int i = 1; i < count; i++) {
        if (objects[i].id != 0 && objects[i].id == objects[i - 1].id) {
            report_warning(report, AT(objects[i].origin),
                           "object %d: another has the same id, so a link can reach only one of "
                           "them; duplicate this one, and delete the original",
                           objects[i].id);
        }
    }
    free(objects);
}

void level_report_ignored(const Level *level, Report *report) {
    for (int i = 0; i < level->ignored.count; i++) {
        report_add(report, &level->ignored.items[i]);
    }
    report->warnings += level->ignored.warnings - level->ignored.count;
    if (!level->complete) {
        return;
    }
    check_object_ids(level, report);
    for (int i = 0; i < level->layer_count; i++) {
        const LevelLayer *layer = &level->layers[i];
        check_cells_outside(level, layer, report);
        if (layer->properties.count > 0 && !level->borrowed) {
            report_warning(report, AT(layer->properties.items[0].origin),
                           "layer \"%.60s\": property \"%.60s\" has no effect on a layer; set it "
                           "on the map, or on each object",
                           layer->name, layer->properties.items[0].name);
        }
    }
    if (!level->borrowed) { // another game's properties are not meant for this one
        check_row_tiles(level, report);
    }
}
