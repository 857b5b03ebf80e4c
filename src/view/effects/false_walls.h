// A false wall is drawn as any other. To fade it, its part of the row is drawn a second time, as it
// plays, and the two pictures are mixed.
#pragma once

#include "view/actors/visible_things.h"
#include "view/terrain/scenery.h"

// The same Frame, with the false walls left out if any in that row is fading.
Frame false_walls_opened(const VisibleThings *visible, const Frame *frame, Row row);
// Does what scenery_draw_row does, and fades the row's false walls.
void false_walls_draw_row(Scenery *scenery, const VisibleThings *visible, const Frame *frame,
                          Row row);
