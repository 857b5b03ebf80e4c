// A barrel is a crate that rolls: it sleeps, breaks and comes back as a crate does.
#include "rowhopper/sim/look.h"
#include "sim/things/kind.h"

extern const ThingKind THING_CRATE;

enum { SPEED };

typedef struct {
    float spin;    // radians a second, anticlockwise
    float degrees; // clockwise
} Roll;

static const Param PROPERTIES[] = {
    {"speed", THING_VALUE(SPEED), 0, -12, 12, "tiles/s", "How fast it sets off to the right"},
};

// It is as tall as a crate's hull.
static const double RADIUS = 0.495, TOP_SPEED = 12;
// On level ground it loses this many tiles a second, each second.
static const double BRAKING = 1.2;
// The push that he gives it by standing at its side, as a share of his weight.
static const double TREAD = 0.12;
static const double DEGREES_PER_RADIAN = 57.29578;

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    actor->velocity.x = thing->values[SPEED];
    OWN_STATE(Roll, actor)->spin = (float)(-thing->values[SPEED] / RADIUS);
}

static void place(const ThingContext *ctx) {
    THING_CRATE.behaviour->place(ctx);
}

// It rolls out from under a hero who stands to one side of its top.
static double tread_of_hero(const ThingContext *ctx) {
    const Hero *hero = ctx->hero;
    double off = clamp((ctx->actor->at.x - hero->at.x) / RADIUS, -1, 1);
    return hero->grounded && hero->support == ctx->actor->thing
               ? off * TREAD * ctx->tuning->hero.mass * ctx->tuning->things.gravity
               : 0;
}

static bool body(const ThingContext *ctx, Body *body) {
    THING_CRATE.behaviour->body(ctx, body);
    body->hull = (Hull){body->hull.centre, .radius = RADIUS};
    body->slick = true;
    if (body->kind == BODY_CRATE) {
        double braking = ctx->actor->support == ID_NOTHING ? 0 : BRAKING * TICK_SECONDS;
        body->rolls = true;
        body->top_speed = TOP_SPEED;
        body->velocity.x = approach(body->velocity.x, 0, braking);
        body->spin = approach(OWN_STATE(Roll, ctx->actor)->spin, 0, braking / RADIUS);
        body->force.x += tread_of_hero(ctx);
    }
    return true;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Roll *roll = OWN_STATE(Roll, actor);
    const Body *body = actor->solid ? physics_body(ctx->physics, actor->thing) : NULL;
    Effect effect = THING_CRATE.behaviour->tick(ctx);
    if (body && body->rolls) {
        double degrees = roll->degrees - body->spin * TICK_SECONDS * DEGREES_PER_RADIAN;
        if (floor(degrees / 180 + 0.5) != floor(roll->degrees / 180.0 + 0.5) &&
            fabs(body->spin) > 1 && body->support != ID_NOTHING) {
            self_announce(ctx, EVENT_ROLL);
        }
        *roll = (Roll){(float)body->spin, (float)(degrees - 360 * floor(degrees / 360))};
        // At the top of its run up a slope it pauses, but is not at rest.
        actor->still &= body->velocity.x == 0 && body->velocity.y == 0;
    }
    return effect;
}

static void look(const Stage *stage, const World *world, Look *look) {
    enum { TICKS_PER_TURN = TICKS_PER_SECOND };
    Actor actor = actor_now(stage, world, look->thing);
    look->pose = POSE_ACTIVE;
    look->pose_ticks = (int)(OWN_STATE(Roll, &actor)->degrees / 360 * TICKS_PER_TURN);
}

static Effect rammed(const ThingContext *ctx, Vec velocity) {
    OWN_STATE(Roll, ctx->actor)->spin = (float)(-velocity.x / RADIUS);
    return THING_CRATE.behaviour->rammed(ctx, velocity);
}

static ThingHints hints(const Thing *thing) {
    (void)thing;
    return (ThingHints){.is_round = true};
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = place,
    .body = body,
    .tick = tick,
    .rammed = rammed,
    .look = look,
};

const ThingKind THING_BARREL = {
    .name = "barrel",
    .help = "Rolls when it is pushed, stood on or on a slope, and weighs as much as a crate",
    .size = {1, 1},
    .properties = PARAM_LIST(PROPERTIES),
    // Its "roll" art is one turn in a second, and shows the frame for how far it has turned.
    .poses = (const char *const[]){"idle", "roll", NULL},
    .layer = LAYER_PROP,
    .traits = TRAIT_PUSHABLE | TRAIT_MATTERS | TRAIT_RIDES,
    .hints = hints,
    .behaviour = &BEHAVIOUR,
};
