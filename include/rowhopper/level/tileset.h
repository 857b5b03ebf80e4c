// Tilesets, their images and their tiles, as Tiled has them. Lengths are in pixels, y down.
#pragma once

#include "rowhopper/base/vec.h"
#include "rowhopper/level/object.h"

enum { NO_IMAGE = -1 };

typedef struct {
    uint8_t red, green, blue, alpha;
} LevelColour;

typedef struct {
    int x, y, width, height;
} LevelRect;

typedef struct {
    const char *path;  // ready to open
    int width, height; // measured from the file
    bool has_clear_colour;
    LevelColour clear_colour; // pixels of this colour are transparent
} LevelImage;

typedef struct {
    int tile; // an id in the same tileset
    int milliseconds;
} TileFrame;

// A tile that its tileset says something about. Most tiles of a sheet have no such entry.
typedef struct {
    int id;
    const char *type; // "" if it has none
    Properties properties;
    int image;           // in an image collection, an index into the Level's images; else NO_IMAGE
    LevelRect source;    // the part of that image
    LevelObject *shapes; // its collision shapes, from its top-left corner
    int shape_count;
    TileFrame *frames;
    int frame_count;
    Origin origin;
} Tile;

typedef struct {
    const char *name;
    Origin origin;
    Gid first_gid;
    bool broken; // it could not be read, and that has been reported
    bool themed; // a sketch's: it has no image, and is drawn with the theme's terrain sheet
    int image;   // an index into the Level's images; NO_IMAGE for a collection
    int tile_width, tile_height, margin, spacing;
    int columns, tile_count; // of the sheet; 0 for a collection
    Vec offset;              // added to where each tile is drawn
    Vec anchor;              // of its tile objects, as a share of their size: 0,1 is bottom-left
    bool fits_grid;          // its tiles are drawn at the size of the map's cells
    bool keeps_aspect;       // a tile drawn at another size is centred rather than stretched
    Tile *tiles;             // by rising id
    int described_count;
} Tileset;

// NULL if the tileset says nothing of it.
const Tile *tileset_tile(const Tileset *tileset, int id);
