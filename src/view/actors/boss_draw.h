// The bosses in view: their figures, the ledges that they offer, and the marks of their tells.
#pragma once

#include "visible_things.h"

// The parts that the row's terrain is to be drawn over.
void bosses_draw_behind(const VisibleThings *visible, const Frame *frame, Row row, bool flashes);
// All the rest. True if a part may have covered the point.
bool bosses_draw(const VisibleThings *visible, const Frame *frame, Row row, bool flashes,
                 Point watched);
