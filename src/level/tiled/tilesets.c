#include "tiled.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

// Tilesets that only a template names get gids from here up, clear of any in the map.
#define FIRST_UNLISTED_GID (GID_NUMBER / 2)

static Vec read_anchor(const Element *element) {
    const char *name = element_text(element, "objectalignment", "unspecified");
    if (strcmp(name, "unspecified") == 0) {
        return vec(0, 1);
    }
    return vec(strstr(name, "left")    ? 0
               : strstr(name, "right") ? 1
                                       : 0.5,
               strstr(name, "top")      ? 0
               : strstr(name, "bottom") ? 1
                                        : 0.5);
}

static int attribute_length(TiledReader *reader, const Element *element, const char *key,
                            int fallback) {
    return attribute_whole(reader, element, key, fallback, 0, LEVEL_MAX_IMAGE_SIDE);
}

static void read_picture(TiledReader *reader, const Element *element, Tile *tile) {
    tile->image = read_image(reader, element_child(element, "image"));
    if (tile->image == NO_IMAGE) {
        return;
    }
    const LevelImage *image = &reader->level->images[tile->image];
    LevelRect *part = &tile->source;
    part->x = (int)lesser(attribute_length(reader, element, "x", 0), image->width);
    part->y = (int)lesser(attribute_length(reader, element, "y", 0), image->height);
    part->width = (int)lesser(attribute_length(reader, element, "width", image->width),
                              image->width - part->x);
    part->height = (int)lesser(attribute_length(reader, element, "height", image->height),
                               image->height - part->y);
}

static Tile read_tile(TiledReader *reader, const Element *element) {
    Tile tile = {.origin = element->origin,
                 .id = attribute_whole(reader, element, "id", 0, 0, GID_NUMBER)};
    tile.type = attribute_type(reader, element, "");
    tile.properties = read_properties(reader, element);
    tile.shapes =
        read_objects(reader, element_child(element, "objectgroup"), true, &tile.shape_count);
    read_picture(reader, element, &tile);
    EACH_CHILD(child, element_child(element, "animation"), "frame") {
        TileFrame *frame = APPEND(tile.frames, tile.frame_count);
        frame->tile = attribute_whole(reader, child, "tileid", 0, -1, INT32_MAX);
        frame->milliseconds = attribute_whole(reader, child, "duration", 0, 0, INT32_MAX);
    }
    if (tile.frames) {
        arena_adopt(reader->level->arena, tile.frames);
    }
    return tile;
}

static int compare_tiles(const void *a, const void *b) {
    return ((const Tile *)a)->id - ((const Tile *)b)->id;
}

// Old JSON describes a tile twice: once for its properties, and once for the rest.
static void join_repeated_tiles(Tileset *tileset) {
    int kept = 0;
    for (int i = 0; i < tileset->described_count; i++) {
        Tile tile = tileset->tiles[i], *last = &tileset->tiles[kept ? kept - 1 : 0];
        if (kept == 0 || last->id != tile.id) {
            tileset->tiles[kept++] = tile;
        } else if (tile.properties.count > 0) {
            last->properties = tile.properties;
        } else {
            tile.properties = last->properties;
            *last = tile;
        }
    }
    tileset->described_count = kept;
}

static void drop_missing_frames(Level *level, const Tileset *tileset, Tile *tile) {
    int kept = 0;
    for (int i = 0; i < tile->frame_count; i++) {
        int id = tile->frames[i].tile;
        if (id >= 0 &&
            (tileset->tile_count ? id < tileset->tile_count : !!tileset_tile(tileset, id))) {
            tile->frames[kept++] = tile->frames[i];
        }
    }
    if (kept < tile->frame_count && !tileset->broken) {
        report_warning(&level->ignored, AT(tile->origin),
                       "tile %d of \"%.60s\": its animation names a tile that the tileset lacks, "
                       "and that frame is skipped; remove the frame",
                       tile->id, tileset->name);
    }
    tile->frame_count = kept;
}

static void read_tiles(TiledReader *reader, const Element *element, Tileset *tileset) {
    EACH_CHILD(child, element, "tile") {
        *APPEND(tileset->tiles, tileset->described_count) = read_tile(reader, child);
    }
    if (tileset->tiles) {
        arena_adopt(reader->level->arena, tileset->tiles);
        qsort(tileset->tiles, tileset->described_count, sizeof(Tile), compare_tiles);
        join_repeated_tiles(tileset);
        for (int i = 0; i < tileset->described_count; i++) {
            drop_missing_frames(reader->level, tileset, &tileset->tiles[i]);
        }
    }
}

// The margin counts once, and a partial tile is none.
static int tiles_along(const Tileset *tileset, int image_length, int tile_length) {
    return (int)greater(image_length - tileset->margin + tileset->spacing, 0) /
           (tile_length + tileset->spacing);
}

static void read_sheet(TiledReader *reader, const Element *element, Tileset *tileset) {
    int errors_before = reader->report->errors;
    tileset->tile_width = attribute_length(reader, element, "tilewidth", 0);
    tileset->tile_height = attribute_length(reader, element, "tileheight", 0);
    tileset->margin = attribute_length(reader, element, "margin", 0);
    tileset->spacing = attribute_length(reader, element, "spacing", 0);
    tileset->broken = reader->report->errors > errors_before;
    tileset->image = read_image(reader, element_child(element, "image"));
    if (tileset->image == NO_IMAGE || tileset->broken) {
        tileset->broken = reader->report->errors > errors_before;
        return;
    }
    const LevelImage *image = &reader->level->images[tileset->image];
    if (tileset->tile_width == 0 || tileset->tile_height == 0) {
        report_error(reader->report, AT(element->origin),
                     "tileset \"%.60s\": its tiles have no size; set tilewidth and tileheight",
                     tileset->name);
        tileset->broken = true;
        return;
    }
    tileset->columns = tiles_along(tileset, image->width, tileset->tile_width);
    tileset->tile_count =
        tileset->columns * tiles_along(tileset, image->height, tileset->tile_height);
    tileset->broken = image->width == 0 || image->height == 0;
    if (tileset->broken && reader->report->errors == 0) {
        report_error(reader->report, AT(element->origin),
                     "tileset \"%.60s\": its image cannot be measured; save it as a PNG",
                     tileset->name);
    }
}

// A tileset written by a script may have no pictures, and its map can still be played.
static bool has_pictures(const Tileset *tileset) {
    bool found = tileset->image != NO_IMAGE;
    for (int i = 0; i < tileset->described_count; i++) {
        found |= tileset->tiles[i].image != NO_IMAGE;
    }
    return found;
}

static void read_tileset(TiledReader *reader, const Element *element, Tileset *tileset) {
    tileset->name = arena_text(reader->level->arena, element_text(element, "name", ""));
    tileset->origin = element->origin;
    note_newer_format(reader, element);
    note_unsupported(reader, element);
    tileset->anchor = read_anchor(element);
    tileset->offset =
        attribute_pixels(reader, element_child(element, "tileoffset"), "x", "y", vec(0, 0));
    tileset->fits_grid = strcmp(element_text(element, "tilerendersize", ""), "grid") == 0;
    tileset->keeps_aspect =
        strcmp(element_text(element, "fillmode", ""), "preserve-aspect-fit") == 0;
    read_sheet(reader, element, tileset);
    read_tiles(reader, element, tileset);
    if (element_text(element, "source", NULL)) {
        report_error(reader->report, AT(element->origin),
                     "the tileset only names another; point the map at the one with the tiles");
        tileset->broken = true;
    }
    if (!has_pictures(tileset) && !tileset->broken) {
        tileset->tile_count = attribute_length(reader, element, "tilecount", 0);
        tileset->columns = 1;
    }
}

// Reads the embedded element if there is one, or else from the file that is `written`.
static void add_tileset(TiledReader *reader, const Element *embedded, const char *written,
                        Origin origin, Gid first_gid) {
    Level *level = reader->level;
    Tileset tileset = {"", origin, first_gid, .broken = true, .image = NO_IMAGE, .anchor = {0, 1}};
    Document document = {0};
    if (embedded) {
        read_tileset(reader, embedded, &tileset);
    } else if (read_named_document(reader, written, origin, "tileset", &document)) {
        read_tileset(reader, document.root, &tileset);
    } else {
        tileset.origin = (Origin){arena_text(level->arena, resolve_path(written, origin).text)};
    }
    document_free(&document);
    *APPEND(level->tilesets, level->tileset_count) = tileset;
}

static int compare_tilesets(const void *a, const void *b) {
    return sign_of((double)((const Tileset *)a)->first_gid - ((const Tileset *)b)->first_gid);
}

void read_tilesets(TiledReader *reader, const Element *map) {
    Level *level = reader->level;
    EACH_CHILD(element, map, "tileset") {
        if (level->tileset_count == LEVEL_MAX_FILES) {
            reader_stop(reader, element->origin, LEVEL_MAX_FILES, "tilesets");
            break;
        }
        Gid first_gid = (Gid)attribute_whole(reader, element, "firstgid", 1, 1, GID_NUMBER);
        const char *source = element_text(element, "source", "");
        add_tileset(reader, source[0] ? NULL : element, source, element->origin, first_gid);
    }
    if (level->tileset_count > 0) {
        qsort(level->tilesets, level->tileset_count, sizeof(Tileset), compare_tilesets);
    }
}

Gid require_tileset(TiledReader *reader, const char *written, Origin origin) {
    const Level *level = reader->level;
    Path path = resolve_path(written, origin);
    double first_gid = (Gid)FIRST_UNLISTED_GID;
    for (int i = 0; i < level->tileset_count; i++) {
        const Tileset *tileset = &level->tilesets[i];
        if (strcmp(tileset->origin.file, path.text) == 0) {
            return tileset->first_gid;
        }
        int last_id =
            tileset->described_count ? tileset->tiles[tileset->described_count - 1].id : 0;
        first_gid =
            greater(first_gid, tileset->first_gid + greater(tileset->tile_count, last_id) + 1);
    }
    add_tileset(reader, NULL, written, origin, (Gid)lesser(first_gid, GID_NUMBER));
    return level->tilesets[level->tileset_count - 1].first_gid;
}
