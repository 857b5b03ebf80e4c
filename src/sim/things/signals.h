// The state of the signals.
#pragma once

#include "rowhopper/sim/world.h"

// Gives each signal its first value, and saves that as at a checkpoint.
void signals_start(const Stage *stage, ThingState *things);
// Sets whether it is on, and its sender's number. Its receivers hear of it when the tick ends.
void signal_set(ThingState *things, int signal, int byte);
void signals_save(const Stage *stage, ThingState *things);
