#include "sim/things/common/chase.h"
#include "sim/things/common/walking.h"

enum { FACING = CHASE_VALUES, RETURNS };
enum { RESTING, ROLLING };

static const Param PROPERTIES[] = {
    ROUTE_PROPERTIES(8),
    CHASE_PROPERTIES(16),
    FACING_PROPERTY(FACING, "The way that it rolls if it has no path"),
    {"returns", THING_VALUE(RETURNS), 0, 0, 1, "",
     "If it runs once, comes round again when it has left him behind", PARAM_FLAG},
};

// The ram sticks out far enough to reach the hurt box of a hero whom the body is pushing, and
// stops short of the roof, so that landing on the very front is safe.
static const double RAM_REACH = 0.35, RAM_BELOW_ROOF = 0.5;

static void wake(const Thing *thing, const World *world, Actor *actor) {
    actor->facing = facing_of(thing->values[FACING]);
    chase_wake(thing, world, actor);
    bool runs_for_ever = route_is_travelled(thing) && thing->values[CHASE_STARTS] == STARTS_ALWAYS;
    actor->pose = runs_for_ever ? ROLLING : RESTING;
}

static void show_rolling(Actor *actor, bool rolling) {
    if (rolling != (actor->pose == ROLLING)) {
        actor_pose(actor, rolling ? ROLLING : RESTING);
    }
}

static void place(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (!route_is_travelled(ctx->thing)) {
        walk_move(ctx);
        return;
    }
    chase_place(ctx);
    show_rolling(actor, actor->velocity.x != 0 || actor->velocity.y != 0);
    if (actor->velocity.x != 0) {
        actor->facing = (int8_t)sign_of(actor->velocity.x);
    }
}

static bool body(const ThingContext *ctx, Body *body) {
    if (ctx->actor->support >= 0) {
        Vec carried = actor_now(ctx->stage, ctx->world, ctx->actor->support).velocity;
        body->shift = vec_add(body->shift, vec_scale(carried, TICK_SECONDS));
    }
    return true;
}

// Without a path it rolls until it meets a wall, and is `still` from then on.
static void roll_loose(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (actor->pose == RESTING && !actor->still) {
        if (!chase_is_due(ctx)) {
            return;
        }
        show_rolling(actor, true);
        self_announce(ctx, EVENT_RUMBLE);
    }
    if (walk_is_due(ctx)) {
        double speed = ctx->thing->values[ROUTE_SPEED] * actor->facing;
        actor->still = actor->still || walk_wall_ahead(ctx, speed);
        show_rolling(actor, !actor->still);
        walk_plan(ctx, actor->still ? 0 : speed, ctx->thing->size.x / 2 - 0.05);
    }
}

static Effect tick(const ThingContext *ctx) {
    if (!route_is_travelled(ctx->thing)) {
        roll_loose(ctx);
    } else if (ctx->thing->values[RETURNS]) {
        chase_tick_returning(ctx);
    } else {
        return chase_tick(ctx);
    }
    return NO_EFFECT;
}

static bool danger(const Actor *actor, Box *box) {
    double front = actor->facing > 0 ? box->right : box->left;
    double top = greater(box->top - RAM_BELOW_ROOF, box->bottom + 0.1);
    *box = box_spanning(vec(front, box->bottom), vec(front + actor->facing * RAM_REACH, top));
    return !actor->hidden && actor->pose == ROLLING && actor->velocity.x != 0;
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.rolls = thing->route.count > 1 ? 0 : facing_of(thing->values[FACING])};
}

static const char *advice(const Thing *thing) {
    if (thing->route.count == 0) {
        return thing_sets(thing, "phase pause returns")
                   ? "has a phase, a pause or \"returns\", which need a path; give it one"
                   : NULL;
    }
    bool runs_for_ever = thing->values[CHASE_STARTS] == STARTS_ALWAYS;
    return runs_for_ever && thing->values[RETURNS]
               ? "runs for ever, so \"returns\" does nothing; set \"starts\" to near"
               : route_advice(thing);
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = place,
    .body = body,
    .tick = tick,
    .obey = route_obey,
    .danger = danger,
    .touch = touch_hazard,
};

const ThingKind THING_CART = {
    .name = "cart",
    .help = "Deadly in front while it rolls, with a roof to ride",
    .size = {3, 1.5},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "speed phase pause starts distance facing returns",
    .poses = (const char *const[]){"idle", "roll", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_FOOTING | TRAIT_RENEWS | TRAIT_MATTERS,
    .hints = hints,
    .advice = advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
