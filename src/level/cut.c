#include "rowhopper/level/cut.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/text.h"

#include <stdlib.h>
#include <string.h>

static size_t cell_count(LevelRect area) {
    return (size_t)area.width * (size_t)area.height;
}

static Level with_own_layers(const Level *level) {
    Level part = *level;
    part.layers = memory_new((size_t)level->layer_count, sizeof(LevelLayer));
    for (int i = 0; i < level->layer_count; i++) {
        part.layers[i] = level->layers[i];
    }
    return part;
}

Level level_part_of(const Level *whole) {
    Level part = with_own_layers(whole);
    for (LevelLayer *layer = part.layers; layer < part.layers + part.layer_count; layer++) {
        if (layer->in_row && layer->gids) {
            Gid *copy = memory_new(cell_count(layer->area), sizeof(Gid));
            layer->gids = memcpy(copy, layer->gids, cell_count(layer->area) * sizeof(Gid));
        }
    }
    return part;
}

static bool is_within(const Level *level, int layer, const char *name) {
    while (layer != NO_LAYER && !text_same_ignoring_case(level->layers[layer].name, name)) {
        layer = level->layers[layer].parent;
    }
    return layer != NO_LAYER;
}

static void move_tiles(LevelLayer *from, LevelLayer *to, LevelRect cells) {
    Gid *gid = to->gids = memory_new(cell_count(cells), sizeof(Gid));
    to->area = cells;
    for (int line = cells.y; line < cells.y + cells.height; line++) {
        for (int column = cells.x; column < cells.x + cells.width; column++, gid++) {
            *gid = layer_gid(from, column, line);
            if (*gid) {
                from->gids[(line - from->area.y) * from->area.width + column - from->area.x] = 0;
            }
        }
    }
}

Level level_part_cut(Level *rest, Row row, LevelRect cells, const char *layer_name) {
    Level part = with_own_layers(rest);
    part.bounds = (LevelRect){cells.x - 1, cells.y - 1, cells.width + 2, cells.height + 2};
    for (int i = 0; i < rest->layer_count; i++) {
        LevelLayer *from = &rest->layers[i];
        part.layers[i].area = (LevelRect){0};
        part.layers[i].gids = NULL;
        if (from->gids && from->in_row && from->row == row &&
            (!layer_name || is_within(rest, i, layer_name))) {
            move_tiles(from, &part.layers[i], cells);
        }
    }
    return part;
}

void level_part_free(Level *part) {
    for (int i = 0; i < part->layer_count; i++) {
        if (part->layers[i].in_row) {
            free(part->layers[i].gids);
        }
    }
    free(part->layers);
    *part = (Level){0};
}
