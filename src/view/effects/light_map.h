// Darkness. Lamps are added to the ambient light on a texture, which then multiplies the picture.
#pragma once

#include "view/common/frame.h"

// False in full daylight, when there is nothing to do.
bool light_map_begin(Canvas *map, const Frame *frame);
// The lamp is in Scene coordinates.
void light_map_add(Canvas *map, const Frame *frame, Lamp lamp);
void light_map_apply(const Canvas *map, const Frame *frame);
