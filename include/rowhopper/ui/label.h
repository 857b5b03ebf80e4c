// UTF-8 text in the pixel font. Characters beyond Latin-1 show as a stand-in.
//
// Braces put a picture in the line:
//     {jump}       what the player has bound to an action, if the style has Prompts that know it
//     {key:Esc}    a key cap with that label
//     {glyph.a}    any sprite, by name
// Any other braces are plain text.
#pragma once

#include "rowhopper/assets/assets.h"

// A line is this tall at scale 1. Capitals fill its pixel lines 3 to 9; key caps are as tall as it.
enum { LINE_HEIGHT = 13 };

typedef struct {
    char sprite[32]; // such as "glyph.a" or "glyph.key_up"; "" for a key cap
    char label[32];  // on the key cap
} Glyph;

// False if it knows no such action.
typedef bool GlyphFinder(const void *context, const char *action, Glyph *glyph);

typedef struct {
    GlyphFinder *find; // may be NULL
    const void *context;
} Prompts;

typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

// All zero is plain white text.
typedef struct {
    Colour colour;
    Colour outline; // one font pixel all round, outside the measured size
    Align align;    // which point of each line x is
    int scale;      // a whole number; 0 means 1
    int wrap;       // break lines to fit this many pixels; 0 breaks only at '\n'
    bool verbatim;  // braces are plain text: for file names, errors and the like
    Prompts prompts;
} LabelStyle;

// y is the top of the first line. Both return the width and height.
Point label_draw(Canvas *canvas, const Assets *assets, const char *text, int x, int y,
                 LabelStyle style);
Point label_measure(const Assets *assets, const char *text, LabelStyle style);
