// What a theme shows behind and round the level.
#pragma once

#include "rowhopper/assets/assets.h"

typedef struct {
    const Theme *theme;
    Vec scroll;   // how far the camera is to the right of the level's start, and above its floor
    Point corner; // where the usual 640x360 picture begins, on a canvas of another size
    double seconds;
} Sky;

// Covers the canvas's clip.
void sky_draw(Canvas *canvas, const Sky *sky);

typedef enum { AIR_FAR, AIR_NEAR } AirDistance;
void air_draw(Canvas *canvas, const Sky *sky, AirDistance distance);
