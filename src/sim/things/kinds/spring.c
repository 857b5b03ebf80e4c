#include "sim/things/kind.h"

enum { HEIGHT };
enum { BOUNCE_TICKS = 36, RELOAD_TICKS = 12 };

static const Param PROPERTIES[] = {
    {"height", THING_VALUE(HEIGHT), 8, 1, 20, "tiles",
     "How high it throws his feet above its base"},
};

static Effect tick(const ThingContext *ctx) {
    ctx->actor->busy = ++ctx->actor->clock < BOUNCE_TICKS;
    return NO_EFFECT;
}

static Effect touch(const ThingContext *ctx, Box box) {
    bool reloading = ctx->actor->busy && ctx->actor->clock < RELOAD_TICKS;
    bool beneath = ctx->hero->at.y < box.bottom - 0.3;
    // Nothing but death interrupts a dash.
    if (reloading || beneath || ctx->hero->state == STATE_DASH || !hero_meets(ctx, box)) {
        return NO_EFFECT;
    }
    double rise = box.bottom + ctx->thing->values[HEIGHT] - ctx->hero->at.y;
    double gravity = ctx->tuning->gravity.strength * ctx->tuning->gravity.rising;
    return (Effect){EFFECT_LAUNCH, .amount = sqrt(2 * gravity * rise)};
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.launch_height = thing->values[HEIGHT]};
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .tick = tick, .touch = touch};

const ThingKind THING_SPRING = {
    .name = "spring",
    .help = "Throws him upwards and gives back his dash",
    .size = {1, 0.5},
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "height",
    .poses = (const char *const[]){"idle", "bounce", NULL},
    .layer = LAYER_POWER_UP,
    .hints = hints,
    .behaviour = &BEHAVIOUR,
};
