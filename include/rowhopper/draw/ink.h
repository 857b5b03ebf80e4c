// How a picture is changed as it is drawn.
#pragma once

#include "rowhopper/draw/colour.h"

// As in Tiled, the diagonal flip comes first.
typedef enum { FLIP_X = 1, FLIP_Y = 2, FLIP_DIAGONAL = 4 } Flip;

// Changes a pixel that is `y` lines from the top of its picture.
typedef Colour PixelFilter(Colour pixel, int y);

// All zero changes nothing.
typedef struct {
    // Each mix of these is a picture of its own in the atlas, so they should take few values.
    unsigned flips;
    Colour tint;         // mixed in by its alpha; an opaque one may take any value
    PixelFilter *filter; // may be NULL
    int outline;         // draws a white line this thick round the picture, in place of it
    Colour outline_edge; // replaces the white in the outermost pixel of that line; 0 for none
    bool is_fixed_size;  // it is always drawn this size, so it is resized once; averaged if smaller
    bool is_fixed_angle; // likewise it is turned once, which every renderer then draws alike

    // SDL applies these as it draws.
    Colour multiplier; // 0 for none
    int fade;          // from 0 to 256, which is gone
    Blend blend;
} Ink;
