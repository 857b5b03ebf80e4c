// A picture in memory, and the one loop that puts part of it on a canvas.
#pragma once

#include "rowhopper/draw/canvas.h"

typedef struct {
    int width, height;
    uint32_t pixels[]; // 0xAARRGGBB
} Image;

static inline uint32_t image_pixel(const Image *image, int x, int y) {
    return image->pixels[(long)y * image->width + x];
}

// As in Tiled, the diagonal flip comes first.
typedef enum { FLIP_X = 1, FLIP_Y = 2, FLIP_DIAGONAL = 4 } Flip;

// All zero changes nothing.
typedef struct {
    unsigned flips;
    Colour multiplier; // 0 for none
    Colour tint;       // mixed in by its alpha
    int fade;          // from 0 to 256, which is gone
    PixelTag tag;
    bool striped;        // every other line is left out
    PixelTags only_over; // 0 for anything
} Ink;

// Stretches `source` to fill `target`.
void image_draw(Canvas *canvas, const Image *image, Rect source, Rect target, Ink ink);
// The same, with the target then turned clockwise about `pivot`.
void image_draw_turned(Canvas *canvas, const Image *image, Rect source, Rect target, Point pivot,
                       double degrees, Ink ink);
// An upright rect that holds the turned one.
Rect turned_bounds(Rect rect, Point pivot, double degrees);
