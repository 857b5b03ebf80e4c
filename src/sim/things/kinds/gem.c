#include "sim/things/kind.h"

static Effect touch(const ThingContext *ctx, Box box) {
    return (Effect){hero_meets(ctx, box) ? EFFECT_ADD_PRIZE : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .touch = touch,
};

const ThingKind THING_GEM = {
    .name = "gem",
    .help = "One of a level's three prizes, kept through death",
    .size = {1, 1},
    .floats = true,
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_PRIZE | TRAIT_VANISHES | TRAIT_MATTERS,
    .behaviour = &BEHAVIOUR,
};
