// Carries out the steps of timelines. A timeline's cursor is its actor's clock.
#pragma once

#include "kind.h"
#include "rowhopper/sim/tick_context.h"

// A timeline keeps this number with its signal while it runs. The signal is on once it has ended.
enum { TIMELINE_RUNNING = 1 };

// Carries out the steps of that tick. -1 stops it: what it switched on goes off.
void timeline_run_steps(const Tick *tick, int thing, int cursor);
// Serves as the `place` of a thing that timelines move.
void timeline_place(const ThingContext *ctx);
