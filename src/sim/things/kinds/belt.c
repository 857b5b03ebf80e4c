#include "rowhopper/sim/look.h"
#include "sim/things/kind.h"

enum { SPEED, FACING, WHEN_ON };
enum { RUNS, STOPS, REVERSES };
enum { STOPPED, LEFTWARDS, RIGHTWARDS };

typedef struct {
    double speed; // to the right
} Band;

// It changes speed gradually, so that a rider has time to answer. In tiles/s².
static const double ACCELERATION = 40;

static const Param PROPERTIES[] = {
    {"speed", THING_VALUE(SPEED), 6, 0.5, 20, "tiles/s", "How fast it carries"},
    {"facing", THING_VALUE(FACING), 1, 0, 1, "", "The way that it carries", PARAM_CHOICE,
     FACING_NAMES},
    {"when_on", THING_VALUE(WHEN_ON), RUNS, 0, 2, "", "What it does while a linked signal is on",
     PARAM_CHOICE, (const char *const[]){"run", "stop", "reverse", NULL}},
};

static bool is_switched(const Thing *belt) {
    return belt->input_count > 0 && belt->shown == SHOWN_USUAL;
}

static double wanted_speed(const Thing *belt, const World *world) {
    static const int SHARES[][2] = {[RUNS] = {0, 1}, [STOPS] = {1, 0}, [REVERSES] = {1, -1}};
    bool is_on = thing_inputs_on(&world->things, belt) > 0;
    int share = is_switched(belt) ? SHARES[(int)belt->values[WHEN_ON]][is_on] : 1;
    return share * facing_of(belt->values[FACING]) * belt->values[SPEED];
}

// Its actor has a velocity but never moves, so riders follow it as they would a platform.
static void run_at(Actor *actor, double speed) {
    OWN_STATE(Band, actor)->speed = actor->velocity.x = speed;
    actor->still = speed == 0;
    actor->pose = speed == 0 ? STOPPED : speed < 0 ? LEFTWARDS : RIGHTWARDS;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    run_at(actor, wanted_speed(thing, world));
}

static void place(const ThingContext *ctx) {
    run_at(ctx->actor, approach(OWN_STATE(Band, ctx->actor)->speed,
                                wanted_speed(ctx->thing, ctx->world), ACCELERATION * TICK_SECONDS));
}

// Its ends are slick, or it would carry a climber off them.
static bool body(const ThingContext *ctx, Body *body) {
    (void)ctx;
    body->slick = true;
    return true;
}

static Effect obey(const ThingContext *ctx, Message message) {
    (void)message;
    if (self_has_input(ctx) != thing_input_was_on(&ctx->world->things, ctx->thing)) {
        self_announce(ctx, EVENT_MOTOR);
    }
    return NO_EFFECT;
}

// Its art moves a tile a second.
static void look(const Stage *stage, const World *world, Look *look) {
    look->pose_ticks = animation_ticks(world, stage->things[look->thing].values[SPEED]);
}

static const char *advice(const Thing *thing) {
    return !is_switched(thing) && thing_sets(thing, "when_on")
               ? "has \"when_on\" set, but no signal switches it; link a thing to it"
               : NULL;
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .place = place,
    .body = body,
    .obey = obey,
    .look = look,
};

const ThingKind THING_BELT = {
    .name = "belt",
    .help = "Ground that stays where it is, and carries the hero, crates and enemies along",
    .size = {4, 1},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .poses = (const char *const[]){"idle", "left", "right", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_FOOTING | TRAIT_CONVEYS | TRAIT_MATTERS,
    .advice = advice,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
