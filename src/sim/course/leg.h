// One chunk's part in a run: before he comes to it, and after he has left.
#pragma once

#include "rowhopper/sim/course.h"

enum { COURSE_ABILITIES = 1 << ABILITY_HOP | 1 << ABILITY_JUMP | 1 << ABILITY_SLIDE };

void leg_begin(Leg *leg, Deal deal);
int leg_width(const Leg *leg);

// Runs its things up to the moment that goes with his being `tiles` short of it.
void leg_approach(Leg *leg, const Tuning *tuning, Physics *physics, double tiles, Events *events);
// One tick of its things alone. Their events are added to `events`, moved along by `origin`.
void leg_idle(Leg *leg, const Tuning *tuning, Physics *physics, double origin, Events *events);
