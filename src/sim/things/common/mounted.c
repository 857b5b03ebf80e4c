#include "mounted.h"

#include "sim/things/route.h"

void mounted_wake(const Thing *thing, const World *world, Actor *actor, bool is_driven) {
    Vec carried = vec_sub(actor->at, thing->at);
    actor->at = thing->at;
    if (is_driven) {
        route_wake_driven(thing, world, actor);
    } else {
        route_join(thing, world->tick, actor);
    }
    actor->at = vec_add(actor->at, carried);
}

void mounted_place(const ThingContext *ctx, bool is_driven) {
    Actor *actor = ctx->actor;
    Vec before = actor->at;
    actor->at = ctx->thing->at;
    if (is_driven) {
        route_drive(ctx);
    } else {
        route_follow(ctx->thing, ctx->world->tick + 1, actor);
    }
    Vec at = actor->at;
    int carrier = ctx->thing->carrier;
    if (carrier != NO_THING) {
        Vec carrier_at = actor_now(ctx->stage, ctx->world, carrier).at;
        at = vec_add(at, vec_sub(carrier_at, ctx->stage->things[carrier].at));
    }
    actor->at = before;
    self_move_to(ctx, at);
}

void stay_where_left(const ThingContext *ctx) {
    const double furthest_shadow = 160;
    ctx->actor->busy = vec_length(vec_sub(ctx->actor->at, ctx->thing->at)) > 0.01 &&
                       hero_is_within(ctx, furthest_shadow, furthest_shadow);
}
