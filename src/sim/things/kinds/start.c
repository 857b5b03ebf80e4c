#include "sim/things/kind.h"

static const Param PROPERTIES[] = {
    {"facing", THING_VALUE(0), 1, 0, 1, "", "The way that he faces when he appears", PARAM_CHOICE,
     FACING_NAMES},
};

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.faces_left = !thing->values[0]};
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box};

const ThingKind THING_START = {
    .name = "start",
    .help = "Where the hero begins; a level has exactly one",
    .size = {1, 2},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_START | TRAIT_RESPAWN,
    .hints = hints,
    .behaviour = &BEHAVIOUR,
};
