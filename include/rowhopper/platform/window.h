// The window, which shows a small canvas at any size.
#pragma once

#include "rowhopper/base/path.h"
#include "rowhopper/profile/settings.h"

#include <SDL.h>

typedef struct Window Window;

typedef struct {
    SDL_Point size;        // of the window; {0} for 1280x720, or less on a small desktop
    SDL_Point canvas_size; // of the picture that it shows
    const Settings *settings;
} WindowDef;

// Starts SDL's video. NULL on failure.
Window *window_open(const WindowDef *def, Error *error);
void window_close(Window *window);
void window_set_icon(Window *window, SDL_Surface *icon);

// It lasts as long as the window.
SDL_Renderer *window_renderer(const Window *window);
// Follows any change to the video settings, then says where the canvas goes on the renderer. The
// rect is empty while the window is hidden.
SDL_Rect window_picture(Window *window);
// Shows what has been drawn on the renderer.
void window_present(Window *window);
// Sleeps out what vsync has left of the frame; and longer while the window is hidden.
void window_wait(Window *window);
// Of the display that it is on, in frames a second.
double window_refresh_rate(const Window *window);

// Give it every event first. It rewrites the place of a mouse event in canvas pixels.
void window_handle(Window *window, SDL_Event *event);
// Alt+Enter. The caller flips the setting and saves it.
bool window_is_fullscreen_key(const SDL_Event *event);

// Writes a PNG with a new name into the folder, making that if need be.
bool screenshot_save(SDL_Surface *canvas, const char *folder, Path *written, Error *error);
