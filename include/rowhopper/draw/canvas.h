// Pixels to draw on, x to the right and y down. All drawing is clipped, and needs no display.
#pragma once

#include "rowhopper/base/error.h"
#include "rowhopper/draw/pixel.h"

enum { CANVAS_WIDTH = 640, CANVAS_HEIGHT = 360 };

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

typedef struct {
    struct SDL_Surface *surface; // SDL_PIXELFORMAT_RGB888: the top byte of a pixel is not alpha
    uint32_t *pixels;            // the surface's, with no gap between lines
    int width, height;
    Rect clip;
} Canvas;

// Black at first.
Canvas canvas_new(int width, int height);
void canvas_free(Canvas *canvas);
// The same pixels, to be drawn on only inside `rect`. Do not free it.
Canvas canvas_clipped(const Canvas *canvas, Rect rect);
bool canvas_save_png(const Canvas *canvas, const char *path, Error *error);

void canvas_clear(Canvas *canvas, Colour colour);
void canvas_fill(Canvas *canvas, Rect rect, Colour colour);
// One pixel wide, just inside the rect.
void canvas_frame(Canvas *canvas, Rect rect, Colour colour);
void canvas_line(Canvas *canvas, Point from, Point to, Colour colour);
void canvas_dot(Canvas *canvas, int x, int y, Colour colour);

// Its alpha scaled by a share from 0 to 1.
Colour colour_faded(Colour colour, double share);

// What both cover; its width and height are 0 if they do not meet.
Rect rect_shared(Rect a, Rect b);

static inline bool rect_holds(Rect rect, int x, int y) {
    return x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
}

static inline uint32_t *canvas_at(const Canvas *canvas, int x, int y) {
    return canvas->pixels + (long)y * canvas->width + x;
}
