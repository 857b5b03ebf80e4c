// Keys that are equal for Worlds that the search treats as alike.
#pragma once

#include "rowhopper/sim/world.h"

// Of the Worlds that share this key, only one need be tried. A higher `resolution`, from 1, tells
// more of them apart.
uint64_t state_key_full(const Stage *stage, const World *world, int resolution);

// The hero's cell, and the place of any crate beside him.
uint64_t state_key_place(const Stage *stage, const World *world);
// The place, and also his state and velocity.
uint64_t state_key_motion(const Stage *stage, const World *world);
// A patch of cells, and the changes that he has made to the level.
uint64_t state_key_level_changes(const Stage *stage, const World *world);
// The place, and if he stands, how far each moving thing nearby is through its cycle.
uint64_t state_key_cycle(const Stage *stage, const World *world);

// The tenth of a second, wherever he is.
uint64_t state_key_time(const Stage *stage, const World *world);
