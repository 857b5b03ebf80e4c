#include "sim/things/kind.h"

static Effect touch(const ThingContext *ctx, Box box) {
    return (Effect){hero_meets(ctx, box) ? EFFECT_FINISH : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .touch = touch};

const ThingKind THING_EXIT = {
    .name = "exit",
    .help = "Finishes the level",
    .size = {1, 2},
    .scalable = true,
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_GOAL,
    .behaviour = &BEHAVIOUR,
};
