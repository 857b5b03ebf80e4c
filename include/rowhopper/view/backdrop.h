// A theme's sky, distant layers and drifting air, with no level in front: for menus.
#pragma once

#include "rowhopper/assets/assets.h"

typedef struct Backdrop Backdrop;

// NULL or an unknown name gives the manifest's first theme. NULL if an asset is damaged.
Backdrop *backdrop_new(Assets *assets, const char *theme, Error *error);
void backdrop_free(Backdrop *backdrop);

// Covers the whole canvas. `scroll` is how far a camera has gone to the right, in pixels.
void backdrop_draw(const Backdrop *backdrop, Canvas *canvas, double scroll, double seconds);
