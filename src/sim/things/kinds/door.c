#include "rowhopper/sim/look.h"
#include "sim/things/kind.h"

enum { TIME };
enum { SHUT, OPEN };

static const Param PROPERTIES[] = {
    {"time", THING_VALUE(TIME), 0, 0, 120, "s",
     "How long it stays open; 0 is for good, or for a link as long as that is on"},
};

static bool is_timed(const Thing *door) {
    return ticks_in(door->values[TIME]) > 0;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    if (things_used(&world->things, actor->thing) ||
        (!thing->shown && thing_input_was_on(&world->things, thing))) {
        actor->pose = OPEN;
        actor->pose_ticks = UINT16_MAX;
    }
}

// A door is slick, or he would climb over it.
static bool body(const ThingContext *ctx, Body *body) {
    body->slick = true;
    return ctx->actor->pose == SHUT;
}

// After a respawn the timer waits for him to move.
static bool timer_runs(const ThingContext *ctx) {
    Vec gone = vec_sub(ctx->hero->at, ctx->world->things.reset_at);
    return ctx->actor->clock > 0 || ctx->world->deaths == 0 || vec_length(gone) > 0.1;
}

// Its time counts from when nothing holds it open any more.
static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    bool is_held = self_is_used(ctx) || (!ctx->thing->shown && self_has_input(ctx));
    actor->busy = actor->pose == OPEN && !is_held;
    if (!actor->busy) {
        actor->clock = 0;
        return NO_EFFECT;
    }
    if (actor->clock < ticks_in(ctx->thing->values[TIME])) {
        actor->clock += timer_runs(ctx);
    } else if (self_has_room(ctx)) {
        actor_pose(actor, SHUT);
        actor->clock = 0;
        self_announce(ctx, EVENT_TOGGLE);
    }
    return NO_EFFECT;
}

// A door that opens for good is `used`.
static Effect obey(const ThingContext *ctx, Message message) {
    if (message == SIGNAL_OFF) {
        ctx->actor->busy = ctx->actor->pose == OPEN;
        return NO_EFFECT;
    }
    if (ctx->actor->pose == SHUT) {
        self_announce(ctx, EVENT_TOGGLE);
    }
    actor_activate(ctx->thing->kind, ctx->actor);
    return (Effect){message == SIGNAL_ON || is_timed(ctx->thing) ? EFFECT_NONE : EFFECT_SPEND};
}

static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *door = &stage->things[look->thing];
    look->solid &= look->pose == SHUT;
    if (look->pose == OPEN && is_timed(door) && thing_inputs_on(&world->things, door) == 0) {
        double gone = actor_now(stage, world, look->thing).clock;
        look->time_left = 1 - gone / ticks_in(door->values[TIME]);
    }
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .body = body,
    .tick = tick,
    .obey = obey,
    .look = look,
};

const ThingKind THING_DOOR = {
    .name = "door",
    .help = "A slick wall until a signal opens it; it never shuts on the hero or a crate",
    .size = {1, 3},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "time",
    .poses = (const char *const[]){"idle", "open", NULL},
    .layer = LAYER_GROUND,
    .traits = TRAIT_MATTERS | TRAIT_BARRIER,
    .obeys = SIGNAL_OPEN | SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
