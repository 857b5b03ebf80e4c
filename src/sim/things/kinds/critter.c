// Harmless life. It is a fixed sensor, and so costs nothing, until he startles it; then it flees
// for a moment and is gone. Nothing else in the level can tell that it is there.
#include "rowhopper/sim/look.h"
#include "sim/things/common/roaming.h"
#include "sim/things/pool.h"

enum { ANIMAL, FACING };

static const char *const NAMES[] = {"rabbit", "frog",   "cat",  "butterfly",
                                    "bat",    "pigeon", "gull", NULL};

static const Param PROPERTIES[] = {
    {"animal", THING_VALUE(ANIMAL), 0, 0, 6, "",
     "How it looks and flees; a bat hangs from a ceiling", PARAM_CHOICE, NAMES},
    FACING_PROPERTY(FACING, "The way that it faces at rest"),
};

typedef struct {
    double speed;
    double rise, lift; // a flier's first speed upwards, and its gain in each second
    double seconds;    // until it is gone
    const char *sound;
} Getaway;

// In the order of NAMES.
static const Getaway GETAWAYS[] = {
    {15, 0, 0, 1.6, "scamper"}, {7, 0, 0, 1, "croak"},       {16, 0, 0, 1.6, "mew"},
    {2, 3, 3, 3, NULL},         {10, -5, 13, 2.2, "squeak"}, {8, 6, 6, 2, "flutter"},
    {9, 4, 5, 2.4, "flutter"},
};

static const Vec WARY = {3.5, 3};

static const Getaway *getaway_of(const Thing *thing) {
    return &GETAWAYS[(int)thing->values[ANIMAL]];
}

static Sensor sensor(const Stage *stage, const Thing *thing) {
    Sensor sensor = sensor_in_all_rows(stage, thing);
    sensor.box = box_grown(sensor.box, WARY.x, WARY.y);
    return sensor;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)world;
    actor->facing = facing_of(thing->values[FACING]);
}

// It never takes the place of an actor that matters.
static Effect touch(const ThingContext *ctx, Box box) {
    bool startles = !ctx->actor->busy && hero_meets(ctx, box) &&
                    ctx->world->things.actor_count < MOST_WOKEN / 2;
    return (Effect){startles ? EFFECT_PRESS : EFFECT_NONE};
}

// Returns false at a wall or a ledge, where it goes to ground.
static bool scamper(const ThingContext *ctx, double speed) {
    Actor *actor = ctx->actor;
    walk_move(ctx);
    if (!walk_is_due(ctx)) {
        return true;
    }
    walk_plan(ctx, speed, 0);
    return actor->support != ID_NOTHING && !walk_wall_ahead(ctx, speed);
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    const Getaway *getaway = getaway_of(ctx->thing);
    if (actor->pose != POSE_ACTIVE) {
        return NO_EFFECT;
    }
    if (actor->pose_ticks == 1) {
        actor->facing = ctx->hero->at.x < actor->at.x ? 1 : -1;
        if (getaway->sound) {
            self_call(ctx, EVENT_CREAK, getaway->sound);
        }
    }
    // Each has its own pace, so that a flock fans out.
    double speed = actor->facing * getaway->speed * (1 - 0.12 * (ctx->thing->ordinal * 2 % 3));
    double seconds = actor->pose_ticks * TICK_SECONDS;
    if (getaway->lift > 0) {
        Vec velocity = vec(speed, getaway->rise + getaway->lift * seconds);
        actor->at = vec_add(actor->at, vec_scale(velocity, TICK_SECONDS));
        return (Effect){seconds < getaway->seconds ? EFFECT_NONE : EFFECT_SPEND};
    }
    if (scamper(ctx, speed) && seconds < getaway->seconds) {
        return NO_EFFECT;
    }
    self_call(ctx, EVENT_LEAP, "scamper");
    return (Effect){EFFECT_SPEND};
}

// The first animal is the kind's own art.
static void look(const Stage *stage, const World *world, Look *look) {
    (void)world;
    int animal = (int)stage->things[look->thing].values[ANIMAL];
    look->sprite = look->sprite || animal == 0 ? look->sprite : NAMES[animal];
}

static const char *site_advice(const Stage *stage, const Thing *thing) {
    return getaway_of(thing)->lift > 0 ? NULL : roam_site_advice(stage, thing);
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor, .wake = wake, .tick = tick, .touch = touch, .look = look};

const ThingKind THING_CRITTER = {
    .name = "critter",
    .help = "A harmless animal that flees as he passes, in any row, and has no effect on play",
    .size = {1, 1},
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "flee", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_VANISHES | TRAIT_RENEWS | TRAIT_AREA,
    .site_advice = site_advice,
    .behaviour = &BEHAVIOUR,
};
