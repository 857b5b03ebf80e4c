// Seeded levels and input that no designer or player would choose.
#pragma once

#include "rowhopper/base/random.h"
#include "rowhopper/base/text.h"
#include "rowhopper/sim/input.h"
#include "rowhopper/sim/stage.h"
#include "rowhopper/sim/thing.h"

// A sketch of blocks, slopes, one-ways, platforms and crates, with several things of each of the
// given kinds, whose properties are random. A kind is drawn the same whatever other kinds or
// properties exist. With `tilts`, platforms are turned by any angle. The caller frees the data.
enum { CHAOS_MAX_KINDS = 6 };
Bytes chaos_sketch(Random *random, const ThingKind *const *kinds, int kind_count, bool tilts);

// Links the things of such a sketch to each other at random, and gives its timelines steps.
void chaos_add_links(Random *random, Bytes *sketch);

// Builds a sketch with most of its slopes, one-ways and slick tiles, and some of its blocks,
// redrawn by an unsteady hand: off by a little, or as any line, box, ellipse or tangle at all.
Stage chaos_hand_drawn_stage(Random *random, const char *sketch);

// Usually the same as `last`.
Input chaos_input(Random *random, Input last);
