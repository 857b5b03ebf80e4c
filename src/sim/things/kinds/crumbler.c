#include "rowhopper/sim/look.h"
#include "sim/things/kind.h"

enum { DELAY, TIME, ONE_WAY };
enum { WHOLE, SHAKING, GONE };

static const Param PROPERTIES[] = {
    {"delay", THING_VALUE(DELAY), 0.5, 0, 10, "s", "How long it shakes before it falls"},
    {"time", THING_VALUE(TIME), 2, 0.1, 60, "s", "How long it takes to come back"},
    {"one_way", THING_VALUE(ONE_WAY), 0, 0, 1, "", "Lets him through from below", PARAM_FLAG},
};

static bool body(const ThingContext *ctx, Body *body) {
    body->one_way = ctx->thing->values[ONE_WAY];
    return ctx->actor->pose != GONE;
}

static void become(Actor *actor, int pose) {
    actor_pose(actor, pose);
    actor->clock = 0;
    actor->busy = pose != WHOLE;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    const double *values = ctx->thing->values;
    actor->clock += actor->busy;
    if (actor->pose == WHOLE && ctx->hero->support == actor->thing) {
        become(actor, SHAKING);
        self_announce(ctx, EVENT_CRACK);
    } else if (actor->pose == SHAKING && actor->clock >= ticks_in(values[DELAY])) {
        become(actor, GONE);
        self_announce(ctx, EVENT_CRUMBLE);
    } else if (actor->pose == GONE && actor->clock >= ticks_in(values[TIME]) &&
               self_has_room(ctx)) {
        become(actor, WHOLE);
    }
    return NO_EFFECT;
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    look->solid &= look->pose != GONE;
}

static const Behaviour BEHAVIOUR = {.body = body, .tick = tick, .look = look};

const ThingKind THING_CRUMBLER = {
    .name = "crumbler",
    .help = "Ground that falls away soon after he stands or climbs on it, and comes back",
    .size = {2, 0.5},
    .resizable = true,
    .turns = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "delay time one_way",
    .poses = (const char *const[]){"idle", "shake", "gone", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_FOOTING | TRAIT_MATTERS,
    .behaviour = &BEHAVIOUR,
};
