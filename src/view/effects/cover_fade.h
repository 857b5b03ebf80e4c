// Fades whatever covers the hero or the ground just ahead of him. The picture round him is kept
// before a nearer row is drawn, and is blended back in through a soft mask afterwards.
#pragma once

#include "view/common/frame.h"

typedef struct {
    Point feet;
    Row row;
    double heading;  // from -1 to 1
    double airborne; // from 0 to 1: the fading reaches further down, to where he will land
} CoverFocus;

// All that may fade.
Rect cover_window(CoverFocus focus);
// The part of that where cover matters. If nothing nearer reaches it, nothing need fade.
Rect cover_core(CoverFocus focus);

void cover_keep(const Frame *frame, CoverFocus focus);
void cover_fade(const Frame *frame, CoverFocus focus);
