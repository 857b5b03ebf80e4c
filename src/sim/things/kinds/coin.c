#include "sim/things/kind.h"

// Once a magnet has activated a coin, it closes a growing share of the gap on each tick, so that it
// catches the hero however fast he goes.
enum { FLIGHT_TICKS = 40 };

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Vec goal = hero_hull(ctx->hero, ctx->tuning).centre;
    goal.y -= ctx->thing->size.y / 2;
    double flown = (double)++actor->clock / FLIGHT_TICKS;
    actor->at = vec_lerp(actor->at, goal, flown * flown);
    actor->depth = lerp(actor->depth, ctx->hero->depth, flown * flown);
    bool caught =
        vec_length(vec_sub(goal, actor->at)) + fabs(ctx->hero->depth - actor->depth) < 0.5;
    return (Effect){caught ? EFFECT_ADD_COIN : EFFECT_NONE};
}

static Effect touch(const ThingContext *ctx, Box box) {
    return (Effect){!ctx->actor->busy && hero_meets(ctx, box) ? EFFECT_ADD_COIN : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .tick = tick,
    .touch = touch,
};

const ThingKind THING_COIN = {
    .name = "coin",
    .help = "Counted, and kept through death",
    .size = {1, 1},
    .floats = true,
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_MAGNETIC | TRAIT_VANISHES,
    .behaviour = &BEHAVIOUR,
};
