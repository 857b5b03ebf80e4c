// Signs of a row that need no ground near them to be read.
#pragma once

#include "frame.h"

// The pixel of a deck, `to_back` lines from its back edge, once it wears a runner of that row's
// floor. `along` is measured on its front face.
uint32_t runner_pixel(const Theme *theme, Row row, uint32_t chunk_set, int along, int to_back);
// Lays a runner on a thing's top face, whose front edge starts at `corner`.
void runner_draw(const Frame *frame, Row row, Point corner, int width);

// The HUD's gauge in small, with that row lit. `top` is the middle of its upper edge.
void badge_draw(const Frame *frame, Row row, Point top);
