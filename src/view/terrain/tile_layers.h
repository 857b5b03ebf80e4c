// Paints the tiles of a plane as Tiled does. `origin` is where the plane's origin is on the canvas.
#pragma once

#include "view/common/stage_art.h"

// A plane is painted and cached in patches of this many pixels.
enum { PATCH_WIDTH = 128, PATCH_HEIGHT = 64 };

// A plane is named by its Row, or by ROW_COUNT plus the index of its scenery layer.
typedef struct {
    const StageArt *art;
    int index;
} Plane;

static inline bool plane_is_row(Plane plane) {
    return plane.index < ROW_COUNT;
}

// Paints the cells that never change, and says whether it left any out.
bool tiles_paint_still(Canvas *canvas, Plane plane, Point origin);
// Paints the others: those with an animated tile in any layer.
void tiles_paint_animated(Canvas *canvas, Plane plane, Point origin, double seconds, Colour tint);

void image_layer_paint(Canvas *canvas, const StageArt *art, const LevelLayer *layer, Point origin,
                       Colour tint);

// A layer's tint and opacity, and a tile's flips.
Ink tile_ink(const LevelLayer *layer, Gid gid);
// NULL if there is nothing to draw.
const Image *tile_picture(const StageArt *art, Gid gid, Rect *source);

// The cells that an area of a plane touches, as the Terrain counts them.
Rect cells_under(Rect area);
