#include "sim/things/kind.h"

enum { TIME };

static const Param PROPERTIES[] = {
    {"time", THING_VALUE(TIME), 2.5, 0.1, 60, "s", "How long it takes to come back"},
};

static Effect tick(const ThingContext *ctx) {
    ctx->actor->busy = ++ctx->actor->clock < ticks_in(ctx->thing->values[TIME]);
    return NO_EFFECT;
}

static Effect touch(const ThingContext *ctx, Box box) {
    bool needed = ctx->hero->dashes_used > 0 || ctx->hero->stamina_used > 0;
    bool taken = needed && !ctx->actor->busy && hero_meets(ctx, box);
    return (Effect){taken ? EFFECT_REFILL : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .tick = tick,
    .touch = touch,
};

const ThingKind THING_DASH_REFILL = {
    .name = "dash_refill",
    .help = "Gives back his dash and stamina, if he has used any",
    .size = {1, 1},
    .floats = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "time",
    .poses = (const char *const[]){"idle", "spent", NULL},
    .layer = LAYER_POWER_UP,
    .traits = TRAIT_REFILLS | TRAIT_MATTERS,
    .behaviour = &BEHAVIOUR,
};
