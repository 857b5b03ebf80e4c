// A whole level as one picture, as it is at the start.
#pragma once

#include "rowhopper/solver/assessment.h"
#include "rowhopper/solver/reach_map.h"
#include "rowhopper/view/view.h"

// A larger level is shrunk by a whole number until it fits.
enum { OVERVIEW_MAX_SIDE = 32000, OVERVIEW_MAX_AREA = 32 << 20 };

// What a search found, to be shaded in each row's own colour.
typedef struct {
    const ReachMap *reach;
    bool stopped_short; // then it is marked where it got furthest
    Vec furthest;
    Row furthest_row;
} SearchOverlay;

// Of the view's first stage. `overlay` may be NULL. The caller frees the image.
Image *overview_draw(View *view, const SearchOverlay *overlay);
// The same, shaded by where the simulated players die, and with the other findings marked.
Image *overview_draw_assessment(View *view, const Assessment *assessment);
