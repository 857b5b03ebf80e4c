#include "rowhopper/sim/look.h"
#include "sim/things/kind.h"

// It opens a little before he reaches it, so that he need not break his stride.
static const double KEY_REACH = 1.25;

static void wake(const Thing *thing, const World *world, Actor *actor) {
    if (signal_is_on(&world->things, thing->signal)) {
        actor->pose = POSE_ACTIVE;
        actor->pose_ticks = UINT16_MAX;
    }
}

static bool body(const ThingContext *ctx, Body *body) {
    body->slick = true;
    return ctx->actor->pose == POSE_RESTING;
}

static Effect tick(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    bool has_keys =
        thing->input_count > 0 && thing_inputs_on(&ctx->world->things, thing) == thing->input_count;
    if (ctx->actor->pose == POSE_ACTIVE || !has_keys || ctx->hero->row != thing->row ||
        !hero_meets(ctx, box_grown(actor_box(ctx->stage, ctx->actor), KEY_REACH, 0.1))) {
        return NO_EFFECT;
    }
    actor_pose(ctx->actor, POSE_ACTIVE);
    self_announce(ctx, EVENT_UNLOCK);
    return send_signal(true, 0);
}

static void look(const Stage *stage, const World *world, Look *look) {
    (void)stage;
    (void)world;
    look->solid &= look->pose == POSE_RESTING;
}

static const Behaviour BEHAVIOUR = {.wake = wake, .body = body, .tick = tick, .look = look};

const ThingKind THING_LOCK = {
    .name = "lock",
    .help = "A slick wall that opens for good when he brings every key that links to it",
    .size = {1, 3},
    .resizable = true,
    .poses = (const char *const[]){"idle", "open", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_MATTERS | TRAIT_BARRIER,
    .sends = SIGNAL_ON_OFF,
    .obeys = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
