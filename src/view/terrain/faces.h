// The top and left faces that turn a row's outline into a slab.
#pragma once

#include "view/common/stage_art.h"

// Paints those in the canvas's clip. The row's front face has its origin at `origin`.
void faces_paint(Canvas *canvas, const StageArt *art, Row row, Point origin);
// A rect round all the faces in an area of the row's plane.
Rect faces_bounds(const StageArt *art, Row row, Rect area);
