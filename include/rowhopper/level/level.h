// What a Tiled map or a sketch holds, with no game rules applied.
//
// A Level keeps Tiled's own measures: pixels with y down, and cells as (column, line). The game
// measures in tiles from the bottom-left corner of `bounds`, y up; level_to_tiles converts.
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/base/row.h"
#include "rowhopper/level/tileset.h"

#include <stddef.h>

enum {
    LEVEL_MAX_SIDE = 16384,             // cells
    LEVEL_MAX_AREA = 4096 * 2048,       // cells
    LEVEL_MAX_CELLS = 12 * 4096 * 1024, // over all tile layers
    LEVEL_MAX_LAYERS = 4096,            // groups included
    LEVEL_MAX_DEPTH = 64,               // of groups within groups
    LEVEL_MAX_OBJECTS = 50000,
    LEVEL_MAX_FILES = 4096,
    LEVEL_MAX_IMAGE_SIDE = 16384,       // pixels
    LEVEL_MAX_IMAGE_AREA = 8192 * 4096, // pixels
    LEVEL_MAX_PIXELS = 8192 * 8192,     // over all images
};

typedef enum { LEVEL_TILES, LEVEL_OBJECTS, LEVEL_IMAGE, LEVEL_GROUP } LevelLayerKind;

enum { NO_LAYER = -1 };

typedef struct {
    LevelLayerKind kind;
    const char *name;
    int id;
    int parent; // the index of its group, or NO_LAYER
    Origin origin;
    Properties properties;

    bool in_row; // it, or a group round it, is named after a row; otherwise it is scenery
    Row row;

    // These already include those of its groups. Hiding, dimming and tinting a row are editing
    // aids, so in a row they are always visible, 1 and white.
    bool visible;
    double opacity;
    LevelColour tint; // multiplies
    Vec offset;
    Vec parallax; // drawn shifted by (view centre - the Level's parallax_origin) * (1 - parallax)

    LevelRect area; // LEVEL_TILES: the cells that `gids` covers, line by line
    Gid *gids;

    LevelObject *objects; // LEVEL_OBJECTS, in the file's order
    int object_count;
    bool sorts_by_y; // drawn by rising at.y rather than in that order

    int image; // LEVEL_IMAGE: an index into the Level's images, or NO_IMAGE. Its top-left is
               // `offset`
    bool repeats_x, repeats_y;
} LevelLayer;

typedef struct {
    const char *path;
    uint64_t stamp; // its file_stamp just before it was read
} LevelFile;

typedef struct Arena Arena;

typedef struct {
    Origin origin;
    bool is_sketch;
    bool infinite;
    bool borrowed; // level_make_solid gave it its row
    bool complete; // every layer was read, though a tileset, template or image may have failed
    int tile_width, tile_height;
    LevelRect bounds; // in cells. Of an infinite map: what is painted or has a type
    bool draws_leftwards, draws_upwards; // the order of cells, which shows when tiles overlap
    Vec parallax_origin;
    LevelColour background; // clear if it has none
    Properties properties;
    // The files that its "art" and "tuning" properties name, ready to open; NULL if it has none.
    const char *art_file, *tuning_file;

    LevelLayer *layers; // in drawing order, each group before what it holds
    int layer_count;
    Tileset *tilesets; // by rising first_gid
    int tileset_count;
    LevelImage *images;
    int image_count;
    LevelFile *files; // every file that it read or missed, itself first: reload when one changes
    int file_count;
    Report ignored; // what the files say that the Level does not keep
    Arena *arena;   // owns the rest
} Level;

// ---- Reading ----

// Reads TMX, Tiled's JSON or a sketch, going by content. It reports all the mistakes that it can,
// and is false if one was an error. Free the Level either way: `files` is filled even on failure.
bool level_read(Level *level, const char *path, Report *report);
// `path` names the text in messages, and is what its tilesets and images are relative to.
bool level_parse(Level *level, const char *text, size_t size, const char *path, Report *report);
void level_free(Level *level);

// Warns of all that a designer set which has no effect, whatever the game's rules make of the rest.
void level_report_ignored(const Level *level, Report *report);

// Whether the text begins as XML or JSON does, and so is not a sketch.
bool level_is_markup(const char *text);

// Makes the tile layers of that name the middle row, and all others scenery.
bool level_make_solid(Level *level, const char *layer_name, Report *report);

// ---- Tiles ----

// 0 outside the layer.
Gid layer_gid(const LevelLayer *layer, int column, int line);

typedef struct {
    const Tileset *tileset; // NULL if no tileset has this gid
    const Tile *tile;       // NULL if the tileset says nothing of it
    int id;
    int image;        // NO_IMAGE in a themed tileset
    LevelRect source; // in that image
} FoundTile;

FoundTile level_tile(const Level *level, Gid gid);
// The gid to draw at that time, with the same flips: itself, unless it is animated.
Gid level_tile_frame(const Level *level, Gid gid, int64_t milliseconds);

// Where a tile's picture goes once it is flipped, in pixels.
typedef struct {
    Vec top_left, size;
} TilePlace;

// From its cell's top-left corner: a tile stands on the bottom-left, plus its tileset's offset.
TilePlace level_tile_place(const Level *level, Gid gid);
// From the object's anchor, before its rotation.
TilePlace level_object_place(const Level *level, const LevelObject *object);

// ---- Measures ----

Vec level_to_tiles(const Level *level, Vec pixels);
Vec level_to_pixels(const Level *level, Vec tiles);

// Between Tiled's (column, line) and the Terrain's cell (x, y).
static inline int level_column(const Level *level, int x) {
    return level->bounds.x + x;
}

static inline int level_line(const Level *level, int y) {
    return level->bounds.y + level->bounds.height - 1 - y;
}
