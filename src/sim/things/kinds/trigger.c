#include "sim/things/kind.h"

enum { ONCE, ALL_ROWS };

static const Param PROPERTIES[] = {
    {"once", THING_VALUE(ONCE), 1, 0, 1, "", "Stays on after he has left", PARAM_FLAG},
    {"all_rows", THING_VALUE(ALL_ROWS), 1, 0, 1, "", "Notices him in any row", PARAM_FLAG},
};

static Sensor sensor(const Stage *stage, const Thing *thing) {
    return (thing->values[ALL_ROWS] ? sensor_in_all_rows : sensor_of_box)(stage, thing);
}

static Effect touch(const ThingContext *ctx, Box box) {
    return hero_meets(ctx, box) ? (Effect){EFFECT_PRESS, SIGNAL_IS_ON} : NO_EFFECT;
}

// Each touch restarts its clock, so a clock that runs on means that he has left.
static Effect tick(const ThingContext *ctx) {
    ctx->actor->busy = ++ctx->actor->clock < 2;
    return ctx->actor->busy || ctx->thing->values[ONCE] ? NO_EFFECT : send_signal(false, 0);
}

static bool resumes(const Thing *thing, int byte) {
    return !thing->values[ONCE] && byte & SIGNAL_IS_ON;
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.all_rows = thing->values[ALL_ROWS] != 0};
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor, .tick = tick, .touch = touch, .resumes = resumes};

const ThingKind THING_TRIGGER = {
    .name = "trigger",
    .help = "An unseen area that is on once he has entered it, or while he is in it",
    .size = {1, 1},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_UNSEEN,
    .hints = hints,
    .sends = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
