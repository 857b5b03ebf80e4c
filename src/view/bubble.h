// The speech bubble of a sign.
#pragma once

#include "rowhopper/view/label.h"

// It points at `tip` from above the hero's head, and stays on the canvas. `shown` runs from 0 to 1.
void bubble_draw(Canvas *canvas, const Assets *assets, Prompts prompts, const char *words,
                 Point tip, double shown);
