// Tile objects that are only scenery.
#pragma once

#include "stage_art.h"

// Fills the art's props and strips.
void props_index(StageArt *art);

// Those of one layer, whose origin is at `origin`.
void props_draw(Canvas *canvas, const StageArt *art, int layer, Point origin, double seconds,
                Colour tint);
