// Reads the shape of a thing whose kind takes any polygon.
#include "builder.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

enum { MAX_CORNERS = 128, ROUND_CORNERS = 24 };
// A side shorter than a pixel is a slip of the hand, such as a double click.
static const double SHORTEST_SIDE = 1.0 / 16;

static int corner_count(const LevelObject *object) {
    return object->point_count > 0           ? object->point_count
           : object->shape == OBJECT_ELLIPSE ? ROUND_CORNERS
                                             : 4;
}

static Vec corner_of(const Level *level, const Source *source, const Thing *thing, int index) {
    static const Vec SQUARE[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const LevelObject *object = source->object;
    Vec share = SQUARE[index % 4];
    if (object->point_count == 0 && object->size.x * object->size.y == 0) {
        return vec((share.x - 0.5) * thing->size.x, (share.y - 0.5) * thing->size.y);
    }
    if (object->shape == OBJECT_ELLIPSE) {
        Vec way =
            object_place(&(LevelObject){.rotation = 360.0 * index / ROUND_CORNERS}, vec(1, 0));
        share = vec((1 + way.x) / 2, (1 + way.y) / 2);
    }
    share = vec_sub(share, object->anchor);
    Vec own = object->point_count > 0 ? object->points[index]
                                      : vec(share.x * object->size.x, share.y * object->size.y);
    Vec pixels = vec_sub(object_place(object, own), box_centre(object_bounds(object)));
    return vec_rounded(vec(pixels.x / level->tile_width, -pixels.y / level->tile_height));
}

static double turn_of(Vec a, Vec b, Vec c) {
    return vec_cross(vec_sub(b, a), vec_sub(c, a));
}

static bool sides_meet(PolygonSide one, PolygonSide other) {
    return box_overlaps(box_spanning(one.from, one.to), box_spanning(other.from, other.to)) &&
           turn_of(one.from, one.to, other.from) * turn_of(one.from, one.to, other.to) <= 0 &&
           turn_of(other.from, other.to, one.from) * turn_of(other.from, other.to, one.to) <= 0;
}

static bool crosses_itself(Polygon polygon) {
    for (int i = 0; i < polygon.count; i++) {
        for (int j = i + 2; j < polygon.count - (i == 0); j++) {
            if (sides_meet(polygon_side(polygon, i), polygon_side(polygon, j))) {
                return true;
            }
        }
    }
    return false;
}

static void make_anticlockwise(Polygon polygon) {
    bool is_clockwise = polygon_area(polygon) < 0;
    for (int i = 0; is_clockwise && i < polygon.count / 2; i++) {
        Vec first = polygon.points[i];
        polygon.points[i] = polygon.points[polygon.count - 1 - i];
        polygon.points[polygon.count - 1 - i] = first;
    }
}

void read_polygon(const Builder *builder, const Source *source, Thing *thing) {
    int count = corner_count(source->object);
    if (count > MAX_CORNERS) {
        source_error(builder, source, "the %s has %d corners, over the limit of %d; remove some",
                     thing->kind->name, count, MAX_CORNERS);
        return;
    }
    Polygon *polygon = &thing->polygon;
    for (int i = 0; i < count; i++) {
        Vec corner = corner_of(builder->level, source, thing, i);
        bool repeats =
            i > 0 &&
            (vec_length(vec_sub(corner, polygon->points[polygon->count - 1])) < SHORTEST_SIDE ||
             (i == count - 1 && vec_length(vec_sub(corner, polygon->points[0])) < SHORTEST_SIDE));
        if (!repeats) {
            *APPEND(polygon->points, polygon->count) = corner;
        }
    }
    if (polygon->count < 3 || fabs(polygon_area(*polygon)) < SHORTEST_SIDE) {
        source_error(builder, source, "the %s has no area; draw it with three corners or more",
                     thing->kind->name);
    } else if (crosses_itself(*polygon)) {
        source_error(builder, source,
                     "the outline of the %s crosses or touches itself; move its corners apart",
                     thing->kind->name);
    }
    make_anticlockwise(*polygon);
}
