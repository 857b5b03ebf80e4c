// Cues that tell a thing's row where no ground is near it.
#pragma once

#include "frame.h"

// The pixel of a deck, `to_back` lines from its back edge, once it wears a strip of that row's
// floor. `along` is measured on its front face.
uint32_t floor_strip_pixel(const Theme *theme, Row row, uint32_t deck, int along, int to_back);
// Lays a strip on a thing's top face, whose front edge starts at `corner`.
void floor_strip_draw(const Frame *frame, Row row, Point corner, int width);

// The HUD's gauge in small, with that row lit. `top` is the middle of its upper edge.
void badge_draw(const Frame *frame, Row row, Point top);
