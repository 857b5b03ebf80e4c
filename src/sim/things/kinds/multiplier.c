#include "sim/things/kind.h"

enum { TIME, FACTOR };

static const Param PROPERTIES[] = {
    {"time", THING_VALUE(TIME), 10, 0.1, 600, "s", "How long it lasts"},
    {"factor", THING_VALUE(FACTOR), 2, 2, 10, "", "What it multiplies by", PARAM_WHOLE},
};

static Effect touch(const Turn *turn, Box box) {
    Effect power = {EFFECT_POWER, .power = POWER_MULTIPLIER, .seconds = turn->thing->values[TIME],
                    .amount = turn->thing->values[FACTOR]};
    return turn_hero_meets(turn, box) ? power : NO_EFFECT;
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .touch = touch,
    .vanishes = true,
    .renews = true,
};

const ThingKind THING_MULTIPLIER = {
    .name = "multiplier",
    .help = "Multiplies the points that he scores",
    .size = {1, 1},
    .floats = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_POWER_UP,
    .behaviour = &BEHAVIOUR,
};
