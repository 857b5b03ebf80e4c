// Curves for a boss's figure to move by.
#pragma once

#include "rowhopper/base/vec.h"

#include <stdlib.h>

// Goes smoothly from 0 to 1 in `length` ticks.
static inline double eased(double ticks, double length) {
    double share = clamp(ticks / length, 0, 1);
    return share * share * (3 - 2 * share);
}

// Swings smoothly between -1 and 1.
static inline double wave(int tick, int period) {
    return 2 * eased(abs(2 * (tick % period) - period), period) - 1;
}

// A `turn` that goes once round in each period.
static inline Vec spinning(int tick, int period) {
    return vec(wave(tick, period), wave(tick + period / 4, period));
}
