// Which Worlds the search treats as alike. Each function gives a key that is equal for those.
#pragma once

#include "rowhopper/sim/world.h"

// So alike that only one need be tried. A higher `fineness`, from 1, tells more of them apart.
uint64_t likeness_of_state(const Stage *stage, const World *world, int fineness);

// Niches, from the broadest: the same cell, and any crate beside him in the same place;
uint64_t likeness_of_place(const Stage *stage, const World *world);
// also doing the same thing there;
uint64_t likeness_of_motion(const Stage *stage, const World *world);
// the same patch of cells, with the same changes made to the level;
uint64_t likeness_of_works(const Stage *stage, const World *world);
// the same cell, and if he stands, with whatever moves nearby at the same point of its cycle.
uint64_t likeness_of_moment(const Stage *stage, const World *world);

// Wherever he is, the same tenth of a second.
uint64_t likeness_of_time(const Stage *stage, const World *world);
