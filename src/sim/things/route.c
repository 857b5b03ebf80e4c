#include "route.h"

const char *const DRIVE_NAMES[] = {"usual", "travel", "run", "once", NULL};

static int leg_count(const Route *route) {
    return route->loops ? route->count : route->count - 1;
}

static Vec leg_of(const Route *route, int index) {
    int next = index + 1 < route->count ? index + 1 : 0;
    return vec_sub(route->points[next], route->points[index]);
}

double route_measure(const Route *route) {
    double length = 0;
    for (int i = 0; i < leg_count(route); i++) {
        length += vec_length(leg_of(route, i));
    }
    return length;
}

Box route_cover(const Route *route, Box box) {
    Box cover = box;
    for (int i = 0; i < route->count; i++) {
        cover = box_union(cover, box_moved(box, route->points[i]));
    }
    return cover;
}

Vec route_point(const Route *route, double along) {
    for (int i = 0; i < leg_count(route); i++) {
        Vec leg = leg_of(route, i);
        double length = vec_length(leg);
        if (length > 0 && along < length) {
            return vec_add(route->points[i], vec_scale(leg, greater(along, 0) / length));
        }
        along -= length;
    }
    return route->loops || route->count == 0 ? vec(0, 0) : route->points[route->count - 1];
}

double route_nearest(const Route *route, Vec offset) {
    double best = 0;
    double best_gap = vec_length(offset);
    double along = 0;
    for (int i = 0; i < leg_count(route); i++) {
        Vec leg = leg_of(route, i);
        Vec from_start = vec_sub(offset, route->points[i]);
        double length = vec_length(leg);
        double share = length > 0 ? clamp(vec_dot(from_start, leg) / (length * length), 0, 1) : 0;
        double gap = vec_length(vec_sub(from_start, vec_scale(leg, share)));
        if (gap < best_gap) {
            best_gap = gap;
            best = along + share * length;
        }
        along += length;
    }
    return best;
}

const char *route_advice(const Thing *thing) {
    if (thing->input_count > 0 && thing->route.count > 0 &&
        thing_sets(thing, "phase waits starts returns")) {
        return "obeys a signal, so its phase, \"waits\", \"starts\" and \"returns\" do nothing; "
               "remove them";
    }
    if (thing->route.count > 0) {
        return thing->values[ROUTE_SPEED] > 0
                   ? NULL
                   : "has a path but no speed, so it never moves; set its speed";
    }
    return thing_sets(thing, "speed phase pause waits starts ease on_signal") &&
                   thing->values[ROUTE_SPEED] > 0
               ? "is set to move but has no path; point its \"path\" property at a polyline"
               : NULL;
}

// A very short or slow route counts as none, since it would overflow a count of ticks.
static double one_way_seconds(const Thing *thing) {
    return thing->route.length / thing->values[ROUTE_SPEED] + thing->values[ROUTE_PAUSE];
}

double route_trip_seconds(const Thing *thing) {
    return one_way_seconds(thing) * (thing->route.loops ? 1 : 2);
}

Vec route_place(const Thing *thing, double seconds) {
    double speed = thing->values[ROUTE_SPEED];
    double returning = seconds - one_way_seconds(thing);
    double along = returning > 0 && !thing->route.loops ? thing->route.length - returning * speed
                                                        : seconds * speed;
    if (thing->values[ROUTE_EASE]) {
        double share = clamp(along / thing->route.length, 0, 1);
        along = share * share * (3 - 2 * share) * thing->route.length;
    }
    return vec_add(thing->at, route_point(&thing->route, along));
}

void route_follow(const Thing *thing, int tick, Actor *actor) {
    if (!route_is_travelled(thing)) {
        return;
    }
    double trip = route_trip_seconds(thing);
    double trips = tick * TICK_SECONDS / trip + thing->values[ROUTE_PHASE];
    double seconds = (trips - floor(trips)) * trip;
    Vec at = route_place(thing, seconds);
    actor->velocity = vec_scale(vec_sub(at, actor->at), TICKS_PER_SECOND);
    actor->at = at;
    actor->clock = (int)(seconds * TICKS_PER_SECOND);
}

void route_join(const Thing *thing, int tick, Actor *actor) {
    route_follow(thing, tick, actor);
    Actor next = *actor;
    route_follow(thing, tick + 1, &next);
    actor->velocity = next.velocity;
}

// ---- Driven by a signal. The actor's clock is the ticks that it has gone along its trip. ----

bool route_is_driven(const Thing *thing) {
    return thing->input_count > 0 && route_is_travelled(thing);
}

static int drive_of(const Thing *thing) {
    int drive = (int)thing->values[ROUTE_ON_SIGNAL];
    if (drive != DRIVE_USUAL) {
        return drive;
    }
    return thing->is_spawned                    ? DRIVE_ONCE
           : thing->route.loops || thing->shown ? DRIVE_RUN
                                                : DRIVE_TRAVEL;
}

static int ticks_to_end(const Thing *thing) {
    return (int)(thing->route.length / thing->values[ROUTE_SPEED] * TICKS_PER_SECOND) + 1;
}

static Vec driven_place(const Thing *thing, int ticks) {
    double most =
        drive_of(thing) == DRIVE_RUN ? INFINITY : thing->route.length / thing->values[ROUTE_SPEED];
    return route_place(thing, lesser(ticks * TICK_SECONDS, most));
}

static bool is_powered(const Thing *thing, const World *world) {
    return thing->shown || thing_inputs_on(&world->things, thing) > 0;
}

// A thing that wakes to hear of a change starts from where it was before that.
void route_wake_driven(const Thing *thing, const World *world, Actor *actor) {
    actor->clock = drive_of(thing) == DRIVE_TRAVEL && !thing->shown &&
                           thing_input_was_on(&world->things, thing)
                       ? ticks_to_end(thing)
                       : 0;
    actor->at = driven_place(thing, actor->clock);
    actor->hidden |= drive_of(thing) == DRIVE_ONCE && things_used(&world->things, actor->thing);
}

void route_drive(const ThingContext *ctx) {
    const Thing *thing = ctx->thing;
    Actor *actor = ctx->actor;
    bool powered = is_powered(thing, ctx->world);
    int end = ticks_to_end(thing);
    if (drive_of(thing) == DRIVE_RUN) {
        actor->clock = (actor->clock + powered) % (ticks_in(route_trip_seconds(thing)) + 1);
        actor->busy = actor->clock > 0;
    } else {
        bool goes_on = powered || (drive_of(thing) == DRIVE_ONCE && actor->clock > 0);
        actor->clock = (int)clamp(actor->clock + (goes_on ? 1 : -1), 0, end);
        actor->busy = actor->clock > 0 && actor->clock < end;
    }
    self_move_to(ctx, driven_place(thing, actor->clock));
}

Effect route_tick_driven(const ThingContext *ctx) {
    bool is_over = route_is_driven(ctx->thing) && drive_of(ctx->thing) == DRIVE_ONCE &&
                   ctx->actor->clock >= ticks_to_end(ctx->thing);
    ctx->actor->hidden |= is_over;
    return (Effect){is_over ? EFFECT_SPEND : EFFECT_NONE};
}

Effect route_obey(const ThingContext *ctx, Message message) {
    (void)message;
    ctx->actor->busy |= !ctx->actor->hidden;
    return NO_EFFECT;
}

// ---- Rides ----

void ride_wake(const Thing *thing, const World *world, Actor *actor) {
    if (route_is_driven(thing)) {
        route_wake_driven(thing, world, actor);
    } else if (!thing->values[RIDE_WAITS]) {
        route_join(thing, world->tick, actor);
    }
}

static void make_one_trip(const ThingContext *ctx) {
    Actor *actor = ctx->actor;
    actor->busy |= ctx->hero->grounded && ctx->hero->support == actor->thing;
    actor->clock += actor->busy;
    if (actor->clock * TICK_SECONDS >= route_trip_seconds(ctx->thing)) {
        actor->clock = 0;
        actor->busy = false;
    }
    self_move_to(ctx, route_place(ctx->thing, actor->clock * TICK_SECONDS));
}

void ride_place(const ThingContext *ctx) {
    if (route_is_driven(ctx->thing)) {
        route_drive(ctx);
    } else if (!ctx->thing->values[RIDE_WAITS]) {
        route_follow(ctx->thing, ctx->world->tick + 1, ctx->actor);
    } else if (route_is_travelled(ctx->thing)) {
        make_one_trip(ctx);
    }
}
