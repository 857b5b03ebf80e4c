// Enlarges the canvas onto a renderer.
#pragma once

#include <SDL.h>

// Starts as {renderer, window}. Destroying the renderer frees its textures.
typedef struct {
    SDL_Renderer *renderer;
    SDL_Window *window;
    SDL_Texture *streamed; // the canvas goes in here
    SDL_Texture *enlarged; // by the graphics card, on the way to a fitted size
} Scaler;

void scaler_draw(Scaler *scaler, const SDL_Surface *canvas, SDL_Rect picture);
