// What every part of one tick works on.
#pragma once

#include "rowhopper/sim/tick.h"
#include "rowhopper/sim/world.h"

typedef struct {
    const Stage *stage;
    const Tuning *tuning;
    Physics *physics;
    World *world;
    Events *events;
    Hero *hero; // whose touches are being applied; NULL in the other steps
} Tick;
