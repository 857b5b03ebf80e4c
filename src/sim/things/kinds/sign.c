#include "sim/things/kind.h"

enum { REACH, ALL_ROWS };

static const Param PROPERTIES[] = {
    {"text", 0, 0, 0, 0, "", "What it says; {jump} and the like show the player's own button",
     PARAM_TEXT},
    {"reach", THING_VALUE(REACH), 3, 0, 20, "tiles", "How far to each side it can be read from"},
    {"all_rows", THING_VALUE(ALL_ROWS), 1, 0, 1, "", "Whether it can be read from the other rows",
     PARAM_FLAG},
};

// So that it stays up while he tries the jump that it teaches.
static const double HEADROOM = 5;

static Sensor sensor(const Stage *stage, const Thing *thing) {
    Sensor sensor = sensor_of_box(stage, thing);
    sensor.box = box_grown(sensor.box, thing->values[REACH], 0);
    sensor.box.top += HEADROOM;
    if (thing->values[ALL_ROWS]) {
        sensor.category = mask_in_all_rows(LAYER_COLLECTIBLE);
    }
    return sensor;
}

static Effect touch(const ThingContext *ctx, Box box) {
    const char *text = ctx->thing->text;
    return (Effect){text && *text && hero_meets(ctx, box) ? EFFECT_SHOW_TEXT : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {.sensor = sensor, .touch = touch};

const ThingKind THING_SIGN = {
    .name = "sign",
    .help = "Shows its text while he is beside it",
    .size = {1, 1},
    .scalable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "reach all_rows",
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .behaviour = &BEHAVIOUR,
};
