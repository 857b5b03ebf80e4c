// Where a row's terrain is on the canvas. Shadows, fading and hidden things are masked by these
// shapes, so nothing is ever read back from the picture.
#pragma once

#include "frame.h"

typedef void RectVisitor(void *context, Rect rect);

// Visits rects that do not overlap, and together are the row's solid front face within `area`.
void front_face_visit(const Frame *frame, Row row, Rect area, RectVisitor *visit, void *context);
// A rect round the part of `area` that the row's terrain may cover, with its tops and sides.
Rect terrain_cover(const Frame *frame, Row row, Rect area);
