// What tells the rows apart. Each has a colour of light, which lines its floors and walls and is
// also the hero's rim while he is in it. The colours differ in brightness as the floors do.
#pragma once

#include "frame.h"

extern const Colour ROW_COLOURS[ROW_COUNT];
// Between two rows' colours while he hops.
Colour row_colour_at(double depth);

// The tint that distance gives to everything in that row.
Colour haze_at(const StageArt *art, Row row, bool high_contrast);

// The pixel of a deck, `to_back` lines from its back edge, once it wears a strip of that row's
// floor. `along` is measured on its front face. A clear deck gives the strip alone.
Colour floor_strip_pixel(const Theme *theme, Row row, Colour deck, int along, int to_back);
// Lays a strip on a thing's top face, whose front edge starts at `corner`. Returns its bounds.
Rect floor_strip_draw(const Frame *frame, Row row, Point corner, int width);
// Keeps only a deck's dark seams and cracks, to be drawn again over its strip.
Colour floor_strip_seams(Colour deck, int y);

enum { BADGE_DROP = 1 }; // pixels from a thing's foot to the badge under it

// The HUD's gauge in small, with that row lit. `top` is the middle of its upper edge.
void badge_draw(const Frame *frame, Row row, Point top);
