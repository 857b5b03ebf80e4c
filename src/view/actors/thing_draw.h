// Draws things and spikes. Their art is found by name, so no kind is known here.
#pragma once

#include "visible_things.h"

// A row is drawn in this order: solid things, then shadows, then the rest.
void things_draw(const VisibleThings *visible, const Frame *frame, Row row, bool solid);
void things_draw_shadows(const VisibleThings *visible, const Frame *frame, Row row);
// Once the nearer rows are drawn: things show through them in stripes.
void things_draw_hidden(const VisibleThings *visible, const Frame *frame, Row row);
