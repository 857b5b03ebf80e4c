#include "sim/things/kind.h"

static Effect obey(const ThingContext *ctx, Message message) {
    (void)message;
    return send_signal(thing_inputs_on(&ctx->world->things, ctx->thing) == ctx->thing->input_count,
                       0);
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .obey = obey};

const ThingKind THING_GROUP = {
    .name = "group",
    .help = "An unseen area that is on once every enemy placed in it, in any row, is beaten",
    .size = {1, 1},
    .resizable = true,
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_UNSEEN | TRAIT_AUTOMATIC | TRAIT_GATHERS,
    .sends = SIGNAL_ON_OFF,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
