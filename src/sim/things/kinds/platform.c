#include "sim/things/route.h"

enum { ONE_WAY = RIDE_VALUES, SLICK };

static const Param PROPERTIES[] = {
    RIDE_PROPERTIES(4),
    {"one_way", THING_VALUE(ONE_WAY), 0, 0, 1, "", "Lets him through from below", PARAM_FLAG},
    {"slick", THING_VALUE(SLICK), 0, 0, 1, "", "Its sides give no grip", PARAM_FLAG},
};

static bool body(const ThingContext *ctx, Body *body) {
    body->one_way = ctx->thing->values[ONE_WAY];
    body->slick = ctx->thing->values[SLICK];
    return true;
}

static const Behaviour BEHAVIOUR = {
    .wake = ride_wake,
    .place = ride_place,
    .body = body,
    .tick = route_tick_driven,
    .obey = route_obey,
};

const ThingKind THING_PLATFORM = {
    .name = "platform",
    .help = "Ground that follows a path, and carries, pushes or crushes what it meets",
    .size = {3, 0.5},
    .resizable = true,
    .turns = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "speed phase pause waits one_way slick",
    .poses = ONLY_IDLE,
    .layer = LAYER_GROUND,
    .traits = TRAIT_FOOTING | TRAIT_CARRIES | TRAIT_MATTERS | TRAIT_RENEWS | TRAIT_MOVABLE,
    .advice = route_advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
