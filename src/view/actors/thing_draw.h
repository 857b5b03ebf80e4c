// Draws things.
#pragma once

#include "visible_things.h"

// A row is drawn in this order: shadows on the wall behind, its terrain, solid things, what they
// and the terrain hide, shadows on the floor, and the other things.
void things_draw_wall_shadows(const VisibleThings *visible, const Frame *frame, Row row);
void things_draw(const VisibleThings *visible, const Frame *frame, Row row, bool solid);
// The things of further rows show through this one in stripes.
void things_draw_hidden_by(const VisibleThings *visible, const Frame *frame, Row row);
void things_draw_shadows(const VisibleThings *visible, const Frame *frame, Row row);
// It comes before the spikes and the other things that stand in it, and haze would turn it grey.
void things_draw_water(const VisibleThings *visible, const Frame *frame, Row row);
