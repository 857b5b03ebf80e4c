#include "sim/things/kind.h"

// Further from the hero than this, what weighs it down may be asleep, so it stays as it is.
static const Vec LIVE_REACH = {30, 16};

static bool is_weighed_down(const ThingContext *ctx) {
    Box top = box_grown(actor_box(ctx->stage, ctx->actor), -0.1, 0.05);
    Row row = actor_row(ctx->actor);
    FOR_HEROES(const Hero *, hero, ctx->world) {
        if (hero->row == row && hero->state != STATE_DEAD &&
            box_overlaps(hull_box(hero_hull(hero, ctx->tuning)), top)) {
            return true;
        }
    }
    const ThingState *things = &ctx->world->things;
    for (const Actor *other = things->actors; other < things->actors + things->actor_count;
         other++) {
        const ThingKind *kind = actor_kind(ctx->stage, other);
        if (!other->hidden && actor_row(other) == row &&
            box_overlaps(actor_box(ctx->stage, other), top) &&
            (kind->layer == LAYER_PROP || kind->health > 0 ||
             thing_hints(&ctx->stage->things[other->thing]).presses)) {
            return true;
        }
    }
    return false;
}

static void wake(const Thing *thing, const World *world, Actor *actor) {
    actor->pose = signal_is_on(&world->things, thing->signal);
}

// A plate on a lift goes with it.
static void place(const ThingContext *ctx) {
    int carrier = ctx->thing->carrier;
    if (carrier != NO_THING) {
        Vec moved =
            vec_sub(actor_now(ctx->stage, ctx->world, carrier).at, ctx->stage->things[carrier].at);
        ctx->actor->at = vec_add(ctx->thing->at, moved);
    }
}

static Effect tick(const ThingContext *ctx) {
    bool is_down =
        hero_is_within(ctx, LIVE_REACH.x, LIVE_REACH.y) ? is_weighed_down(ctx) : self_is_on(ctx);
    if (is_down != (ctx->actor->pose == POSE_ACTIVE)) {
        actor_pose(ctx->actor, is_down);
        self_announce(ctx, EVENT_SIGNAL);
    }
    return send_signal(is_down, 0);
}

static const Behaviour BEHAVIOUR = {.wake = wake, .place = place, .tick = tick};

const ThingKind THING_PLATE = {
    .name = "plate",
    .help = "On while the hero, a crate or an enemy is on it",
    .size = {1.5, 0.25},
    .scalable = true,
    .poses = (const char *const[]){"idle", "on", NULL},
    .layer = LAYER_COLLECTIBLE,
    .traits = TRAIT_RIDES,
    .sends = SIGNAL_ON_OFF,
    .behaviour = &BEHAVIOUR,
};
