// A texture to draw on through an SDL_Renderer, x to the right and y down. All drawing is clipped.
//
//     Canvas canvas = canvas_on(renderer, width, height);
//     every frame:  draw on it;  canvas_show(&canvas, place);  SDL_RenderPresent(renderer);
#pragma once

#include "rowhopper/draw/image.h"

enum { CANVAS_WIDTH = 640, CANVAS_HEIGHT = 360 };

struct SDL_Renderer;

// A copy of a Canvas draws on the same texture.
typedef struct {
    struct RenderTarget *target;
    int width, height;
    Rect clip;
} Canvas;

// Black at first. Free it before the renderer.
Canvas canvas_on(struct SDL_Renderer *sdl, int width, int height);
// The same on a software renderer of its own, which needs no display.
Canvas canvas_new(int width, int height);
void canvas_free(Canvas *canvas);

// The software renderer pays for each pixel, so it is worth many small draws to skip hidden ones.
// With a graphics card it is the draws that cost.
bool canvas_pays_per_pixel(const Canvas *canvas);

// The same texture, to be drawn on only inside `rect`. Do not free it.
Canvas canvas_clipped(const Canvas *canvas, Rect rect);
// A working texture with alpha, on the same renderer. Ask for it in every frame that uses it, and
// do not free it: one that has not been asked for lately is dropped.
Canvas canvas_offscreen(const Canvas *canvas, CacheKey key, int width, int height);
// This changes whenever an offscreen canvas has lost what was drawn on it.
CacheKey canvas_generation(const Canvas *canvas);

// Ends the frame: scales the canvas into `place` on the renderer's window, with black round it.
// An empty place shows nothing.
void canvas_show(Canvas *canvas, Rect place);
// Call on SDL_RENDER_TARGETS_RESET and SDL_RENDER_DEVICE_RESET. Every texture is made again when
// it is next needed, and what was drawn on any canvas of the renderer is lost.
void canvas_reset(Canvas *canvas);
// Copies the clip, which is slow. The caller frees the image. It is opaque, and after
// canvas_shrink it may be larger than the clip.
Image *canvas_read(const Canvas *canvas);
bool canvas_save_png(const Canvas *canvas, const char *path, Error *error);

void canvas_clear(Canvas *canvas, Colour colour);
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
void canvas_fill_all(Canvas *canvas, const Rect *rects, int count, Colour colour, Blend blend);
// One pixel wide, just inside the rect.
void canvas_frame(Canvas *canvas, Rect rect, Colour colour);
void canvas_line(Canvas *canvas, Point from, Point to, Colour colour);
void canvas_dot(Canvas *canvas, int x, int y, Colour colour);

// Puts the `source` part of another canvas of the same renderer with its corner at `at`.
void canvas_copy(Canvas *canvas, const Canvas *from, Rect source, Point at, Blend blend);
// Lays another canvas of the same renderer over it, at an opacity from 0 to 1.
void canvas_blend(Canvas *canvas, const Canvas *from, double opacity);
// Covers a canvas with the clip of a larger one. If that would lose much detail, the canvas has as
// many pixels as its window for the rest of the frame; it is still measured as before.
void canvas_shrink(Canvas *canvas, const Canvas *from);
