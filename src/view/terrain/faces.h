// The top and left faces that turn a row's outline into a slab.
#pragma once

#include "view/common/stage_art.h"

// Onto a clear canvas of a patch's size, where the row's front face has its origin at `origin`.
// `lined` draws each top's front and back edges.
void faces_paint(Canvas *patch, const StageArt *art, Row row, Point origin, bool lined);
