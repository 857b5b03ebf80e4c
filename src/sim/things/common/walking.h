// Things that walk or roll are not dynamic bodies: they find the ground by probing. To keep that
// cheap they plan a stride of several ticks at a time, which the actor's clock counts.
#pragma once

#include "sim/things/kind.h"

// Below this, what has fallen out of the level is gone.
enum { LEVEL_DEPTHS = -6 };
enum { STRIDE_TICKS = 6 };

// Advances the clock, and says whether it is time to plan.
bool walk_is_due(const ThingContext *ctx);
// Sets the velocity that follows the ground for one stride at that speed along x, or that falls.
// It stays up while any ground is within `bridge` tiles of its middle.
void walk_plan(const ThingContext *ctx, double speed, double bridge);
// Moves by the plan, and with what it stands on.
void walk_move(const ThingContext *ctx);
// Moves and plans, for an actor that stays where it stands.
void walk_stand(const ThingContext *ctx);

// Ends a leap into its present row. Ground that moves may have risen past its feet meanwhile.
void walk_land(const ThingContext *ctx);

// Whether a stride at that speed would take its front into a wall.
bool walk_wall_ahead(const ThingContext *ctx, double speed);
// Whether there is ground at about the height of those feet, without spikes on it.
bool walk_is_safe(const ThingContext *ctx, Row row, Vec feet);
// Whether it could hop from where it is into that row.
bool walk_can_land(const ThingContext *ctx, Row row);
