// Turns a tile's collision shapes, as a designer drew them, into polygons in its cell.
#pragma once

#include "rowhopper/level/level.h"
#include "rowhopper/physics/terrain.h"

enum { MAX_TILE_SHAPES = 32, MAX_SHAPE_POINTS = 64 };

// The ways in which a tile can play otherwise than it is drawn.
typedef enum {
    FLAW_NO_SIZE,
    FLAW_OUTSIDE_CELL,
    FLAW_CUT,
    FLAW_HIDDEN,
    FLAW_OWN_TYPE,
    FLAW_TOO_STEEP,
    FLAW_ON_SCENERY,
    FLAW_COUNT
} ShapeFlaw;

// Bit N is ShapeFlaw N.
typedef unsigned ShapeFlaws;

// Appends one of the tile's shapes to the form's polygons, which the caller frees.
ShapeFlaws add_tile_shape(CellForm *form, const Level *level, Gid gid, const LevelObject *shape);

// Flips a point as the gid flips its tile. Both coordinates are shares of the picture, y down.
Vec flipped_with_tile(Vec point, Gid gid);
