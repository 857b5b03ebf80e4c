// The speech bubble of a sign.
#pragma once

#include "rowhopper/ui/label.h"

// It points at `tip` from above the height of a jump, so as not to hide the way, and stays on the
// canvas. `shown` runs from 0 to 1. Returns what it covers.
Rect bubble_draw(Canvas *canvas, const Assets *assets, Prompts prompts, const char *words,
                 Point tip, double shown);
