// What is marked on the overview of a level.
#pragma once

#include "rowhopper/solver/assessment.h"
#include "view/common/frame.h"

// Where a search that failed got furthest.
void furthest_draw(const Frame *frame, LevelSpot spot);
void assessment_draw(const Frame *frame, const Assessment *assessment);
// `corner` is where the whole picture's top-left corner is on this pane.
void assessment_legend_draw(const Frame *frame, Point corner, const Assessment *assessment);
