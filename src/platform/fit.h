// Where the canvas goes in a window.
#pragma once

#include "rowhopper/profile/settings.h"

#include <SDL.h>

typedef struct {
    SDL_Point canvas;
    SDL_Point window;   // in the units that the mouse moves in
    SDL_Point drawable; // in pixels, of which a HiDPI display has more
    Scaling scaling;
} Fit;

// In the drawable. The picture is fitted, whatever the setting, if a whole factor wastes much room.
SDL_Rect fit_picture(const Fit *fit);
SDL_Point fit_to_canvas(const Fit *fit, SDL_Point in_window);
