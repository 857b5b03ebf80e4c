// Rays, sweeps and overlaps, against the terrain and the loaded bodies.
#include "space.h"

static const Hit NO_HIT = {.id = ID_NOTHING, .share = 1};
static const double MARGIN = 1e-6;

static bool static_stops(const StaticShape *fixed, Box reach, Probe probe) {
    return fixed->place.category & probe.mask && box_overlaps(fixed->place.box, reach) &&
           fixed->edge && !(fixed->edge->kind == CELL_ONE_WAY && probe.past_one_way);
}

static inline bool slot_stops(const BodySlot *slot, Box reach, Probe probe) {
    const Body *body = &slot->body;
    return body->id != probe.ignore && box_overlaps(hull_box(body->hull), reach) &&
           body_category(body) & probe.mask && !slot->absent &&
           !(body->one_way && probe.past_one_way);
}

// Of two surfaces met at once, the one that opposes the move more is the one that matters.
static void keep_first(Hit *first, Hit hit, Vec move) {
    const double tie = 1e-9;
    if (hit.share > 1) {
        return;
    }
    if (first->id == ID_NOTHING || hit.share < first->share - tie ||
        (hit.share <= first->share + tie &&
         vec_dot(hit.normal, move) < vec_dot(first->normal, move))) {
        *first = hit;
    }
}

static Hit hit_of(double share, Nearest contact) {
    return (Hit){.share = share, .normal = contact.normal, .point = contact.point};
}

// A flat one-way takes the hull as flat-bottomed. Its round end would slip past the corners.
static Hit sweep_flat_one_way(Hull hull, Vec move, Box platform) {
    Box box = hull_box(hull);
    double above = box.bottom - platform.top;
    if (move.y >= 0 || above < -ONE_WAY_GRACE || above > -move.y) {
        return (Hit){.share = HULL_MISS};
    }
    double share = greater(above, 0) / -move.y;
    box = box_moved(box, vec_scale(move, share));
    bool over = box.right > platform.left + MARGIN && box.left < platform.right - MARGIN;
    Vec point = vec(clamp(box_centre(box).x, platform.left, platform.right), platform.top);
    return (Hit){.share = over ? share : HULL_MISS, .normal = {0, 1}, .point = point};
}

static Hit sweep_edge(Hull hull, Vec move, const Edge *edge) {
    if (edge->kind == CELL_ONE_WAY && edge->a.y == edge->b.y) {
        return sweep_flat_one_way(hull, move, box_spanning(edge->a, edge->b));
    }
    double share = hull_sweep_segment(hull, move, edge->a, edge->b);
    if (share > 1) {
        return (Hit){.share = share};
    }
    Nearest contact =
        hull_nearest_segment(hull_moved(hull, vec_scale(move, share)), edge->a, edge->b);
    Hit hit = hit_of(share, contact);
    double facing = vec_dot(contact.normal, edge_normal(edge));
    hit.corner = facing < 1 - 1e-12;
    if (edge->kind == CELL_ONE_WAY &&
        (contact.gap < -ONE_WAY_GRACE || facing <= 0 || contact.normal.y < ONE_WAY_LEAST_UPNESS)) {
        hit.share = HULL_MISS;
    }
    return hit;
}

static Hit sweep_body(Hull hull, Vec move, const Body *body) {
    Hit hit = {.share = HULL_MISS};
    if (body->one_way) {
        hit = sweep_flat_one_way(hull, move, hull_box(body->hull));
    } else if ((hit.share = hull_sweep_hull(hull, move, body->hull)) <= 1) {
        Nearest contact =
            hull_nearest_hull(hull_moved(hull, vec_scale(move, hit.share)), body->hull);
        hit = hit_of(hit.share, contact);
        hit.corner = contact.normal.x != 0 && contact.normal.y != 0;
        // As if its corners were square, so that a lip is level with the top.
        hit.point = vec_add(hit.point, vec_scale(vec(sign_of(hit.normal.x), sign_of(hit.normal.y)),
                                                 body->hull.radius));
    }
    hit.id = body->id;
    hit.one_way = body->one_way;
    hit.slick = body->slick;
    return hit;
}

static Hit on_edge(Hit hit, const Edge *edge) {
    hit.id = ID_TERRAIN;
    hit.one_way = edge->kind == CELL_ONE_WAY;
    hit.slick = edge->kind == CELL_SLICK;
    return hit;
}

static Box reach_of(Hull hull, Vec move) {
    Box box = hull_box(hull);
    return box_grown(box_union(box, box_moved(box, move)), MARGIN, MARGIN);
}

// A ray meets an edge only from outside.
static Hit raycast_edge(Vec from, Vec move, const Edge *edge) {
    const double slack = 1e-9;
    Vec normal = edge_normal(edge), along = vec_sub(edge->b, edge->a);
    double closing = -vec_dot(normal, move), apart = vec_dot(vec_sub(from, edge->a), normal);
    if (closing <= 0 || apart < -slack) {
        return (Hit){.share = HULL_MISS};
    }
    double share = greater(apart, 0) / closing;
    Vec point = vec_add(from, vec_scale(move, share));
    double place = vec_dot(vec_sub(point, edge->a), along) / vec_dot(along, along);
    return (Hit){
        .share = place >= 0 && place <= 1 ? share : HULL_MISS, .normal = normal, .point = point};
}

// A hull with no radius is the point of a ray.
static void sweep_outline(Hull hull, Vec move, const Body *body, Probe probe, Hit *first) {
    Box reach = reach_of(hull, move);
    Edge edge;
    for (int cursor = 0; body_next_edge(body, reach, &cursor, &edge);) {
        if (edge.kind != CELL_ONE_WAY || !probe.past_one_way) {
            Hit hit = on_edge(hull.radius > 0 ? sweep_edge(hull, move, &edge)
                                              : raycast_edge(hull.centre, move, &edge),
                              &edge);
            hit.id = body->id;
            keep_first(first, hit, move);
        }
    }
}

static void sweep_bodies(const Physics *physics, Hull hull, Vec move, Box reach, Probe probe,
                         Hit *first) {
    for (int i = 0; i < physics->slot_count; i++) {
        const Body *body = &physics->slots[i].body;
        if (!slot_stops(&physics->slots[i], reach, probe)) {
            continue;
        }
        if (body_has_outline(body)) {
            sweep_outline(hull, move, body, probe, first);
        } else {
            keep_first(first, sweep_body(hull, move, body), move);
        }
    }
}

Hit physics_sweep(Physics *physics, Hull hull, Vec move, Probe probe) {
    Hit first = NO_HIT;
    Box reach = reach_of(hull, move);
    StaticShapes near = space_statics_near(physics, reach);
    for (int i = 0; i < near.count; i++) {
        const StaticShape *fixed = near.items[i];
        if (static_stops(fixed, reach, probe)) {
            keep_first(&first, on_edge(sweep_edge(hull, move, fixed->edge), fixed->edge), move);
        }
    }
    sweep_bodies(physics, hull, move, reach, probe, &first);
    return first;
}

Hit physics_raycast(Physics *physics, Vec from, Vec to, Probe probe) {
    Hit first = NO_HIT;
    Vec move = vec_sub(to, from);
    Hull point = {.centre = from};
    Box reach = reach_of(point, move);
    StaticShapes near = space_statics_near(physics, reach);
    for (int i = 0; i < near.count; i++) {
        const StaticShape *fixed = near.items[i];
        if (!static_stops(fixed, reach, probe)) {
            continue;
        }
        // The edge's own normal, since Chipmunk's may be NaN for a ray that starts on it.
        Vec normal = edge_normal(fixed->edge);
        cpSegmentQueryInfo info;
        if (vec_dot(normal, move) < 0 &&
            cpShapeSegmentQuery(fixed->shape, cpv(from.x, from.y), cpv(to.x, to.y), 0, &info)) {
            Hit hit = {
                .share = info.alpha, .normal = normal, .point = vec_lerp(from, to, info.alpha)};
            keep_first(&first, on_edge(hit, fixed->edge), move);
        }
    }
    sweep_bodies(physics, point, move, reach, probe, &first);
    return first;
}

// Outlines are hollow: a hull deep in a solid touches no edge.
static bool is_buried(const Physics *physics, Vec point, Mask mask) {
    const Terrain *terrain = physics->terrain;
    bool outside = !terrain->open_ends && (point.x < 0 || point.x > terrain->width);
    for (int row = 0; row < ROW_COUNT; row++) {
        if (mask & mask_of((Row)row, LAYER_GROUND) &&
            (outside || terrain_solid_at(terrain, (Row)row, point) != CELL_EMPTY)) {
            return true;
        }
    }
    return false;
}

static inline double terrain_overlap(Physics *physics, Hull hull, Box reach, Mask mask) {
    double depth = is_buried(physics, hull.centre, mask) ? reach.top - reach.bottom : 0;
    StaticShapes near = space_statics_near(physics, reach);
    for (int i = 0; i < near.count; i++) {
        const Edge *edge = near.items[i]->edge;
        if (static_stops(near.items[i], reach, (Probe){mask, ID_NOTHING, .past_one_way = true})) {
            depth = greater(depth, -hull_nearest_segment(hull, edge->a, edge->b).gap);
        }
    }
    return depth;
}

double physics_terrain_overlap(Physics *physics, Hull hull, Mask mask) {
    return terrain_overlap(physics, hull, hull_box(hull), mask);
}

double physics_overlap(Physics *physics, Hull hull, Probe probe) {
    Box reach = hull_box(hull);
    double depth = terrain_overlap(physics, hull, reach, probe.mask);
    probe.past_one_way = true;
    for (int i = 0; i < physics->slot_count; i++) {
        const Body *body = &physics->slots[i].body;
        if (slot_stops(&physics->slots[i], reach, probe)) {
            depth =
                greater(depth, body_has_outline(body) ? body_outline_depth(body, hull)
                                                      : -hull_nearest_hull(hull, body->hull).gap);
        }
    }
    return depth;
}

static bool has_tiles_near(const Body *body, Row row, Box box) {
    return body->outline.tiles && body->row == row && box_overlaps(hull_box(body->hull), box);
}

const Body *physics_moving_face_at(const Physics *physics, Row row, Vec point) {
    for (int i = 0; physics->outline_count > 0 && i < physics->slot_count; i++) {
        const Body *body = &physics->slots[i].body;
        if (has_tiles_near(body, row, box_spanning(point, point)) &&
            terrain_solid_at(body->outline.tiles, row, vec_sub(point, body_tiles_origin(body))) ==
                CELL_SOLID) {
            return body;
        }
    }
    return NULL;
}

bool physics_moving_spikes_meet(const Physics *physics, Row row, Box box) {
    for (int i = 0; physics->outline_count > 0 && i < physics->slot_count; i++) {
        const Body *body = &physics->slots[i].body;
        if (has_tiles_near(body, row, box) &&
            terrain_spikes_meet(body->outline.tiles, row,
                                box_moved(box, vec_scale(body_tiles_origin(body), -1)))) {
            return true;
        }
    }
    return false;
}

static bool sensor_touches(const Sensor *sensor, Box box, Mask mask) {
    return sensor->category & mask && box_overlaps(sensor->box, box);
}

int physics_touches(Physics *physics, Box box, Mask mask, Sensor *found, int capacity) {
    int count = 0;
    StaticShapes near = space_statics_near(physics, box);
    for (int i = 0; i < near.count && count < capacity; i++) {
        if (!near.items[i]->edge && sensor_touches(&near.items[i]->place, box, mask)) {
            found[count++] = near.items[i]->place;
        }
    }
    for (int i = 0; i < physics->sensor_count && count < capacity; i++) {
        if (sensor_touches(&physics->sensors[i], box, mask)) {
            found[count++] = physics->sensors[i];
        }
    }
    return count;
}
