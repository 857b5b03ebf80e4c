// Sprites as the view itself needs them: stretched, and drawn with any Ink.
#pragma once

#include "rowhopper/base/vec.h"
#include "rowhopper/draw/image.h"
#include "rowhopper/draw/sprite.h"

// Where a frame goes when it is stretched about its anchor, which is at `at`.
Rect sprite_place(const Sprite *sprite, Point at, Vec stretch, bool flip);
void sprite_paint(Canvas *canvas, const Sprite *sprite, int frame, Rect place, Ink ink);
// Unstretched, with its anchor at `at`.
void sprite_paint_at(Canvas *canvas, const Sprite *sprite, int frame, Point at, Ink ink);
// Fills `place` by repeating the middle of the frame.
void sprite_paint_resized(Canvas *canvas, const Sprite *sprite, int frame, Rect place, Ink ink);
