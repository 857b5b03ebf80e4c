#include "sim/things/route.h"

enum { WAITS = ROUTE_VALUES, ONE_WAY, SLICK };

static const Param PROPERTIES[] = {
    ROUTE_PROPERTIES(4),
    {"waits", THING_VALUE(WAITS), 0, 0, 1, "", "Rests until stood on, then makes one round trip",
     PARAM_FLAG},
    {"one_way", THING_VALUE(ONE_WAY), 0, 0, 1, "", "Lets him through from below", PARAM_FLAG},
    {"slick", THING_VALUE(SLICK), 0, 0, 1, "", "Its sides give no grip", PARAM_FLAG},
};

static void wake(const Thing *thing, const World *world, Actor *actor) {
    if (route_is_driven(thing)) {
        route_wake_driven(thing, world, actor);
    } else if (!thing->values[WAITS]) {
        route_join(thing, world->tick, actor);
    }
}

static void make_one_trip(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    actor->busy |= ctx->hero->grounded && ctx->hero->support == actor->thing;
    actor->clock += actor->busy;
    if (actor->clock * TICK_SECONDS >= route_trip_seconds(ctx->thing)) {
        actor->clock = 0;
        actor->busy = false;
    }
    self_move_to(ctx, route_place(ctx->thing, actor->clock * TICK_SECONDS));
}

static void place(const ThingContext *ctx) {
    if (route_is_driven(ctx->thing)) {
        route_drive(ctx);
    } else if (!ctx->thing->values[WAITS]) {
        route_follow(ctx->thing, ctx->world->tick + 1, ctx->actor);
    } else if (route_is_travelled(ctx->thing)) {
        make_one_trip(ctx);
    }
}

static bool body(const ThingContext *ctx, Body *body) {
    body->one_way = ctx->thing->values[ONE_WAY];
    body->slick = ctx->thing->values[SLICK];
    return true;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = place,
    .body = body,
    .tick = route_tick_driven,
    .obey = route_obey,
};

const ThingKind THING_PLATFORM = {
    .name = "platform",
    .help = "Ground that follows a path, and carries, pushes or crushes what it meets",
    .size = {3, 0.5},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "speed phase pause waits one_way slick",
    .poses = ONLY_IDLE,
    .layer = LAYER_GROUND,
    .traits = TRAIT_FOOTING | TRAIT_CARRIES | TRAIT_MATTERS | TRAIT_RENEWS | TRAIT_MOVABLE,
    .advice = route_advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
