// Measures how fair a level is: its traps, its tightest presses, how often simulated players die,
// and the dangers that come into view too late. It uses no clock, and the number of threads does
// not change its answer. docs/assess.md explains each measure.
//
//     Assessment found = assess(&(AssessDef){.search = {stage, tuning}, .error_seconds = 0.05});
#pragma once

#include "rowhopper/sim/chunk.h"
#include "rowhopper/solver/assess_def.h"
#include "rowhopper/solver/assessment.h"

Assessment assess(const AssessDef *def);
// Each row at its slowest and fastest speed is a section, and `expected_deaths` is their mean. It
// has no traps, since he cannot stop. Of the def's `search`, only the tuning is used.
Assessment assess_chunk(const Chunk *chunk, const AssessDef *def);
