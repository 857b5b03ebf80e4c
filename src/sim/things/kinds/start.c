#include "sim/things/kind.h"

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box};

const ThingKind THING_START = {
    .name = "start",
    .help = "Where the hero begins; a level has exactly one",
    .size = {1, 2},
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_START | TRAIT_RESPAWN,
    .behaviour = &BEHAVIOUR,
};
