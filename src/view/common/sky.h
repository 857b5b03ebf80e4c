// What a theme shows behind and round the level.
#pragma once

#include "rowhopper/assets/assets.h"
#include "skyline.h"

typedef struct {
    const Theme *theme;
    Vec scroll;   // how far the camera is to the right of the level's start, and above its floor
    Point corner; // where the usual 640x360 picture begins, on a canvas of another size
    double seconds;
    double travelled; // the pixels of country that trains have passed
} Sky;

// Covers the canvas's clip, apart from what the skyline hides. That may be NULL.
void sky_draw(Canvas *canvas, const Sky *sky, const Skyline *hidden);

// The motes of a theme's air drift in three layers: a third of them are in each.
void air_draw(Canvas *canvas, const Sky *sky, const Theme *theme, Row layer);
