#include "sim/things/kind.h"

enum { TIME };

static const Param PROPERTIES[] = {
    {"time", THING_VALUE(TIME), 20, 0.1, 600, "s", "How long it lasts"},
};

static Effect touch(const Turn *turn, Box box) {
    Effect power = {EFFECT_POWER, .power = POWER_SHIELD, .seconds = turn->thing->values[TIME]};
    return turn_hero_meets(turn, box) ? power : NO_EFFECT;
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .touch = touch,
    .vanishes = true,
    .renews = true,
};

const ThingKind THING_SHIELD = {
    .name = "shield",
    .help = "Takes one hit, but does not save him from a fall or a crush",
    .size = {1, 1},
    .floats = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_POWER_UP,
    .behaviour = &BEHAVIOUR,
};
