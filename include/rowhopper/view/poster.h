// A whole level as one picture, as it is at the start.
#pragma once

#include "rowhopper/solver/reach.h"
#include "rowhopper/view/view.h"

// A larger level is shrunk by a whole number until it fits.
enum { POSTER_MAX_SIDE = 32000, POSTER_MAX_AREA = 32 << 20 };

// What a search found, to be shaded in each row's own colour.
typedef struct {
    const Reach *reach;
    bool stopped_short; // then it is marked where it got furthest
    Vec furthest;
    Row furthest_row;
} Survey;

// Of the view's first stage. `survey` may be NULL. The caller frees the canvas.
Canvas poster_draw(View *view, const Survey *survey);
