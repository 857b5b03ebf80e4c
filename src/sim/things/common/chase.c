// While it runs its path once, an actor is busy and its clock is the ticks that it has run.
#include "chase.h"

const char *const STARTS_NAMES[] = {"always", "near", "passed", NULL};

// A pursuer notices the hero only within this distance of its path.
static const double COURSE_WIDTH = 16;
// The least room that he is left when he respawns in the middle of a chase.
static const double LEAST_LEAD = 3;
// After a respawn nothing sets off until he has gone this far, so a checkpoint is safe to rest on.
static const double FIRST_STEPS = 1.5;
// The camera shows this far: half a view and its lead.
static const double SIGHT = 26;

static bool runs_once(const Thing *thing) {
    return thing->values[CHASE_STARTS] != STARTS_ALWAYS && route_is_travelled(thing) &&
           thing->input_count == 0;
}

static double distance_run(const Thing *thing, int ticks) {
    return ticks * TICK_SECONDS * thing->values[ROUTE_SPEED];
}

static int ticks_to_run(const Thing *thing, double distance) {
    return (int)ceil(distance / thing->values[ROUTE_SPEED] * TICKS_PER_SECOND);
}

static Vec place_after(const Thing *thing, int ticks) {
    double seconds = lesser(ticks * TICK_SECONDS, thing->route.length / thing->values[ROUTE_SPEED]);
    return thing->values[ROUTE_EASE]
               ? route_place(thing, seconds)
               : vec_add(thing->at, route_point(&thing->route, distance_run(thing, ticks)));
}

// How far along its path a point is; negative if it is nowhere near.
static double progress_of(const Thing *thing, Vec point) {
    Vec offset = vec_sub(point, thing->at);
    double along = route_nearest(&thing->route, offset);
    bool near = vec_length(vec_sub(offset, route_point(&thing->route, along))) < COURSE_WIDTH;
    return near ? along : -1;
}

static double least_lead(const Thing *thing) {
    return greater(thing->values[CHASE_DISTANCE], thing->size.x / 2 + LEAST_LEAD);
}

static bool has_passed(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    double lead = (ctx->hero->at.x - ctx->actor->at.x) * ctx->actor->facing;
    double needed = thing->values[CHASE_DISTANCE];
    if (route_is_travelled(thing)) {
        double run = distance_run(thing, ctx->actor->clock);
        lead = progress_of(thing, ctx->hero->at) - run;
        needed = lesser(needed, (thing->route.length - run) * 0.99);
    } else if (!hero_is_within(ctx, INFINITY, COURSE_WIDTH)) {
        return false;
    }
    return lead > needed && lead < least_lead(thing) + COURSE_WIDTH;
}

bool chase_spares_rest(const Thing *thing, bool is_first_life) {
    if (thing->input_count > 0) {
        return true;
    }
    if (!params_find(thing->kind->properties, "starts") || thing->values[ROUTE_SPEED] == 0) {
        return false;
    }
    double starts = thing->values[CHASE_STARTS];
    return starts == STARTS_PASSED || (starts == STARTS_NEAR && !is_first_life);
}

bool chase_is_due(const ThingContext *ctx) {
    bool resumed = ctx->world->deaths > 0 || ctx->actor->clock > 0;
    Vec gone = vec_sub(ctx->hero->at, ctx->world->things.reset_at);
    if (ctx->hero->state == STATE_DEAD || (resumed && vec_length(gone) < FIRST_STEPS)) {
        return false;
    }
    if (ctx->thing->values[CHASE_STARTS] == STARTS_PASSED) {
        return has_passed(ctx);
    }
    return hero_is_within(ctx, ctx->thing->values[CHASE_DISTANCE], COURSE_WIDTH);
}

// Where a pursuer waits: behind the place where this life began, if that is along its path.
static double waiting_distance(const Thing *thing, const World *world) {
    if (thing->values[CHASE_STARTS] != STARTS_PASSED) {
        return 0;
    }
    double along = progress_of(thing, world->things.reset_at);
    Vec from_end = vec_sub(world->things.reset_at, place_after(thing, INT32_MAX));
    bool escaped =
        along >= thing->route.length && vec_length(from_end) > thing->size.x / 2 + LEAST_LEAD / 2;
    return escaped ? along : greater(along - least_lead(thing), 0);
}

void chase_wake(const Thing *thing, const World *world, Actor *actor) {
    if (route_is_driven(thing)) {
        route_wake_driven(thing, world, actor);
        return;
    }
    if (!runs_once(thing)) {
        route_join(thing, world->tick, actor);
        return;
    }
    bool over = things_used(&world->things, actor->thing);
    actor->clock = ticks_to_run(thing, over ? thing->route.length : waiting_distance(thing, world));
    actor->at = place_after(thing, actor->clock);
}

void chase_place(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (route_is_driven(ctx->thing)) {
        route_drive(ctx);
    } else if (runs_once(ctx->thing)) {
        actor->clock += actor->busy;
        self_move_to(ctx, place_after(ctx->thing, actor->clock));
    } else {
        route_follow(ctx->thing, ctx->world->tick + 1, actor);
    }
}

static void set_off_if_due(const ThingContext *ctx) {
    if (!ctx->actor->busy && chase_is_due(ctx)) {
        ctx->actor->busy = true;
        self_announce(ctx, EVENT_RUMBLE);
    }
}

Effect chase_tick(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    if (!runs_once(ctx->thing) || self_is_used(ctx)) {
        return route_tick_driven(ctx);
    }
    if (actor->clock >= ticks_to_run(ctx->thing, ctx->thing->route.length)) {
        actor->busy = false;
        return (Effect){EFFECT_SPEND};
    }
    set_off_if_due(ctx);
    return NO_EFFECT;
}

// Whether the hero is at the ride's start or beside its path, and not past the far side of it.
static bool needs_the_ride(const ThingContext *ctx, double along) {
    Box range = ctx->thing->range;
    double x = ctx->hero->at.x;
    return along == 0 || (along > 0 && x > range.left && x < range.right);
}

static bool stands_apart(const ThingContext *ctx) {
    const Hero *hero = ctx->hero;
    bool rides_one =
        hero->support >= 0 && ctx->stage->things[hero->support].kind == ctx->thing->kind;
    return hero->grounded && hero->state != STATE_DEAD && !rides_one;
}

// The ride reappears out of sight behind him, or at home if that is nearer.
static void come_round(const ThingContext *ctx, double along, double out_of_sight) {
    Actor *actor = ctx->actor, before = *actor;
    actor->clock = ticks_to_run(ctx->thing, greater(along - out_of_sight, 0));
    actor->at = place_after(ctx->thing, actor->clock);
    if (!self_clear_of_props(ctx)) {
        *actor = before;
        return;
    }
    actor->velocity = vec(0, 0);
    actor->solid = false; // until he is known to be clear of it
    actor->busy = along > ctx->thing->values[CHASE_DISTANCE];
    self_announce(ctx, EVENT_RUMBLE);
}

void chase_tick_returning(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    Actor *actor = ctx->actor;
    if (!runs_once(thing)) {
        return;
    }
    double along = progress_of(thing, ctx->hero->at);
    double lead = lesser(distance_run(thing, actor->clock), thing->route.length) - along;
    double out_of_sight = SIGHT + thing->size.x / 2;
    int whole_run = ticks_to_run(thing, thing->route.length);
    bool has_arrived = actor->clock >= whole_run;
    bool has_left_him = needs_the_ride(ctx, along) &&
                        lead > (has_arrived ? thing->size.x / 2 + LEAST_LEAD : out_of_sight);
    if (has_left_him && stands_apart(ctx)) {
        come_round(ctx, along, out_of_sight);
    } else if (has_arrived) {
        actor->clock = whole_run;
        actor->busy = has_left_him; // so that it is awake when he lands
    } else {
        set_off_if_due(ctx);
    }
}
