// Paints the tiles of a plane as Tiled does. `origin` is where the plane's origin is on the canvas.
#pragma once

#include "view/common/stage_art.h"

// A plane is named by its Row, or by ROW_COUNT plus the index of its scenery layer.
typedef struct {
    const StageArt *art;
    int index;
} Plane;

static inline bool plane_is_row(Plane plane) {
    return plane.index < ROW_COUNT;
}

// What tiles_paint_still found.
typedef struct {
    uint32_t opaque_cells; // a bit for each cell of the clip, line by line from the top left
    bool has_live_cells;
} TilesPainted;

// Paints the cells that a patch can keep. The clip is a patch.
TilesPainted tiles_paint_still(Canvas *canvas, Plane plane, Point origin);
// Paints the live cells: those with an animated or a translucent tile in any layer. A texture
// cannot keep a translucent tile, as its colour would be blended twice.
void tiles_paint_live(Canvas *canvas, Plane plane, Point origin, double seconds);
// Paints again the props that a row's top faces have hidden, in a map that was drawn without them.
void tiles_paint_hidden_props(Canvas *canvas, const StageArt *art, Row row, Point origin);
// A rect round all that tiles may put in an area of the plane.
Rect tiles_bounds(Plane plane, Rect area);

void image_layer_paint(Canvas *canvas, const StageArt *art, const LevelLayer *layer, Point origin);

// A layer's tint and opacity, the haze and light of its row, and a tile's flips.
Ink tile_ink(const StageArt *art, const LevelLayer *layer, Gid gid);
// The tile as that row shows it, or as scenery does if `row` is -1. NULL if there is none.
const Image *tile_picture(const StageArt *art, int row, Gid gid, Rect *source);
