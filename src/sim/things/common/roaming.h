// For things that keep within a stretch of ground: a range to each side, or the width of a path.
#pragma once

#include "walking.h"

// The first value of every kind that roams.
enum { ROAM_RANGE, ROAM_VALUES };

// clang-format off
#define ROAM_PROPERTIES(range)                                                                     \
    {"range", THING_VALUE(ROAM_RANGE), range, 1, 100, "tiles", "How far it goes to each side"},    \
    {"path", 0, 0, 0, 0, "", "A line whose left and right ends bound it, in place of its range",   \
     PARAM_PATH}
// clang-format on

// The offsets from its home that it keeps within. They have no height unless it has a path.
Box roam_bounds(const Thing *thing);
// Its hints, with the `reach` of one that goes that far above and below its bounds.
ThingHints roam_hints(const Thing *thing, double height);
// Its home, which moving terrain may have taken along.
Vec roam_home(const ThingContext *ctx);
// How far it may still go that way, -1 or 1.
double roam_room(const ThingContext *ctx, int way);
// Whether it has room that way in its row, and safe ground to step on. Walls do not count.
bool roam_has_ground(const ThingContext *ctx, int way);
// The most of that speed, along x, that one stride can have within its bounds and short of a wall.
double roam_speed(const ThingContext *ctx, double speed);
// The speed, up to `most`, that takes it towards that x for one stride. It stops at a ledge too.
double roam_speed_to(const ThingContext *ctx, double x, double most);

// The `advice` and the `site_advice` of such a kind.
const char *roam_advice(const Thing *thing);
const char *roam_site_advice(const Stage *stage, const Thing *thing);
