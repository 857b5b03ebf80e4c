#include "sim/things/common/power_up.h"

static const Param PROPERTIES[] = {POWER_UP_PROPERTY(20)};

static Effect touch(const ThingContext *ctx, Box box) {
    return touch_power_up(ctx, box, POWER_SHIELD, 0);
}

static const Behaviour BEHAVIOUR = {.sensor = sensor_of_box, .touch = touch};

const ThingKind THING_SHIELD = {
    .name = "shield",
    .help = "Takes one hit, but does not save him from a fall or a crush",
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "time",
    .behaviour = &BEHAVIOUR,
    POWER_UP_KIND,
};
