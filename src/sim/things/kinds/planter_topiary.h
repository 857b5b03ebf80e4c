// The shapes that a planter's cutting is clipped into at last.
#pragma once

#include "rowhopper/sim/thing.h"

enum { TOPIARY_SHAPES = 4 };

// The first ends in NULL. The second has a pose for each shape facing left, and then right.
extern const char *const TOPIARY_NAMES[];
extern const char *const TOPIARY_POSES[];

// Sets the thing's size and polygon.
void topiary_clip(Thing *thing, int shape, int facing);
