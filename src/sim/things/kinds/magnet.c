#include "sim/things/common/power_up.h"

static const Param PROPERTIES[] = {POWER_UP_PROPERTY(10)};

static Effect touch(const ThingContext *ctx, Box box) {
    return touch_power_up(ctx, box, POWER_MAGNET, 0);
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .touch = touch};

const ThingKind THING_MAGNET = {
    .name = "magnet",
    .help = "Pulls in the coins of all three rows",
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "time",
    .behaviour = &BEHAVIOUR,
    POWER_UP_KIND,
};
