// The picture of a cutscene: its figures, acting in a level whose World stands still.
// Call view_cut before the first tick, and again before the view goes back to play.
#pragma once

#include "rowhopper/cutscene/performance.h"
#include "rowhopper/view/view.h"

// Call it after each tick of the performance, in place of view_tick.
void view_tick_cutscene(View *view, const Performance *show);
// Covers the whole canvas, with the letterbox and what is being said.
void view_draw_cutscene(View *view, Canvas *canvas, const Scene *scene, const Performance *show);
