// Draws images, and pictures that are worked out, as textured quads from the renderer's atlas.
#pragma once

#include "rowhopper/draw/canvas.h"
#include "rowhopper/draw/ink.h"

// Stretches `source` to fill `target`. True if it is known to hide all that was there.
bool image_draw(Canvas *canvas, const Image *image, Rect source, Rect target, Ink ink);
// The same, with the target then turned clockwise about `pivot`.
void image_draw_turned(Canvas *canvas, const Image *image, Rect source, Rect target, Point pivot,
                       double degrees, Ink ink);
// Draws `source` unscaled at each of many corners, for much less than a call each.
void image_draw_copies(Canvas *canvas, const Image *image, Rect source, const Point *corners,
                       int count, Ink ink);
// Repeats `source`, unscaled, from the corner of `place` until that is full.
void image_draw_tiled(Canvas *canvas, const Image *image, Rect source, Rect place, Ink ink);
// An upright rect that holds the turned one.
Rect turned_bounds(Rect rect, Point pivot, double degrees);

// A picture that a function works out, such as a shadow. The function is called, line by line
// from the top left, only if the atlas has nothing under `key`. So the key must tell apart all that
// the function reads.
typedef struct {
    CacheKey key;
    Colour (*pixel)(const void *context, int x, int y);
    const void *context;
} Pattern;

enum { MAX_PATTERN_SIDE = 512 };

// The pattern has the size of `place`. Only the ink's multiplier, fade and blend apply.
void pattern_draw(Canvas *canvas, Pattern pattern, Rect place, Ink ink);
