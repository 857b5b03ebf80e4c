#include "sim/things/common/power_up.h"

enum { FACTOR = POWER_UP_VALUES };

static const Param PROPERTIES[] = {
    POWER_UP_PROPERTY(10),
    {"factor", THING_VALUE(FACTOR), 2, 2, 10, "", "What it multiplies by", PARAM_WHOLE},
};

static Effect touch(const ThingContext *ctx, Box box) {
    return touch_power_up(ctx, box, POWER_MULTIPLIER, ctx->thing->values[FACTOR]);
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .touch = touch};

const ThingKind THING_MULTIPLIER = {
    .name = "multiplier",
    .help = "Multiplies the points that he scores",
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "time factor",
    .behaviour = &BEHAVIOUR,
    POWER_UP_KIND,
};
