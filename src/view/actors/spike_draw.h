// The spikes of a row's terrain, unless a designer's own tile shows them.
#pragma once

#include "visible_things.h"

void spikes_draw(const Frame *frame, Row row);
// The spikes of further rows show through this one in stripes.
void spikes_draw_hidden_by(const VisibleThings *visible, const Frame *frame, Row row);
