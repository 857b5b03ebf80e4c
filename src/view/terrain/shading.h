// What tells the rows apart by brightness: haze with distance, and shade where surfaces meet.
#pragma once

#include "view/common/stage_art.h"

// The tint that distance gives to everything in that row.
Colour haze_at(const StageArt *art, Row row, bool high_contrast);

// The roof of a crack wears stripes, or it would pass for the foot of a wall one row further back.
enum { LINTEL_HEIGHT = 6 };
Colour lintel_pixel(int along, int up);

// Shades and hazes a row's painted patch, whose corner is on the corner of a cell.
void shading_apply(Canvas *patch, const StageArt *art, Row row, Point origin, bool high_contrast);

// Fills what a patch of the furthest row leaves clear near the level's bottom with gathering
// darkness, so that a pit looks like a fall and not like a floor.
void shading_add_abyss(Canvas *patch, const StageArt *art, Point origin);
