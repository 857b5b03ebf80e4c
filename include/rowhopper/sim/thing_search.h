// What a search over many Worlds needs from the things.
#pragma once

#include "rowhopper/sim/world.h"

// Equal for Worlds whose things are alike for getting on: the same things used
// and the same shield, with whatever moves within `reach` tiles of the hero in the same tile and,
// to within `grain` ticks, at the same point of its cycle. Coins, points and checkpoints do not
// count.
uint64_t things_key(const Stage *stage, const World *world, double reach, int grain);

// A ThingState without its empty actors and spare bits: a few hundred bytes for most levels.
size_t things_packed_size(const Stage *stage, const ThingState *things);
void things_pack(const Stage *stage, const ThingState *things, void *packed);
// `things` must already hold some state of the same Stage, or zeroes.
void things_unpack(const Stage *stage, const void *packed, ThingState *things);
