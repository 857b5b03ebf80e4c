// Animated pictures from the manifest. Drawing a NULL sprite draws nothing.
#pragma once

#include "rowhopper/draw/image_draw.h"

typedef struct {
    const char *name;
    Image *image;
    int width, height; // of one frame
    int frames;
    double fps;
    bool loops;
    Point anchor;
    Point size;   // the box that a resizable sprite is drawn for
    Rect repeat;  // what repeats to fill another box; empty if it cannot be resized
    Point *necks; // one for each frame, or NULL
} Sprite;

// All zero draws the first frame as it is.
typedef struct {
    int frame;
    bool flip;      // left to right, about the anchor
    double fade;    // 0 is solid and 1 is gone
    Colour tint;    // mixed in by its alpha: 0x80ff0000 is half red
    double scale;   // 0 means 1. Only a whole number keeps every pixel the same size
    double degrees; // clockwise, about the anchor
} SpriteStyle;

// The frame that shows this long after its animation began.
int sprite_frame(const Sprite *sprite, double seconds);

// Its anchor goes at x, y.
void sprite_draw(Canvas *canvas, const Sprite *sprite, int x, int y, SpriteStyle style);
// Its top-left corner goes at x, y, before it is turned.
void sprite_draw_corner(Canvas *canvas, const Sprite *sprite, int x, int y, SpriteStyle style);
// Fills a box, such as a panel, by repeating its middle. It is not flipped, scaled or turned.
void sprite_draw_box(Canvas *canvas, const Sprite *sprite, Rect box, SpriteStyle style);

// Where a frame goes when it is stretched about its anchor, which is at `at`.
Rect sprite_place(const Sprite *sprite, Point at, Vec stretch, bool flip);
void sprite_paint(Canvas *canvas, const Sprite *sprite, int frame, Rect place, Ink ink);
// The same, with `place` then turned clockwise about `pivot`.
void sprite_paint_turned(Canvas *canvas, const Sprite *sprite, int frame, Rect place, Point pivot,
                         double degrees, Ink ink);
// Unstretched, with its anchor at `at`.
void sprite_paint_at(Canvas *canvas, const Sprite *sprite, int frame, Point at, Ink ink);
// The same at each of many corners, which are the top left of the frame.
void sprite_paint_copies(Canvas *canvas, const Sprite *sprite, int frame, const Point *corners,
                         int count, Ink ink);
// Fills `place` by repeating the middle of the frame.
void sprite_paint_resized(Canvas *canvas, const Sprite *sprite, int frame, Rect place, Ink ink);
