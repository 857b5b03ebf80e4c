// Tile objects that are only scenery.
#pragma once

#include "view/common/stage_art.h"

// Fills the art's props and strips.
void props_index(StageArt *art);

// Draws the props of one layer, whose origin is at `origin`.
void props_draw(Canvas *canvas, const StageArt *art, int layer, Point origin, double seconds);
// Whether any of them meets an area of their plane.
bool props_meet(const StageArt *art, int layer, Rect area);
