// Seeded levels and input that no designer or player would choose.
#pragma once

#include "rowhopper/base/random.h"
#include "rowhopper/base/text.h"
#include "rowhopper/sim/input.h"
#include "rowhopper/sim/thing.h"

// A sketch of blocks, slopes, one-ways, platforms and crates, with several things of each of the
// given kinds, whose properties are random. A kind is drawn the same whatever other kinds or
// properties exist. The caller frees the data.
enum { CHAOS_MAX_KINDS = 6 };
Bytes chaos_sketch(Random *random, const ThingKind *const *kinds, int kind_count);

// Usually the same as `last`.
Input chaos_input(Random *random, Input last);
