// What the view keeps of one level: its images, and where its layers go among the rows.
//
// A plane is a flat sheet of tiles: a row's front face, or a scenery layer. It is measured in
// canvas pixels, from the level's bottom-left corner, y down.
#pragma once

#include "rowhopper/assets/assets.h"
#include "rowhopper/draw/projection.h"
#include "rowhopper/sim/stage.h"
#include "rowhopper/view/level_style.h"

// Images that levels share, each loaded once. Starts as {0}.
typedef struct {
    struct {
        LevelImage file;
        Image *image;
    } * items;
    int count;
} ImageCache;

void image_cache_free(ImageCache *image_cache);

// A tile object that is only scenery.
typedef struct {
    const LevelObject *object;
    int layer;
    Rect bounds; // on its plane
} Prop;

typedef struct {
    int *props; // indexes, in drawing order
    int count;
} PropStrip;

// In each row, all the spikes of a column are in the cells from `bottom` up to just under `top`.
typedef struct {
    short bottom[ROW_COUNT], top[ROW_COUNT];
} SpikedColumn;

enum { PROP_STRIP_WIDTH = 256, IN_FRONT_OF_ROWS = ROW_COUNT };

// What all the stages of one View share.
typedef struct {
    const Theme *theme; // for the sky and the haze
    const Theme *row_themes[ROW_COUNT];
    const Theme *row_backdrops[ROW_COUNT]; // shown while he is in that row; NULL for the level's
    Lighting lighting;
    bool high_contrast;
} SceneStyle;

typedef struct MovingArt MovingArt;

typedef struct StageArt {
    const Level *level; // without the tiles that move
    const Stage *stage;
    const SceneStyle *style;
    LevelStyle own_style;
    int *lamp_carriers;    // for each of its lamps, the moving terrain that it is on, or NO_THING
    const Image **images;  // as the level numbers them
    bool *is_translucent;  // for each of those
    int *drawn_before;     // for each scenery layer, a Row or IN_FRONT_OF_ROWS
    Row furthest, nearest; // of the rows that hold anything
    SpikedColumn *spiked_rows; // for each column
    int overhang;              // how many cells a tile can reach beyond its own
    Colour background;         // 0 unless it stands in for the theme's sky
    Prop *props;
    int prop_count;
    PropStrip *strips; // the props that touch each upright strip of the level
    int strip_count;
    // A shallow copy for drawing the level without its false walls; NULL if it has none.
    struct StageArt *opened;
    bool is_opened;
    MovingArt *moving; // for each of the stage's moving terrains
    int moving_count;
    Level *still_part; // what `level` points at if there are any
} StageArt;

// A moving terrain is drawn as a small level of its own, which shares the whole one's images.
struct MovingArt {
    Level level;
    Stage stage;
    StageArt art;
};

// Free it even on failure.
bool stage_art_load(StageArt *art, const Level *level, const Stage *stage, const SceneStyle *style,
                    ImageCache *image_cache, Error *error);
// Makes `opened`, once all the rest is filled in.
void stage_art_open(StageArt *art);
void stage_art_free(StageArt *art);

// From Tiled's pixels: a length, and a place.
Vec art_scaled(const StageArt *art, Vec pixels);
Vec art_on_plane(const StageArt *art, Vec pixels);
// Both corners are rounded, so that neighbours meet without a seam.
Rect art_rect(const StageArt *art, Vec top_left, Vec size);

// The same as terrain_cell, but the level's sides and bottom carry on outwards.
const CellForm *art_cell(const StageArt *art, Row row, int x, int y);
// Whether the cell is painted solid, but is not.
bool art_is_hollow(const StageArt *art, Row row, int x, int y);
// The uppermost tile in that cell if it is a designer's own; 0 if it is the theme's.
Gid art_own_tile(const StageArt *art, Row row, int x, int y);
// Whether the tileset is that of the level's theme or of the row's.
bool art_is_of_theme(const StageArt *art, Row row, const Tileset *tileset);

// A level of one row needs no cues to tell rows apart.
static inline bool art_has_depth(const StageArt *art) {
    return art->furthest < art->nearest;
}

// Tells apart the shapes of cells.
CacheKey form_key(const CellForm *form);

static inline bool cell_is_solid(const CellForm *cell) {
    return cell->kind == CELL_SOLID || cell->kind == CELL_SLICK;
}

static inline bool cell_is_block(const CellForm *cell) {
    return cell_is_solid(cell) && cell->polygon_count == 0;
}

// A gap one cell high, which he can only slide through.
static inline bool art_is_crack(const StageArt *art, Row row, int x, int y) {
    return art_cell(art, row, x, y)->kind == CELL_EMPTY &&
           cell_is_block(art_cell(art, row, x, y + 1)) &&
           cell_is_block(art_cell(art, row, x, y - 1));
}

static inline Colour colour_of_level(LevelColour colour) {
    return (Colour)colour.alpha << 24 | colour.red << 16 | colour.green << 8 | colour.blue;
}
