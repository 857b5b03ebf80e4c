#include "sim/things/kind.h"
#include "sim/things/relay.h"

// It floats this far behind and above his feet, and closes this share of the gap on each tick.
static const Vec TRAIL = {1.1, 1.3};
static const double FOLLOWING = 0.06;

static bool has_lock_left(const Stage *stage, const World *world, const Thing *key) {
    for (int i = 0; key->signal != NO_SIGNAL && i < stage->signals[key->signal].receiver_count;
         i++) {
        const Thing *receiver = receiver_as_drawn(stage, stage->signals[key->signal].receivers[i]);
        if (kind_has(receiver->kind, TRAIT_BARRIER) && receiver->signal != NO_SIGNAL &&
            !signal_is_on(&world->things, receiver->signal)) {
            return true;
        }
    }
    return false;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    actor->hidden |= signal_is_on(&world->things, thing->signal);
}

static Effect touch(const ThingContext *ctx, Box box) {
    // A key that is linked to nothing has no signal to remember that it was taken.
    bool takes = ctx->thing->signal != NO_SIGNAL && !self_is_on(ctx) && hero_meets(ctx, box);
    return takes ? (Effect){EFFECT_PRESS, SIGNAL_IS_ON, .event = EVENT_KEY} : NO_EFFECT;
}

// It follows him for as long as it has a lock to open.
static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    Vec goal = vec_add(ctx->hero->at, vec(-ctx->hero->facing * TRAIL.x, TRAIL.y));
    actor->at = vec_lerp(actor->at, goal, FOLLOWING);
    actor->depth = lerp(actor->depth, ctx->hero->depth, 2 * FOLLOWING);
    actor->busy = has_lock_left(ctx->stage, ctx->world, ctx->thing);
    actor->hidden = false;
    return NO_EFFECT;
}

static const Behaviour BEHAVIOUR = {
    .sensor = sensor_of_box, .wake = wake, .tick = tick, .touch = touch, .resumes = resumes_always};

const ThingKind THING_KEY = {
    .name = "key",
    .help = "On once he has taken it; it follows him to its lock",
    .size = {1, 1},
    .floats = true,
    .poses = (const char *const[]){"idle", "held", NULL},
    .layer = LAYER_COLLECTIBLE,
    .sends = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
