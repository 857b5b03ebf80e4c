// The edges of a body that is a turned box, a polygon or a set of tiles.
#include "space.h"

#include <assert.h>

static const double TOUCHING = 1e-6;
enum { MAX_PUSHES = 8 };

static Vec right_of(Vec up) {
    return vec(up.y, -up.x);
}

void body_turn(Body *body, Vec size, Vec up, Vec was_up) {
    assert(body->kind == BODY_PLATFORM && size.x > 0 && size.y > 0);
    Vec half = vec_scale(size, 0.5);
    body->outline = (Outline){.half = half, .up = up, .was_up = was_up};
    body->hull.half =
        vec(fabs(up.y) * half.x + fabs(up.x) * half.y, fabs(up.x) * half.x + fabs(up.y) * half.y);
}

Vec body_tiles_origin(const Body *body) {
    const Terrain *tiles = body->outline.tiles;
    return vec_sub(body->hull.centre, vec(tiles->width / 2.0, tiles->height / 2.0));
}

// The corners of a turned box, anticlockwise.
static Vec corner_of(const Body *body, int index) {
    static const Vec SIGNS[] = {{1, 1}, {-1, 1}, {-1, -1}, {1, -1}};
    const Outline *box = &body->outline;
    Vec sign = SIGNS[index % 4];
    return vec_add(body->hull.centre, vec_add(vec_scale(right_of(box->up), sign.x * box->half.x),
                                              vec_scale(box->up, sign.y * box->half.y)));
}

static bool edge_is_near(const Edge *edge, Box near) {
    return box_overlaps(box_spanning(edge->a, edge->b), near);
}

static bool next_side(const Body *body, Box near, int *cursor, Edge *edge) {
    CellKind kind = body->one_way ? CELL_ONE_WAY : body->slick ? CELL_SLICK : CELL_SOLID;
    while (*cursor < 4) {
        int side = (*cursor)++;
        Vec a = corner_of(body, side), b = corner_of(body, side + 1);
        *edge = (Edge){a, b, .before = a, .after = b, .row = body->row, .kind = kind};
        if (edge_is_near(edge, near) &&
            (!body->one_way || edge_normal(edge).y >= ONE_WAY_LEAST_UPNESS)) {
            return true;
        }
    }
    return false;
}

Vec body_corner(const Body *body, int index) {
    const Outline *outline = &body->outline;
    int count = outline->polygon->count;
    Vec corner = outline->polygon->points[index < count ? index : index % count];
    return vec_add(body->hull.centre, vec_turned(vec_scale(corner, outline->scale), outline->up));
}

static bool next_polygon_side(const Body *body, Box near, int *cursor, Edge *edge) {
    int count = body->outline.polygon->count;
    if (!box_overlaps(box_grown(hull_box(body->hull), TOUCHING, TOUCHING), near)) {
        return false;
    }
    for (Vec a = body_corner(body, *cursor), b; *cursor < count; a = b) {
        b = body_corner(body, ++*cursor);
        if (box_overlaps(box_spanning(a, b), near)) {
            *edge = (Edge){a,
                           b,
                           .before = body_corner(body, *cursor + count - 2),
                           .after = body_corner(body, *cursor + 1),
                           .row = body->row,
                           .kind = body->slick ? CELL_SLICK : CELL_SOLID};
            return true;
        }
    }
    return false;
}

// The point of its polygon, as that is given, that is so far from its centre.
static Vec on_polygon(Vec off, Vec up, double scale) {
    return vec_scale(vec_turned(off, vec(-up.x, up.y)), 1 / scale);
}

bool body_next_edge(const Body *body, Box near, int *cursor, Edge *edge) {
    const Terrain *tiles = body->outline.tiles;
    if (!tiles) {
        return (body_has_polygon(body) ? next_polygon_side : next_side)(body, near, cursor, edge);
    }
    Vec origin = body_tiles_origin(body);
    near = box_moved(near, vec_scale(origin, -1));
    for (int i = *cursor; i < tiles->edge_count; i++) {
        const Edge *own = &tiles->edges[i];
        if (i % TERRAIN_GROUP_EDGES == 0 &&
            !box_overlaps(tiles->edge_groups[i / TERRAIN_GROUP_EDGES], near)) {
            i += TERRAIN_GROUP_EDGES - 1;
        } else if (edge_is_near(own, near)) {
            *edge = *own;
            edge->a = vec_add(own->a, origin);
            edge->b = vec_add(own->b, origin);
            edge->before = vec_add(own->before, origin);
            edge->after = vec_add(own->after, origin);
            *cursor = i + 1;
            return true;
        }
    }
    return false;
}

// Unlike hull_nearest_segment, this knows how deep an edge has cut into the hull's core. The way
// out is then the shortest of those along the edge's normal and the two axes.
static Nearest nearest_edge(Hull hull, const Edge *edge) {
    Nearest nearest = hull_nearest_segment(hull, edge->a, edge->b);
    if (nearest.gap > -hull.radius) {
        return nearest;
    }
    Vec normal = edge_normal(edge);
    nearest.normal = normal;
    nearest.gap = vec_dot(vec_sub(hull.centre, edge->a), normal) - fabs(normal.x) * hull.half.x -
                  fabs(normal.y) * hull.half.y - hull.radius;
    Hull span = {vec_lerp(edge->a, edge->b, 0.5),
                 vec(fabs(edge->b.x - edge->a.x) / 2, fabs(edge->b.y - edge->a.y) / 2)};
    Nearest by_axis = hull_nearest_hull(hull, span);
    return by_axis.gap > nearest.gap && vec_dot(by_axis.normal, normal) >= 0 ? by_axis : nearest;
}

// The solid edge that the hull is deepest in. The gap is 0 if it is in none.
static Nearest deepest_edge(const Body *body, Hull hull) {
    Nearest deepest = {0};
    Edge edge;
    for (int cursor = 0; body_next_edge(body, hull_box(hull), &cursor, &edge);) {
        Nearest nearest = edge.kind == CELL_ONE_WAY ? deepest : nearest_edge(hull, &edge);
        deepest = nearest.gap < deepest.gap ? nearest : deepest;
    }
    return deepest;
}

static bool is_buried(const Body *body, Vec point) {
    const Outline *outline = &body->outline;
    if (outline->tiles) {
        return terrain_solid_at(outline->tiles, body->row,
                                vec_sub(point, body_tiles_origin(body))) != CELL_EMPTY;
    }
    Vec off = vec_sub(point, body->hull.centre);
    if (body_has_polygon(body)) {
        return polygon_holds(*outline->polygon, on_polygon(off, outline->up, outline->scale));
    }
    return !body->one_way && fabs(vec_dot(off, right_of(outline->up))) < outline->half.x &&
           fabs(vec_dot(off, outline->up)) < outline->half.y;
}

double body_outline_depth(const Body *body, Hull hull) {
    return is_buried(body, hull.centre) ? 2 * (hull.half.y + hull.radius)
                                        : -deepest_edge(body, hull).gap;
}

// How far a one-way that has come up from under the body must lift it. A slope that sinks can do
// that too, to a rider whom a wall holds back, and who may have landed a little way into it. A face
// too steep to stand on lifts nobody.
static double scoop(const Physics *physics, const Body *pusher, const Body *body) {
    Hull hull = body->hull;
    Vec gained = vec_sub(pusher->shift, body->shift);
    double lift = 0, grace = body->support == pusher->id ? ONE_WAY_GRACE : TOUCHING;
    Edge edge;
    for (int cursor = 0; body_next_edge(pusher, hull_box(hull), &cursor, &edge);) {
        Vec normal = edge_normal(&edge);
        if (edge.kind != CELL_ONE_WAY || physics_surface(physics, normal) != SURFACE_GROUND) {
            continue;
        }
        Nearest nearest = nearest_edge(hull, &edge);
        double sunk = edge.a.y == edge.b.y ? edge.a.y - hull_box(hull).bottom
                      : vec_dot(nearest.normal, normal) > 1 - TOUCHING ? -nearest.gap
                                                                       : 0;
        if (sunk <= greater(vec_dot(pusher->shift, normal), vec_dot(gained, normal)) + grace) {
            lift = greater(lift, sunk / normal.y);
        }
    }
    return lift;
}

Vec body_outline_push(const Physics *physics, const Body *pusher, const Body *body) {
    Vec push = vec(0, body->dropping ? 0 : scoop(physics, pusher, body));
    for (int i = 0; i < MAX_PUSHES; i++) {
        Nearest deepest = deepest_edge(pusher, hull_moved(body->hull, push));
        if (deepest.gap >= -TOUCHING) {
            return vec_length(push) > TOUCHING ? push : vec(0, 0);
        }
        push = vec_add(push, vec_scale(deepest.normal, -deepest.gap));
    }
    // It is in a narrow corner. It was clear of that before the move, so it can go along with it.
    bool goes_along = body_outline_depth(pusher, hull_moved(body->hull, pusher->shift)) <
                      body_outline_depth(pusher, hull_moved(body->hull, push));
    return goes_along ? pusher->shift : push;
}

// The height of the rider's centre above the box's, when it rests on the box's top.
static double resting_height(const Outline *box, Vec up, Hull rider, double along) {
    double apart = box->half.y + rider.radius + fabs(up.x) * rider.half.x + up.y * rider.half.y;
    double end = box->half.x * up.y; // Past this it rests on the corner.
    return (apart - up.x * clamp(along, -end, end)) / up.y;
}

Vec body_shift_under(const Body *body, Hull rider) {
    const Outline *box = &body->outline;
    if (body_has_polygon(body) && (box->up.x != box->was_up.x || box->scale != box->was_scale)) {
        Vec feet = vec(rider.centre.x, hull_box(rider).bottom);
        Vec off = vec_sub(feet, vec_sub(body->hull.centre, body->shift));
        Vec now = vec_turned(vec_scale(on_polygon(off, box->was_up, box->was_scale), box->scale),
                             box->up);
        return vec_add(body->shift, vec_sub(now, off));
    }
    if (box->up.x == box->was_up.x) {
        return body->shift;
    }
    double along = rider.centre.x - body->hull.centre.x;
    double rise =
        resting_height(box, box->up, rider, along) - resting_height(box, box->was_up, rider, along);
    return vec(body->shift.x, body->shift.y + rise);
}
