#include "sim/things/route.h"

typedef struct {
    bool is_moving;
} Motion;

static const Param PROPERTIES[] = {
    RIDE_PROPERTIES(3),
    {"layer", THING_TEXT(1), 0, 0, 0, "",
     "The tile layer or group that it takes its tiles from; usually all of its row's", PARAM_TEXT},
};

static void wake(const Thing *thing, const World *world, Actor *actor) {
    ride_wake(thing, world, actor);
    OWN_STATE(Motion, actor)->is_moving = vec_length(actor->velocity) > 0;
}

static Effect tick(const ThingContext *ctx) {
    Motion *motion = OWN_STATE(Motion, ctx->actor);
    bool is_moving = vec_length(ctx->actor->velocity) > 0;
    if (is_moving != motion->is_moving && ctx->actor->solid) {
        // It is heard from its nearest point, since its middle may be far away.
        Box box = actor_box(ctx->stage, ctx->actor);
        Vec at = ctx->hero->at;
        at = vec(clamp(at.x, box.left, box.right), clamp(at.y, box.bottom, box.top));
        events_add(ctx->events,
                   (Event){is_moving ? EVENT_RUMBLE : EVENT_CLUNK, ctx->thing->row, at});
    }
    motion->is_moving = is_moving;
    return route_tick_driven(ctx);
}

static const char *advice(const Thing *thing) {
    bool has_job = thing->route.count > 0 || thing->is_scripted || thing->shown;
    return has_job ? route_advice(thing) : "never moves; point its \"path\" property at a polyline";
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = ride_place,
    .body = body_of_tiles,
    .tick = tick,
    .obey = route_obey,
};

const ThingKind THING_MOVING_TERRAIN = {
    .name = "moving_terrain",
    .help = "Takes the tiles and things inside it along a path, as a platform goes",
    .size = {4, 4},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_GROUND,
    .traits = TRAIT_TERRAIN | TRAIT_UNSEEN | TRAIT_MATTERS | TRAIT_RENEWS | TRAIT_MOVABLE,
    .advice = advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
