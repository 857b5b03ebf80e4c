#include "camera_target.h"

#include "rowhopper/draw/projection.h"
#include "rowhopper/sim/tick.h"
#include "rowhopper/view/level_style.h"

static bool is_supported(State state) {
    return state == STATE_IDLE || state == STATE_RUN || state == STATE_SLIDE ||
           state == STATE_CLIMB || state == STATE_WALL_RUN;
}

CameraTarget camera_target(Pose before, Pose pose, double zoom, CameraHint hint, Vec origin) {
    Box bounds = hint.has_bounds ? hint.bounds : (Box){-INFINITY, -INFINITY, INFINITY, INFINITY};
    if (hint.locks_x) {
        bounds.left = bounds.right = hint.centre.x;
    }
    if (hint.locks_y) {
        bounds.bottom = bounds.top = hint.centre.y;
    }
    bounds = box_moved(bounds, origin);
    return (CameraTarget){
        .at = project(pose.at, ROW_MIDDLE),
        .velocity = vec_scale(pixels_of(vec_sub(pose.at, before.at)), TICKS_PER_SECOND),
        .ride = hint.ride * TILE,
        .facing = pose.facing,
        .supported = is_supported(pose.state),
        .zoom = clamp(hint.zoom, zoom, MAX_ZOOM),
        .lead_cut = hint.lead_cut,
        .has_zone = hint.has_bounds || hint.locks_x || hint.locks_y,
        .zone = box_spanning(project(vec(bounds.left, bounds.bottom), ROW_MIDDLE),
                             project(vec(bounds.right, bounds.top), ROW_MIDDLE)),
    };
}
