#include "rowhopper/sim/look.h"
#include "sim/things/route.h"

enum { HEALTH = ROUTE_VALUES, WEAK_TO, DEADLY };
enum { WATCHING, STUNNED };

static const unsigned STRIKES[] = {STRIKE_STOMP | STRIKE_SWIPE, STRIKE_STOMP, STRIKE_SWIPE,
                                   STRIKE_HOP};

static const Param PROPERTIES[] = {
    ROUTE_PROPERTIES(4),
    {"health", THING_VALUE(HEALTH), 3, 1, 50, "", "The strikes that beat it", PARAM_WHOLE},
    {"weak_to", THING_VALUE(WEAK_TO), 0, 0, 3, "", "What hurts it; usually a stomp or a swipe",
     PARAM_CHOICE, (const char *const[]){"usual", "stomp", "swipe", "hop", NULL}},
    {"deadly", THING_VALUE(DEADLY), 1, 0, 1, "", "Hurts him when he does not strike it",
     PARAM_FLAG},
};

static void wake(const Thing *thing, const World *world, Actor *actor) {
    route_join(thing, world->tick, actor);
}

static void place(const ThingContext *ctx) {
    route_follow(ctx->thing, ctx->world->tick + 1, ctx->actor);
}

// Once it has been hit it stays awake, so that leaving the room does not heal it.
static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    time_stun_after_hop(ctx);
    if ((actor->stun_ticks > 0) != (actor->pose == STUNNED)) {
        actor_pose(actor, actor->stun_ticks > 0 ? STUNNED : WATCHING);
    }
    actor->facing = ctx->hero->at.x < actor->at.x ? -1 : 1;
    actor->busy |= actor->damage > 0;
    return NO_EFFECT;
}

static Effect touch(const ThingContext *ctx, Box box) {
    Effect effect = touch_enemy(ctx, box);
    return effect.kind == EFFECT_HURT && !ctx->thing->values[DEADLY] ? NO_EFFECT : effect;
}

// The bar that shows a timer shows its health.
static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *thing = &stage->things[look->thing];
    (void)world;
    double health = thing->values[HEALTH];
    look->time_left = health > 1 ? look->health / health : 0;
    look->hazard &= thing->values[DEADLY] != 0;
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.health = (int)thing->values[HEALTH],
                        .weak_to = STRIKES[(int)thing->values[WEAK_TO]]};
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = place,
    .tick = tick,
    .danger = danger_always,
    .touch = touch,
    .look = look,
};

const ThingKind THING_TARGET = {
    .name = "target",
    .help = "A boss's weak point: it has health, and is on once it is beaten",
    .size = {1.5, 1.5},
    .scalable = true,
    .floats = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "stunned", NULL},
    .layer = LAYER_OBSTACLE,
    .traits = TRAIT_VANISHES | TRAIT_RENEWS | TRAIT_MATTERS | TRAIT_MOVABLE,
    .hints = hints,
    .health = 3,
    .weak_to = STRIKE_STOMP | STRIKE_SWIPE,
    .behaviour = &BEHAVIOUR,
};
