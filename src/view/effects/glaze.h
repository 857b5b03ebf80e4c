// Coats the floors that lie in a thing with TRAIT_GLAZES. Its "idle" art goes on their tops, and
// its "edge" art hangs down their fronts.
#pragma once

#include "view/actors/visible_things.h"

void glaze_draw(const VisibleThings *visible, const Frame *frame, Row row);
