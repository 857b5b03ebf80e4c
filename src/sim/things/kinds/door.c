#include "sim/things/effects.h"

enum { TIME };
enum { SHUT, OPEN };

static const Param PROPERTIES[] = {
    {"time", THING_VALUE(TIME), 0, 0, 120, "s", "How long it stays open; 0 is for good"},
};

bool door_is_timed(const Thing *door) {
    return ticks_in(door->values[TIME]) > 0;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    (void)thing;
    if (things_used(&world->things, actor->thing)) {
        actor->pose = OPEN;
        actor->pose_ticks = UINT16_MAX;
    }
}

// Slick, or he would climb over it.
static bool body(const ThingContext *ctx, Body *body) {
    body->slick = true;
    return ctx->actor->pose == SHUT;
}

// After a respawn the timer waits for him to move.
static bool timer_runs(const ThingContext *ctx) {
    Vec gone = vec_sub(ctx->hero->at, ctx->world->things.reset_at);
    return ctx->actor->clock > 0 || ctx->world->deaths == 0 || vec_length(gone) > 0.1;
}

static Effect tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    actor->busy = actor->pose == OPEN && door_is_timed(ctx->thing);
    if (!actor->busy) {
        return NO_EFFECT;
    }
    if (actor->clock < ticks_in(ctx->thing->values[TIME])) {
        actor->clock += timer_runs(ctx);
    } else if (self_has_room(ctx)) {
        actor_pose(actor, SHUT);
        actor->clock = 0;
        self_announce(ctx, EVENT_DOOR);
    }
    return NO_EFFECT;
}

static void look(const Stage *stage, const World *world, Look *look) {
    const Thing *door = &stage->things[look->thing];
    look->solid &= look->pose == SHUT;
    if (look->pose == OPEN && door_is_timed(door)) {
        double gone = actor_now(stage, world, look->thing).clock;
        look->time_left = 1 - gone / ticks_in(door->values[TIME]);
    }
}

static const Behaviour BEHAVIOUR = {
    .wake = wake,
    .body = body,
    .tick = tick,
    .look = look,
    .matters = true,
};

const ThingKind THING_DOOR = {
    .name = "door",
    .help = "A slick wall until a switch opens it; it never shuts on the hero or a crate",
    .size = {1, 3},
    .resizable = true,
    .properties = PARAM_LIST(PROPERTIES),
    .hashed_by_place = "time",
    .poses = (const char *const[]){"idle", "open", NULL},
    .layer = LAYER_GROUND,
    .behaviour = &BEHAVIOUR,
};
