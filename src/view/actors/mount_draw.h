// What holds machinery up: pivots, hooks, wheels and ropes.
#pragma once

#include "visible_things.h"

// Call it for a thing that has a mount, once the thing itself is drawn.
void mount_draw(const Frame *frame, const VisibleThing *thing);
