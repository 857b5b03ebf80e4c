#include "route.h"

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
    if (thing->route.count > 0) {
        return thing->values[ROUTE_SPEED] > 0
                   ? NULL
                   : "has a path but no speed, so it never moves; set its speed";
    }
    return thing_sets(thing, "speed phase pause waits starts") && thing->values[ROUTE_SPEED] > 0
               ? "is set to move but has no path; point its \"path\" property at a polyline"
               : NULL;
}

// A very short or slow route counts as none, since it would overflow a count of ticks.
bool route_is_travelled(const Thing *thing) {
    return thing->route.length > 0.01 && thing->values[ROUTE_SPEED] * 1e6 > thing->route.length;
}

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
