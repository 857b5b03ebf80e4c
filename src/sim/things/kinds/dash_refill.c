#include "sim/things/kind.h"

enum { TIME };

static const Param PROPERTIES[] = {
    {"time", THING_VALUE(TIME), 2.5, 0.1, 60, "s", "How long it takes to come back"},
};

static Effect tick(const Turn *turn) {
    turn->actor->busy = ++turn->actor->clock < ticks_in(turn->thing->values[TIME]);
    return NO_EFFECT;
}

static Effect touch(const Turn *turn, Box box) {
    bool needed = turn->hero->dashes_used > 0 || turn->hero->stamina_used > 0;
    bool taken = needed && !turn->actor->busy && turn_hero_meets(turn, box);
    return (Effect){taken ? EFFECT_REFILL : EFFECT_NONE};
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box,
    .tick = tick,
    .touch = touch,
    .matters = true,
};

const ThingKind THING_DASH_REFILL = {
    .name = "dash_refill",
    .help = "Gives back his dash and stamina, if he has used any",
    .size = {1, 1},
    .floats = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "time",
    .poses = (const char *const[]){"idle", "spent", NULL},
    .layer = LAYER_POWER_UP,
    .behaviour = &BEHAVIOUR,
};
