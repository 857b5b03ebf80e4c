// The spikes of a row's terrain, unless a designer's own tile shows them.
#pragma once

#include "view/common/frame.h"

void spikes_draw(const Frame *frame, Row row);
