#include "sim/things/kind.h"

static const Param PROPERTIES[] = {
    {"level", THING_TEXT(1), 0, 0, 0, "", "The level of its pack that it opens, if not the next",
     PARAM_TEXT},
};

static Effect touch(const ThingContext *ctx, Box box) {
    return (Effect){hero_meets(ctx, box) ? EFFECT_FINISH : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .touch = touch};

const ThingKind THING_EXIT = {
    .name = "exit",
    .help = "Finishes the level",
    .size = {1, 2},
    .scalable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_GOAL,
    .behaviour = &BEHAVIOUR,
};
