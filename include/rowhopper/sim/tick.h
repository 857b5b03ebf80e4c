#pragma once

enum { TICKS_PER_SECOND = 120 };
#define TICK_SECONDS (1.0 / TICKS_PER_SECOND)

// To the nearest tick.
static inline int ticks_in(double seconds) {
    return (int)(seconds * TICKS_PER_SECOND + 0.5);
}
