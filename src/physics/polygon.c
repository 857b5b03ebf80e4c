#include "rowhopper/physics/polygon.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

double polygon_area(Polygon polygon) {
    double twice_area = 0;
    for (int i = 0; i < polygon.count; i++) {
        PolygonSide side = polygon_side(polygon, i);
        twice_area += vec_cross(side.from, side.to);
    }
    return twice_area / 2;
}

Box polygon_bounds(Polygon polygon) {
    Box bounds = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < polygon.count; i++) {
        bounds = box_union(bounds, box_spanning(polygon.points[i], polygon.points[i]));
    }
    return bounds;
}

bool polygon_holds(Polygon polygon, Vec point) {
    bool inside = false;
    for (int i = 0; i < polygon.count; i++) {
        Vec a = polygon.points[i], b = polygon.points[(i + 1) % polygon.count];
        if ((a.y > point.y) != (b.y > point.y)) {
            inside ^= point.x < lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y));
        }
    }
    return inside;
}

static bool side_meets_box(PolygonSide side, Box box) {
    Vec along = vec_sub(side.to, side.from);
    double across = fabs(along.y) * (box.right - box.left) + fabs(along.x) * (box.top - box.bottom);
    return box_overlaps(box_spanning(side.from, side.to), box) &&
           fabs(vec_cross(along, vec_sub(box_centre(box), side.from))) < across / 2;
}

bool polygon_meets_box(Polygon polygon, Box box) {
    for (int i = 0; i < polygon.count; i++) {
        if (side_meets_box(polygon_side(polygon, i), box)) {
            return true;
        }
    }
    return polygon_holds(polygon, box_centre(box));
}

// The share of `side` after which it crosses or touches `other`, or -1.
static double crossing(PolygonSide side, PolygonSide other) {
    Vec along = vec_sub(side.to, side.from), other_along = vec_sub(other.to, other.from);
    Vec apart = vec_sub(other.from, side.from);
    double turn = vec_cross(along, other_along);
    if (turn == 0) {
        return -1;
    }
    double share = vec_cross(apart, other_along) / turn;
    double other_share = vec_cross(apart, along) / turn;
    return share >= 0 && share <= 1 && other_share >= 0 && other_share <= 1 ? share : -1;
}

// Keeps the part of the polygon where dot(point, outward) <= limit.
static Polygon clipped(Polygon whole, Vec outward, double limit) {
    Polygon part = {0};
    for (int i = 0; i < whole.count; i++) {
        Vec from = whole.points[i], to = whole.points[(i + 1) % whole.count];
        double from_out = vec_dot(from, outward) - limit, to_out = vec_dot(to, outward) - limit;
        if (from_out <= 0) {
            *APPEND(part.points, part.count) = from;
        }
        if (from_out * to_out < 0) {
            *APPEND(part.points, part.count) = vec_lerp(from, to, from_out / (from_out - to_out));
        }
    }
    return part;
}

static Polygon clipped_to_cell(Polygon polygon) {
    static const Vec SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        Polygon part = clipped(polygon, SIDES[i], i < 2 ? 1 : 0);
        if (i > 0) {
            free(polygon.points);
        }
        polygon = part;
    }
    return polygon;
}

// The outline's grid would keep some of so thin a piece and lose the rest.
static bool is_sliver(Polygon polygon, double area) {
    double length = 0;
    for (int i = 1; i < polygon.count; i++) {
        length = greater(length, vec_length(vec_sub(polygon.points[i], polygon.points[0])));
    }
    return area < length / (4 * POLYGON_STEPS_PER_TILE);
}

static Vec on_grid(Polygon polygon, int index) {
    Vec steps = vec_scale(polygon.points[index % polygon.count], POLYGON_STEPS_PER_TILE);
    return vec(round(steps.x), round(steps.y));
}

// Whether the outline's grid has the polygon leave this corner by the way that it came.
static bool turns_back(Polygon polygon, int corner) {
    Vec here = on_grid(polygon, corner), onward = {0};
    Vec back = vec_sub(on_grid(polygon, corner + polygon.count - 1), here);
    for (int i = 1; i < polygon.count && onward.x == 0 && onward.y == 0; i++) {
        onward = vec_sub(on_grid(polygon, corner + i), here);
    }
    return vec_cross(back, onward) == 0 && vec_dot(back, onward) > 0;
}

// The two sides of a whisker cancel in the outline, and would leave a solid that stops nothing.
static Polygon without_whiskers(Polygon polygon) {
    for (int i = 0; i < polygon.count; i++) {
        if (turns_back(polygon, i)) {
            polygon.count--;
            memmove(&polygon.points[i], &polygon.points[i + 1],
                    (size_t)(polygon.count - i) * sizeof(Vec));
            return without_whiskers(polygon);
        }
    }
    return polygon;
}

static bool has_area_on_grid(Polygon polygon) {
    double twice_area = 0;
    for (int i = 0; i < polygon.count; i++) {
        twice_area += vec_cross(on_grid(polygon, i), on_grid(polygon, i + 1));
    }
    return twice_area > 0;
}

static void add_simple(Polygon **polygons, int *count, Polygon simple) {
    Polygon part = without_whiskers(clipped_to_cell(simple));
    double area = polygon_area(part);
    for (int i = 0, j = part.count - 1; area < 0 && i < j; i++, j--) {
        Vec swapped = part.points[i];
        part.points[i] = part.points[j];
        part.points[j] = swapped;
    }
    if (has_area_on_grid(part) && !is_sliver(part, fabs(area))) {
        *APPEND(*polygons, *count) = part;
    } else {
        free(part.points);
    }
}

// The loop that leaves `joint` by side `first`, and comes back to it by side `last`.
static void add_loop(Polygon **polygons, int *count, Polygon drawn, Vec joint, int first,
                     int last) {
    Polygon loop = {0};
    *APPEND(loop.points, loop.count) = joint;
    for (int i = first + 1; i <= last; i++) {
        *APPEND(loop.points, loop.count) = drawn.points[i % drawn.count];
    }
    polygons_add_drawn(polygons, count, loop);
    free(loop.points);
}

// A crossing parts the polygon into two loops, each with fewer points, so the recursion ends.
void polygons_add_drawn(Polygon **polygons, int *count, Polygon drawn) {
    for (int i = 0; i < drawn.count; i++) {
        PolygonSide side = polygon_side(drawn, i);
        for (int j = i + 2; j < drawn.count - (i == 0); j++) {
            double share = crossing(side, polygon_side(drawn, j));
            if (share >= 0) {
                Vec joint = vec_lerp(side.from, side.to, share);
                add_loop(polygons, count, drawn, joint, i, j);
                add_loop(polygons, count, drawn, joint, j, i + drawn.count);
                return;
            }
        }
    }
    add_simple(polygons, count, drawn);
}

// The first share of the side, past `after`, at which another polygon begins or ends.
static double next_crossing(PolygonSide side, double after, const Polygon *polygons, int count,
                            int owner) {
    double next = 1;
    for (int i = 0; i < count; i++) {
        for (int j = 0; i != owner && j < polygons[i].count; j++) {
            double share = crossing(side, polygon_side(polygons[i], j));
            next = share > after ? lesser(next, share) : next;
        }
    }
    return next;
}

void polygons_add_bare_sides(PolygonSide **sides, int *side_count, const Polygon *polygons,
                             int count, int owner, int side) {
    PolygonSide whole = polygon_side(polygons[owner], side);
    Vec along = vec_sub(whole.to, whole.from);
    Vec outward = vec_scale(vec(along.y, -along.x), 1e-6);
    bool was_bare = false;
    double share = 0;
    while (share < 1) {
        double next = next_crossing(whole, share, polygons, count, owner);
        Vec outside = vec_add(vec_lerp(whole.from, whole.to, (share + next) / 2), outward);
        bool is_bare = true;
        for (int i = 0; i < count; i++) {
            is_bare &= i == owner || !polygon_holds(polygons[i], outside);
        }
        if (is_bare && !was_bare) {
            APPEND(*sides, *side_count)->from = vec_lerp(whole.from, whole.to, share);
        }
        if (is_bare) {
            (*sides)[*side_count - 1].to = vec_lerp(whole.from, whole.to, next);
        }
        was_bare = is_bare;
        share = next;
    }
}

void polygons_free(Polygon *polygons, int count) {
    for (int i = 0; i < count; i++) {
        free(polygons[i].points);
    }
    free(polygons);
}
