// The top and left faces that turn a row's outline into a slab.
#pragma once

#include "stage_art.h"

enum { CHUNK_WIDTH = 128, CHUNK_HEIGHT = 64 };

// Onto a clear canvas of a chunk's size, where the row's front face has its origin at `origin`.
// `lined` draws each top's front and back edges.
void faces_paint(Canvas *chunk, const StageArt *art, Row row, Point origin, bool lined);
