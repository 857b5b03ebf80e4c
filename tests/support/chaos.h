// Seeded levels and input that no designer or player would choose.
#pragma once

#include "rowhopper/base/random.h"
#include "rowhopper/base/text.h"
#include "rowhopper/sim/input.h"

// A sketch of blocks, slopes, one-ways, platforms, crates and springs. The caller frees its data.
Bytes chaos_sketch(Random *random);

// Usually the same as `last`.
Input chaos_input(Random *random, Input last);
