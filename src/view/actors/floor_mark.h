// The red chevrons that say that a piece of floor is about to be deadly.
#pragma once

#include "view/common/frame.h"

// From the left end to the right, on the canvas. It grows plainer, and runs faster, as `share` of
// the warning passes.
void floor_mark_draw(Canvas *canvas, Point from, Point to, int age_ticks, double share);
