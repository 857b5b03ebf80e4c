// For a thing that follows its own path from on top of whatever it is placed on.
#pragma once

#include "sim/things/kind.h"

// With `is_driven` its input moves it along the path, and otherwise the level's clock.
void mounted_wake(const Thing *thing, const World *world, Actor *actor, bool is_driven);
void mounted_place(const ThingContext *ctx, bool is_driven);

// One that he has moved stays where he left it for as long as he could be on a shadow of it.
void stay_where_left(const ThingContext *ctx);
