// The shadow theatre: pools of light, solid shadows and figures of card. Each is drawn from the
// polygon that the simulation uses.
#pragma once

#include "visible_things.h"

// On the back wall, behind all the rows' terrain.
void shadow_play_draw(const VisibleThings *visible, const Frame *frame);
// One that is in front of the hero's chest, on the canvas, lets him show through.
void cutouts_draw(const VisibleThings *visible, const Frame *frame, Row row, Point chest);
