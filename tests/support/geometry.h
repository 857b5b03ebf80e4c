// Plain distances, written apart from src/physics so that tests can check it against them.
#pragma once

#include "rowhopper/base/vec.h"

static inline double point_to_segment(Vec point, Vec a, Vec b) {
    Vec along = vec_sub(b, a);
    double squared = vec_dot(along, along);
    double share = squared > 0 ? clamp(vec_dot(vec_sub(point, a), along) / squared, 0, 1) : 0;
    return vec_length(vec_sub(point, vec_lerp(a, b, share)));
}

static inline bool straddles(Vec a, Vec b, Vec c, Vec d) {
    Vec along = vec_sub(b, a);
    return vec_cross(along, vec_sub(c, a)) * vec_cross(along, vec_sub(d, a)) < 0;
}

static inline double segment_to_segment(Vec a, Vec b, Vec c, Vec d) {
    if (straddles(a, b, c, d) && straddles(c, d, a, b)) {
        return 0;
    }
    return lesser(lesser(point_to_segment(a, c, d), point_to_segment(b, c, d)),
                  lesser(point_to_segment(c, a, b), point_to_segment(d, a, b)));
}

// The polygon does not cross itself. 0 if the segment starts inside it.
static inline double segment_to_polygon(Vec a, Vec b, const Vec *points, int count) {
    double least = INFINITY;
    bool inside = false;
    for (int i = 0; i < count; i++) {
        Vec from = points[i], to = points[(i + 1) % count];
        least = lesser(least, segment_to_segment(a, b, from, to));
        bool is_left = vec_cross(vec_sub(to, from), vec_sub(a, from)) > 0;
        inside ^= (from.y > a.y) != (to.y > a.y) && is_left == (to.y > from.y);
    }
    return inside ? 0 : least;
}
