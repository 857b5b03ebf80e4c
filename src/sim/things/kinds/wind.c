#include "rowhopper/sim/look.h"
#include "sim/things/common/area.h"

enum { DIRECTION, SPEED, ALL_ROWS };
enum { LEFT, RIGHT, UP, DOWN };
enum { CALM, FIRST_BLOWING }; // the poses that follow are in the order of the directions
// A gust's sound is longer than this, so that they run together.
enum { GUST_TICKS = 72 };
// An updraft throws him about this many tiles above its top.
enum { OVERSHOOT = 2 };

static const double LEAST_LIFT = 0.25;

static const Param PROPERTIES[] = {
    {"direction", THING_VALUE(DIRECTION), UP, 0, 3, "", "The way that it blows", PARAM_CHOICE,
     (const char *const[]){"left", "right", "up", "down", NULL}},
    {"speed", THING_VALUE(SPEED), 8, 1, 24, "tiles/s", "How fast it carries him"},
    {"all_rows", THING_VALUE(ALL_ROWS), 0, 0, 1, "", "Blows in all three rows", PARAM_FLAG},
};

static bool blows(const Thing *wind, const World *world) {
    return wind->input_count == 0 || wind->shown != SHOWN_USUAL ||
           thing_inputs_on(&world->things, wind) > 0;
}

static Sensor sensor(const Stage *stage, const Thing *thing) {
    return (thing->values[ALL_ROWS] ? sensor_in_all_rows : sensor_of_box)(stage, thing);
}

static Effect touch(const ThingContext *ctx, Box box) {
    static const Vec WAYS[] = {[LEFT] = {-1, 0}, [RIGHT] = {1, 0}, [UP] = {0, 1}, [DOWN] = {0, -1}};
    const Hero *hero = ctx->hero;
    if (!blows(ctx->thing, ctx->world) || !hero_meets(ctx, box)) {
        return NO_EFFECT;
    }
    Vec wind = vec_scale(WAYS[(int)ctx->thing->values[DIRECTION]], ctx->thing->values[SPEED]);
    // An updraft that ends at his ankles would only rattle him on the floor.
    if (wind.y > 0 && hero->grounded && box.top - hero->at.y < LEAST_LIFT) {
        return NO_EFFECT;
    }
    // Bobbing at the top of an updraft does not count as coming in.
    bool comes_in = vec_length(hero->surroundings.wind) == 0 && wind.y * hero->velocity.y >= 0;
    bool gusts = comes_in || ctx->world->tick % GUST_TICKS == 0;
    return (Effect){EFFECT_BLOW, .velocity = wind, .event = gusts ? EVENT_GUST : 0};
}

// Its streaks move a tile a second. A wind in all rows is drawn in the hero's.
static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *wind = &stage->things[look->thing];
    if (blows(wind, world)) {
        look->pose = FIRST_BLOWING + (int)wind->values[DIRECTION];
        look->pose_ticks = animation_ticks(world, 3 + wind->values[SPEED]);
    }
    if (wind->values[ALL_ROWS]) {
        look->depth = world_nearest_hero(world, wind->at)->depth;
    }
}

static ThingHints hints(const Thing *thing) {
    return (ThingHints){.launch_height = thing->values[DIRECTION] == UP ? OVERSHOOT : 0,
                        .all_rows = thing->values[ALL_ROWS]};
}

static const char *site_advice(const Stage *stage, const Thing *thing) {
    bool has_air = false;
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        has_air |= (row == thing->row || thing->values[ALL_ROWS]) &&
                   cells_in_box(&stage->terrain, row, thing_box(thing)).open > 0;
    }
    return has_air ? NULL : "is wholly inside a wall; move it, or put it in another row";
}

static const Behaviour BEHAVIOUR = {.sensor = sensor, .touch = touch, .look = look};

const ThingKind THING_WIND = {
    .name = "wind",
    .help = "An area that blows him along, lifts him or presses him down",
    .size = {1, 1},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "left", "right", "up", "down", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_AREA | TRAIT_PROPELS,
    .hints = hints,
    .site_advice = site_advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
