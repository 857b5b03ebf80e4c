// Fades whatever covers the hero or the ground just ahead of him. The picture round him is kept
// before the nearer rows are drawn, and is mixed back in afterwards.
#pragma once

#include "rowhopper/base/vec.h"
#include "rowhopper/draw/canvas.h"

// How far the fading reaches from his feet, in pixels.
enum { COVER_BEHIND = 44, COVER_AHEAD = 116, COVER_ABOVE = 64, COVER_BELOW = 40 };

typedef struct {
    Point feet;
    Row row;
    double heading;  // from -1 to 1
    double airborne; // from 0 to 1: the fading reaches further down, to where he will land
} CoverFocus;

typedef struct {
    CoverFocus focus;
    Rect area;
    uint32_t kept[COVER_ABOVE + COVER_BELOW][2 * COVER_AHEAD];
} Cover;

void cover_keep(Cover *cover, const Canvas *canvas, CoverFocus focus);
void cover_fade(const Cover *cover, Canvas *canvas);
