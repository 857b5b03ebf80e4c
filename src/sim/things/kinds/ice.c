#include "sim/things/common/area.h"

enum { GRIP };
// A skid's sound is longer than this, so that they run together.
enum { SKID_TICKS = 18 };
static const double SKID_SPEED = 3;

static const Param PROPERTIES[] = {
    {"grip", THING_VALUE(GRIP), 0.25, 0.05, 0.9, "", "The share of his usual grip that it leaves"},
};

static Sensor sensor(const Stage *stage, const Thing *thing) {
    Sensor sensor = sensor_of_box(stage, thing);
    sensor.box = glazed_box(thing);
    return sensor;
}

// He skids while he glides or brakes, and not while he runs the way that he is going.
static bool skids(const ThingContext *ctx) {
    const Hero *hero = ctx->hero;
    return fabs(hero->velocity.x) > SKID_SPEED && hero->held.tilt * hero->velocity.x <= 0 &&
           ctx->world->tick % SKID_TICKS == 0;
}

static Effect touch(const ThingContext *ctx, Box box) {
    const Hero *hero = ctx->hero;
    int ground = ctx->thing->is_attached ? ctx->thing->carrier : ID_TERRAIN;
    if (!hero->grounded || hero->support != ground ||
        !box_overlaps(box, box_spanning(hero->at, hero->at))) {
        return NO_EFFECT;
    }
    return (Effect){EFFECT_SLIP, .amount = 1 - ctx->thing->values[GRIP],
                    .event = skids(ctx) ? EVENT_SKID : 0};
}

static const char *site_advice(const Stage *stage, const Thing *thing) {
    Site site = stage_site(stage, thing->row, thing->at);
    return cells_in_box(site.terrain, thing->row, site_box(site, glazed_box(thing))).floors > 0
               ? NULL
               : "has no floor in it; draw it over the top of some ground in its row";
}

static const Behaviour BEHAVIOUR = {.sensor = sensor, .touch = touch};

const ThingKind THING_ICE = {
    .name = "ice",
    .help = "An area that glazes the floors and slopes in it, so that he skids",
    .size = {1, 1},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = ONLY_IDLE,
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA | TRAIT_GLAZES,
    .site_advice = site_advice,
    .behaviour = &BEHAVIOUR,
};
