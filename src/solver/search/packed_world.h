// A World without its empty actors and spare bits, for keeping many.
#pragma once

#include "rowhopper/sim/world.h"

size_t world_packed_size(const Stage *stage, const World *world);
void world_pack(const Stage *stage, const World *world, void *packed);
// `world` must already hold some World of this stage, or zeroes.
void world_unpack(const Stage *stage, const void *packed, World *world);
