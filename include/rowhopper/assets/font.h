// The pixel font: a sheet of 16x16 cells, indexed by Latin-1 code.
#pragma once

#include "rowhopper/draw/image.h"

enum { FONT_LETTERS = 256 };

typedef struct {
    const Image *sheet;
    Rect letters[FONT_LETTERS]; // the columns of each cell that hold ink
} Font;

void font_measure(Font *font, const Image *sheet);
// Reads one character of UTF-8, and gives its letter, or the stand-in's.
int font_next_letter(const char **text);
