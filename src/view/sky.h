// What a theme shows behind and round the level. `scroll` is how far the camera has gone right
// from the level's start and up from its floor, in pixels.
#pragma once

#include "theme.h"

// Covers the canvas's clip. The layers stand on the canvas's bottom, however tall it is.
void sky_draw(Canvas *canvas, const Theme *theme, Vec scroll, double seconds);

typedef enum { AIR_FAR, AIR_NEAR } AirDistance;
void air_draw(Canvas *canvas, const Theme *theme, AirDistance distance, Vec scroll, double seconds);
