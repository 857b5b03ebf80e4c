#include "floors.h"

#include "turned_slab.h"
#include "view/common/ground_probe.h"

static const double SINK = 0.1; // what rests on a thing may be this far into it

typedef bool GroundFinder(const Terrain *terrain, Row row, Vec point, int reach, double *height);

static const PlacedStage *stage_at(const Frame *frame, Vec point) {
    const PlacedStage *placed = frame->scene->stages;
    while (placed + 1 < frame->scene->stages + frame->scene->count &&
           placed[1].origin.x <= point.x) {
        placed++;
    }
    return placed;
}

static double terrain_height(const Frame *frame, GroundFinder *find, Row row, Vec point,
                             int reach) {
    const PlacedStage *placed = stage_at(frame, point);
    double highest = -INFINITY, own = 0;
    if (find(&placed->stage->terrain, row, vec_sub(point, placed->origin), reach, &own)) {
        highest = own + placed->origin.y;
    }
    FOR_MOVING_PLANES(moving, frame, row) {
        if (find(&moving->art->stage->terrain, row, vec_sub(point, moving->origin), reach, &own)) {
            highest = greater(highest, own + moving->origin.y);
        }
    }
    return highest;
}

// The highest side that faces up, and is not above the point.
static double polygon_top(const Look *look, Vec point) {
    const double slope_sink = 0.4;
    Vec centre = box_centre(look->box), off = vec_sub(point, centre);
    double top = -INFINITY;
    for (int i = 0; i < look->polygon.count; i++) {
        Vec a = look_corner(look, i), b = look_corner(look, i + 1);
        double y =
            a.x > off.x && b.x <= off.x ? lerp(a.y, b.y, (off.x - a.x) / (b.x - a.x)) : INFINITY;
        top = y <= off.y + slope_sink ? greater(top, lesser(y, off.y)) : top;
    }
    return centre.y + top;
}

double floor_height(const Frame *frame, const VisibleThings *visible, Row row, Vec point,
                    int reach) {
    double height = terrain_height(frame, ground_below, row, point, reach);
    for (int i = 0; i < visible->solid_count; i++) {
        const Look *solid = &visible->solids[i]->look;
        if (point.x >= solid->box.left && point.x <= solid->box.right &&
            row_nearest(solid->depth) == row) {
            double top = solid->polygon.count > 0 ? polygon_top(solid, point)
                         : is_turned_slab(solid)  ? turned_slab_top(solid, point.x)
                                                  : solid->box.top;
            height = top <= point.y + SINK ? greater(height, top) : height;
        }
    }
    return height;
}

double lip_height(const Frame *frame, Row row, Vec point, int reach) {
    return terrain_height(frame, ground_beside, row, point, reach);
}

bool floor_is_obscured(const Frame *frame, Row row, Vec point) {
    const PlacedStage *placed = stage_at(frame, point);
    bool is_obscured =
        ground_is_obscured(&placed->stage->terrain, row, vec_sub(point, placed->origin));
    for (const MovingPlane *it = frame->moving; it < frame->moving + frame->moving_count; it++) {
        is_obscured |=
            ground_is_obscured(&it->art->stage->terrain, row, vec_sub(point, it->origin));
    }
    return is_obscured;
}
