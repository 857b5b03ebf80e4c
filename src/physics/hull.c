// Chipmunk has no shape cast, and its segment query with a radius misses short casts.
#include "rowhopper/physics/hull.h"

// A move that would go no deeper than this only grazes. It absorbs rounding along a surface.
static const double TOLERANCE = 1e-7;

static bool is_upright_or_flat(Vec a, Vec b) {
    return a.x == b.x || a.y == b.y;
}

static Hull hull_of_span(Vec a, Vec b) {
    return (Hull){vec_lerp(a, b, 0.5), vec(fabs(b.x - a.x) / 2, fabs(b.y - a.y) / 2), 0};
}

Nearest hull_nearest_hull(Hull hull, Hull other) {
    Vec apart = vec_sub(hull.centre, other.centre);
    Vec side = vec(apart.x < 0 ? -1 : 1, apart.y < 0 ? -1 : 1);
    Vec gap =
        vec(fabs(apart.x) - hull.half.x - other.half.x, fabs(apart.y) - hull.half.y - other.half.y);
    Nearest nearest = {.point =
                           vec_add(other.centre, vec(clamp(apart.x, -other.half.x, other.half.x),
                                                     clamp(apart.y, -other.half.y, other.half.y)))};
    if (gap.x > 0 && gap.y > 0) {
        nearest.gap = vec_length(gap);
        nearest.normal = vec(side.x * gap.x / nearest.gap, side.y * gap.y / nearest.gap);
    } else {
        nearest.gap = greater(gap.x, gap.y);
        nearest.normal = gap.x > gap.y ? vec(side.x, 0) : vec(0, side.y);
    }
    nearest.gap -= hull.radius + other.radius;
    return nearest;
}

// How far a hull is from the endless line through a slanted segment.
typedef struct {
    Vec normal;
    Vec corner;   // of the core, nearest to the line
    double apart; // from that corner; negative if the line cuts the core
} LineDistance;

static LineDistance distance_to_line(Hull hull, Vec a, Vec b) {
    Vec along = vec_sub(b, a);
    Vec normal = vec_scale(vec(along.y, -along.x), 1 / vec_length(along));
    if (vec_dot(vec_sub(hull.centre, a), normal) < 0) {
        normal = vec_scale(normal, -1);
    }
    Vec corner =
        vec_sub(hull.centre, vec(copysign(hull.half.x, normal.x), copysign(hull.half.y, normal.y)));
    return (LineDistance){normal, corner, vec_dot(vec_sub(corner, a), normal)};
}

static double share_along(Vec point, Vec a, Vec b) {
    Vec along = vec_sub(b, a);
    return vec_dot(vec_sub(point, a), along) / vec_dot(along, along);
}

Nearest hull_nearest_segment(Hull hull, Vec a, Vec b) {
    if (is_upright_or_flat(a, b)) {
        Nearest nearest = hull_nearest_hull(hull, hull_of_span(a, b));
        nearest.gap = greater(nearest.gap, -hull.radius);
        return nearest;
    }
    LineDistance line = distance_to_line(hull, a, b);
    double share = share_along(line.corner, a, b);
    bool cuts_core =
        line.apart < 0 && hull_nearest_hull(hull, hull_of_span(a, b)).gap <= -hull.radius;
    if (cuts_core || (line.apart >= 0 && share >= 0 && share <= 1)) {
        return (Nearest){greater(line.apart, 0) - hull.radius, line.normal,
                         vec_lerp(a, b, clamp(share, 0, 1))};
    }
    Nearest to_a = hull_nearest_hull(hull, (Hull){.centre = a});
    Nearest to_b = hull_nearest_hull(hull, (Hull){.centre = b});
    return to_a.gap <= to_b.gap ? to_a : to_b;
}

// A ray against a circle round the origin.
static double cast_at_circle(Vec from, Vec move, double radius) {
    double towards = -vec_dot(from, move), length_squared = vec_dot(move, move);
    double room = towards * towards - length_squared * (vec_dot(from, from) - radius * radius);
    return towards > 0 && room >= 0 ? (towards - sqrt(room)) / length_squared : HULL_MISS;
}

// A ray against the nearer of two sides that lie across x.
static double cast_at_side(Vec from, Vec move, Vec half, double radius) {
    if (from.x * move.x >= 0 || fabs(from.x) < half.x) {
        return HULL_MISS;
    }
    double share = (fabs(from.x) - half.x - radius) / fabs(move.x);
    return fabs(from.y + move.y * greater(share, 0)) <= half.y ? share : HULL_MISS;
}

static Vec swapped(Vec v) {
    return vec(v.y, v.x);
}

// Two hulls meet where the centre of one meets their sum.
static double cast_at_hull(Hull hull, Vec move, Hull other) {
    Vec from = vec_sub(hull.centre, other.centre), half = vec_add(hull.half, other.half);
    double radius = hull.radius + other.radius;
    double share = lesser(cast_at_side(from, move, half, radius),
                          cast_at_side(swapped(from), swapped(move), swapped(half), radius));
    for (int corner = 0; corner < 4; corner++) {
        Vec offset = vec(corner & 1 ? half.x : -half.x, corner & 2 ? half.y : -half.y);
        share = lesser(share, cast_at_circle(vec_sub(from, offset), move, radius));
    }
    return share;
}

static double cast_at_segment(Hull hull, Vec move, Vec a, Vec b) {
    if (is_upright_or_flat(a, b)) {
        return cast_at_hull(hull, move, hull_of_span(a, b));
    }
    double share = lesser(cast_at_hull(hull, move, (Hull){.centre = a}),
                          cast_at_hull(hull, move, (Hull){.centre = b}));
    LineDistance line = distance_to_line(hull, a, b);
    double closing = -vec_dot(move, line.normal);
    if (closing > 0 && line.apart >= -TOLERANCE) {
        double on_face = (line.apart - hull.radius) / closing;
        Vec corner = vec_add(line.corner, vec_scale(move, greater(on_face, 0)));
        double along = share_along(corner, a, b);
        share = along >= 0 && along <= 1 ? lesser(share, on_face) : share;
    }
    return share;
}

// Settles the sweeps that need no cast. Both shapes are convex, so a move that starts by closing
// the gap too slowly never closes it.
static bool is_decided(Nearest start, Vec move, double *share) {
    double closing = -vec_dot(move, start.normal);
    *share = start.gap < TOLERANCE && closing > TOLERANCE ? 0 : HULL_MISS;
    return start.gap < TOLERANCE || closing < start.gap;
}

static Hull thinner(Hull hull) {
    hull.radius = greater(hull.radius - TOLERANCE, 0);
    return hull;
}

double hull_sweep_segment(Hull hull, Vec move, Vec a, Vec b) {
    double share = HULL_MISS;
    if (is_decided(hull_nearest_segment(hull, a, b), move, &share) ||
        cast_at_segment(thinner(hull), move, a, b) > 1) {
        return share;
    }
    return greater(cast_at_segment(hull, move, a, b), 0);
}

double hull_sweep_hull(Hull hull, Vec move, Hull other) {
    double share = HULL_MISS;
    if (is_decided(hull_nearest_hull(hull, other), move, &share) ||
        cast_at_hull(thinner(hull), move, other) > 1) {
        return share;
    }
    return greater(cast_at_hull(hull, move, other), 0);
}
