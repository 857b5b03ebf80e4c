#include "rowhopper/game/clock.h"

#include "rowhopper/base/vec.h"
#include "rowhopper/sim/tick.h"

#include <stdio.h>

static const double ROUNDING = 1e-6; // of a tick: 1/60 s must be two ticks, and not a speck more
static const double ADAPTING = 0.05; // the share of an error that one frame makes up

int clock_advance(Clock *clock, double seconds, double speed) {
    double due = clamp(seconds, 0, CLOCK_LONGEST_FRAME) * speed * TICKS_PER_SECOND - clock->lead;
    int ticks = (int)greater(ceil(due - ROUNDING), 0);
    clock->lead = ticks - due;
    return ticks;
}

double clock_blend(const Clock *clock) {
    return lesser(1 - clock->lead, 1);
}

TimeText time_text(int ticks) {
    int seconds = ticks / TICKS_PER_SECOND;
    TimeText time;
    snprintf(time.text, sizeof time.text, "%d:%02d.%02d", seconds / 60, seconds % 60,
             ticks % TICKS_PER_SECOND * 100 / TICKS_PER_SECOND);
    return time;
}

double pace_smooth(Pace *pace, double measured) {
    if (fabs(measured - pace->usual) > pace->usual / 2) { // a missed frame, or another display
        pace->usual = approach(pace->usual, measured, pace->usual * ADAPTING);
        return measured;
    }
    pace->usual = lerp(pace->usual, measured, ADAPTING);
    pace->lag += measured - pace->usual;
    double made_up = pace->lag * ADAPTING;
    pace->lag -= made_up;
    return pace->usual + made_up;
}
