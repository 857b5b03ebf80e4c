#include "sim/things/attached.h"
#include "sim/things/common/walking.h"
#include "sim/things/route.h"

enum { SPEED, FACING };

static const Param PROPERTIES[] = {
    {"speed", THING_VALUE(SPEED), 2.5, 0, 8, "tiles/s", "How fast it walks"},
    FACING_PROPERTY(FACING, "The way that it sets off"),
    {"path", 0, 0, 0, 0, "", "A line whose left and right ends it turns at", PARAM_PATH},
};

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    actor->facing = facing_of(thing->values[FACING]);
}

static bool is_at_end_of_path(const ThingContext *ctx, int way) {
    const Thing *thing = ctx->thing;
    Box beat = route_cover(&thing->route, box_spanning(thing->at, thing->at));
    double x = ctx->actor->at.x - attached_offset(ctx->stage, ctx->world, thing->row, thing->at).x;
    return thing->route.count > 0 && (way < 0 ? x <= beat.left : x >= beat.right);
}

static bool can_walk(const ThingContext *ctx, int way) {
    const Actor *actor = ctx->actor;
    Vec toe = vec(actor->at.x + way * ctx->thing->size.x / 2, actor->at.y);
    return !is_at_end_of_path(ctx, way) && !walk_wall_ahead(ctx, way * ctx->thing->values[SPEED]) &&
           walk_is_safe(ctx, actor_row(actor), toe);
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    walk_move(ctx);
    if (walk_is_due(ctx)) {
        bool walks = actor->support != ID_NOTHING;
        if (walks && !can_walk(ctx, actor->facing)) {
            walks = can_walk(ctx, -actor->facing);
            actor->facing = (int8_t)(walks ? -actor->facing : actor->facing);
        }
        walk_plan(ctx, walks ? actor->facing * ctx->thing->values[SPEED] : 0, 0);
    }
    return NO_EFFECT;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .tick = tick,
    .danger = danger_always,
    .touch = touch_enemy,
};

const ThingKind THING_WALKER = {
    .name = "walker",
    .help = "An enemy that turns at walls, ledges and spikes",
    .size = {1, 1},
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "speed facing",
    .poses = ONLY_IDLE,
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_VANISHES | TRAIT_RENEWS | TRAIT_MATTERS | TRAIT_RIDES,
    .health = 1,
    .weak_to = STRIKE_STOMP | STRIKE_SWIPE,
    .behaviour = &BEHAVIOUR,
};
