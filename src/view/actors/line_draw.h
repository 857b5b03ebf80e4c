// What belongs to a railway line: its track, and the warnings of what sweeps down it.
#pragma once

#include "visible_things.h"

// Before the row's terrain.
void track_draw(const VisibleThings *visible, const Frame *frame, Row row);
// After it: marks the floors and the air that each sweeper has yet to cross.
void sweeps_draw(const VisibleThings *visible, const Frame *frame, Row row);
// Whether one of the row's sweepers hides the head of a hero whose chest is there.
bool sweepers_cover(const VisibleThings *visible, Row row, Point point);
// Over all the rows: a signal at the picture's edge for each sweeper that is not yet in sight.
void sweep_signals_draw(const VisibleThings *visible, const Frame *frame);
