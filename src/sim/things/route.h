// Travel along a path. Places are offsets from the thing's home.
#pragma once

#include "kind.h"

// The first values of every kind that has a path.
enum { ROUTE_SPEED, ROUTE_PHASE, ROUTE_PAUSE, ROUTE_VALUES };

// These two have places at the end of a thing's values.
enum { ROUTE_EASE = THING_SHOWN - 2, ROUTE_ON_SIGNAL };
enum { DRIVE_USUAL, DRIVE_TRAVEL, DRIVE_RUN, DRIVE_ONCE };
extern const char *const DRIVE_NAMES[];

// clang-format off
#define ROUTE_PROPERTIES(speed)                                                                    \
    {"path", 0, 0, 0, 0, "", "A polyline to run back and forth, or a polygon or ellipse to loop",  \
     PARAM_PATH},                                                                                  \
    {"speed", THING_VALUE(ROUTE_SPEED), speed, 0, 30, "tiles/s", "How fast it moves"},             \
    {"phase", THING_VALUE(ROUTE_PHASE), 0, 0, 1, "", "How far through its round trip it begins"},  \
    {"pause", THING_VALUE(ROUTE_PAUSE), 0, 0, 60, "s", "How long it rests at each end"},            \
    {"ease", THING_VALUE(ROUTE_EASE), 0, 0, 1, "", "Starts and stops gently", PARAM_FLAG},         \
    {"on_signal", THING_VALUE(ROUTE_ON_SIGNAL), DRIVE_USUAL, 0, 3, "",                             \
     "How a signal moves it along its path", PARAM_CHOICE, DRIVE_NAMES}
// clang-format on

double route_measure(const Route *route);
// All that the box covers when it is moved along the route.
Box route_cover(const Route *route, Box box);
// The point that far along the route, clamped to its ends.
Vec route_point(const Route *route, double along);
// How far along the route its nearest point to `offset` is.
double route_nearest(const Route *route, Vec offset);

// The `advice` of a kind that does not move without a path.
const char *route_advice(const Thing *thing);

static inline bool route_is_travelled(const Thing *thing) {
    return thing->route.length > 0.01 && thing->values[ROUTE_SPEED] * 1e6 > thing->route.length;
}

// Where it is that many seconds into its trips, and how long one takes, pauses included.
Vec route_place(const Thing *thing, double seconds);
double route_trip_seconds(const Thing *thing);

// For what runs for ever: puts the actor where it is on that tick, with its clock at the ticks into
// the current trip.
void route_follow(const Thing *thing, int tick, Actor *actor);
// The same for one that was asleep. Its velocity is that of the coming tick, for whatever rides it.
void route_join(const Thing *thing, int tick, Actor *actor);

// A thing with a path and an input moves only as its input says. These then serve as its Behaviour.
bool route_is_driven(const Thing *thing);
void route_wake_driven(const Thing *thing, const World *world, Actor *actor);
void route_drive(const ThingContext *ctx);
Effect route_tick_driven(const ThingContext *ctx);
// Wakes it, so that it moves even while the hero is far away.
Effect route_obey(const ThingContext *ctx, Message message);

// A ride is ground on a path. It runs for ever, waits to be stood on, or is driven by a signal.
enum { RIDE_WAITS = ROUTE_VALUES, RIDE_VALUES };

// clang-format off
#define RIDE_PROPERTIES(speed)                                                                     \
    ROUTE_PROPERTIES(speed),                                                                       \
    {"waits", THING_VALUE(RIDE_WAITS), 0, 0, 1, "",                                                \
     "Rests until stood on, then makes one round trip", PARAM_FLAG}
// clang-format on

void ride_wake(const Thing *thing, const World *world, Actor *actor);
void ride_place(const ThingContext *ctx);
