// A platform at an angle, drawn by wrapping the three faces of its upright art round a turned box.
#pragma once

#include "visible_things.h"

void turned_slab_paint(const Frame *frame, Canvas *canvas, const VisibleThing *thing, Ink ink);
// The height of its upper face at that x, in tiles.
double turned_slab_top(const Look *look, double x);
