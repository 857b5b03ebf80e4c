// Finds a gid's tile, its picture and where that is drawn.
#include "rowhopper/level/level.h"

#include <assert.h>
#include <stdlib.h>

Gid layer_gid(const LevelLayer *layer, int column, int line) {
    int64_t x = (int64_t)column - layer->area.x, y = (int64_t)line - layer->area.y;
    bool inside = x >= 0 && x < layer->area.width && y >= 0 && y < layer->area.height;
    return inside ? layer->gids[y * layer->area.width + x] : 0;
}

static int compare_with_tile(const void *id, const void *tile) {
    return *(const int *)id - ((const Tile *)tile)->id;
}

const Tile *tileset_tile(const Tileset *tileset, int id) {
    return tileset->described_count == 0 ? NULL
                                         : bsearch(&id, tileset->tiles, tileset->described_count,
                                                   sizeof(Tile), compare_with_tile);
}

static const Tileset *owner_of(const Level *level, Gid number) {
    int low = 0, high = level->tileset_count;
    while (low < high) {
        int middle = (low + high) / 2;
        if (level->tilesets[middle].first_gid <= number) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low > 0 ? &level->tilesets[low - 1] : NULL;
}

static LevelRect place_in_sheet(const Tileset *tileset, int id) {
    assert(tileset->columns > 0);
    return (LevelRect){
        tileset->margin + id % tileset->columns * (tileset->tile_width + tileset->spacing),
        tileset->margin + id / tileset->columns * (tileset->tile_height + tileset->spacing),
        tileset->tile_width, tileset->tile_height};
}

FoundTile level_tile(const Level *level, Gid gid) {
    const Tileset *tileset = owner_of(level, gid & GID_NUMBER);
    if (!tileset) {
        return (FoundTile){.image = NO_IMAGE};
    }
    int id = (int)((gid & GID_NUMBER) - tileset->first_gid);
    const Tile *tile = tileset_tile(tileset, id);
    if (id < tileset->tile_count) {
        return (FoundTile){tileset, tile, id, tileset->image, place_in_sheet(tileset, id)};
    }
    if (tile && tileset->tile_count == 0) {
        return (FoundTile){tileset, tile, id, tile->image, tile->source};
    }
    return (FoundTile){.tileset = tileset->broken ? tileset : NULL, .id = id, .image = NO_IMAGE};
}

Gid level_tile_frame(const Level *level, Gid gid, int64_t milliseconds) {
    FoundTile found = level_tile(level, gid);
    if (!found.tile || found.tile->frame_count == 0) {
        return gid;
    }
    assert(milliseconds >= 0);
    const TileFrame *frame = found.tile->frames;
    int64_t length = 0;
    for (int i = 0; i < found.tile->frame_count; i++) {
        length += frame[i].milliseconds;
    }
    for (int64_t left = length ? milliseconds % length : -1; left >= frame->milliseconds; frame++) {
        left -= frame->milliseconds;
    }
    return (gid & GID_FLIPS) | ((found.tileset->first_gid + (Gid)frame->tile) & GID_NUMBER);
}

// Draws the tile into a box whose bottom-left corner is `corner`.
static TilePlace fit_tile(FoundTile found, Gid gid, Vec corner, Vec box) {
    if (!found.tileset || found.source.width == 0 || found.source.height == 0) {
        return (TilePlace){corner, vec(0, 0)};
    }
    Vec scale = vec(box.x / found.source.width, box.y / found.source.height);
    if (found.tileset->keeps_aspect) {
        scale.x = scale.y = lesser(scale.x, scale.y);
    }
    Vec size = vec(found.source.width * scale.x, found.source.height * scale.y);
    if (gid & GID_FLIP_DIAGONAL) {
        size = vec(size.y, size.x);
        box = vec(box.y, box.x);
    }
    return (TilePlace){vec(corner.x + (box.x - size.x) / 2 + found.tileset->offset.x * scale.x,
                           corner.y - (box.y + size.y) / 2 + found.tileset->offset.y * scale.y),
                       size};
}

TilePlace level_tile_place(const Level *level, Gid gid) {
    FoundTile found = level_tile(level, gid);
    Vec box = found.tileset && found.tileset->fits_grid
                  ? vec(level->tile_width, level->tile_height)
                  : vec(found.source.width, found.source.height);
    return fit_tile(found, gid, vec(0, level->tile_height), box);
}

TilePlace level_object_place(const Level *level, const LevelObject *object) {
    Vec corner = vec(-object->anchor.x * object->size.x, (1 - object->anchor.y) * object->size.y);
    return fit_tile(level_tile(level, object->gid), object->gid, corner, object->size);
}
