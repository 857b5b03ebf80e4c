#include "camera.h"

#include "rowhopper/draw/projection.h"
#include "rowhopper/sim/tick.h"

// Lengths are in pixels and speeds in pixels a second.
static const double LEAD = 92, FAST_LEAD = 84; // the second is added at FULL_PACE
static const double TURNING_DISTANCE = 110;    // he goes this far to move the lead by 1
static const double RUN_PACE = 13 * TILE, FULL_PACE = 20 * TILE, PACE_SECONDS = 0.5;
static const double FEET_BELOW_CENTRE = 44;
static const double STEP_SLACK = 1.1 * TILE; // ground this near the floor does not move it
static const double RISE_SLACK = 5.5 * TILE; // nor does a jump this high
static const double DROP_SLACK = 1.5 * TILE;
static const double FALL_LEAD_SECONDS = 0.42, LONG_FALL = 4 * TILE;
static const Vec STIFFNESS = {10, 7};
static const double HEAD_ROOM = 72, FOOT_ROOM = 48, SIDE_ROOM = 96; // he is never nearer an edge
static const double WIDE_PACE = 17 * TILE, NARROW_PACE = 15 * TILE;
static const double WIDE_AFTER = 1.2, WIDENING_SECONDS = 1.2, WIDE_ZOOM = 1.0625;
static const double RIDE_SECONDS = 0.2;
static const double ROOM_SECONDS = 0.6, PULL_STIFFNESS = 5, LEAST_ZOOM_STEP = 0.002;

static Vec within(Vec centre, double zoom, Box limits, CameraTarget target) {
    Vec half = vec(CANVAS_WIDTH * zoom / 2, CANVAS_HEIGHT * zoom / 2);
    double middle = (limits.left + limits.right) / 2;
    double sky = lesser(limits.bottom, target.at.y - HEAD_ROOM); // he can leap above the level
    return vec(clamp(centre.x, lesser(limits.left + half.x, middle),
                     greater(limits.right - half.x, middle)),
               lesser(greater(centre.y, sky + half.y), limits.top - half.y));
}

// Keeps the picture between two edges, or centres it on them if they are too close for that.
static double between_edges(double centre, double half, double from, double to) {
    return to - from <= 2 * half ? (from + to) / 2 : clamp(centre, from + half, to - half);
}

static Vec goal_of(const Camera *camera, CameraTarget target, Box limits) {
    double haste = clamp((camera->pace - RUN_PACE) / (FULL_PACE - RUN_PACE), 0, 1);
    double height = clamp(camera->floor, target.at.y - DROP_SLACK, target.at.y + RISE_SLACK);
    double fallen = clamp((height - camera->floor) / LONG_FALL, 0, 1);
    Vec goal = vec(target.at.x + camera->lead * (LEAD + haste * FAST_LEAD) * (1 - target.lead_cut),
                   height - FEET_BELOW_CENTRE +
                       fallen * greater(target.velocity.y, 0) * FALL_LEAD_SECONDS);
    if (target.has_zone) {
        goal.x = between_edges(goal.x, CANVAS_WIDTH * camera->framing.zoom / 2, target.zone.left,
                               target.zone.right);
        goal.y = between_edges(goal.y, CANVAS_HEIGHT * camera->framing.zoom / 2, target.zone.bottom,
                               target.zone.top);
    }
    return within(goal, camera->framing.zoom, limits, target);
}

void camera_cut(Camera *camera, CameraTarget target, Box limits) {
    *camera = (Camera){.framing.zoom = target.zoom,
                       .pulled_back = target.zoom,
                       .lead = target.facing,
                       .ride = target.ride,
                       .room = !target.has_zone,
                       .floor = target.at.y};
    camera->framing.centre = goal_of(camera, target, limits);
    camera->before = camera->framing;
}

static void watch(Camera *camera, CameraTarget target) {
    double own = target.velocity.x - target.ride, speed = fabs(own);
    camera->lead = approach(camera->lead, sign_of(own), speed * TICK_SECONDS / TURNING_DISTANCE);
    camera->ride = lerp(camera->ride, target.ride, TICK_SECONDS / RIDE_SECONDS);
    camera->pace = lerp(camera->pace, lesser(speed, FULL_PACE), TICK_SECONDS / PACE_SECONDS);
    if (target.supported) {
        camera->floor = clamp(camera->floor, target.at.y - STEP_SLACK, target.at.y + STEP_SLACK);
    } else if (target.at.y < camera->floor - RISE_SLACK) {
        camera->floor = target.at.y + RISE_SLACK;
    }
}

// Critically damped: it neither jolts nor overshoots.
static void spring(double *at, double *speed, double goal, double stiffness) {
    *speed += stiffness * (stiffness * (goal - *at) - 2 * *speed) * TICK_SECONDS;
    *at += *speed * TICK_SECONDS;
}

static void widen(Camera *camera, double zoom, bool may_widen) {
    bool is_fast = camera->pace > (camera->wide_share > 0 ? NARROW_PACE : WIDE_PACE);
    camera->fast_for = is_fast && may_widen ? camera->fast_for + TICK_SECONDS : 0;
    camera->wide_share = approach(camera->wide_share, camera->fast_for > WIDE_AFTER,
                                  TICK_SECONDS / WIDENING_SECONDS);
    double share = camera->wide_share;
    spring(&camera->pulled_back, &camera->pull_speed, zoom, PULL_STIFFNESS);
    if (fabs(camera->pulled_back - zoom) < LEAST_ZOOM_STEP) {
        camera->pulled_back = zoom;
        camera->pull_speed = 0;
    }
    camera->framing.zoom =
        greater(camera->pulled_back, lerp(1, WIDE_ZOOM, share * share * (3 - 2 * share)));
}

void camera_tick(Camera *camera, CameraTarget target, Box limits, bool may_widen) {
    camera->before = camera->framing;
    watch(camera, target);
    widen(camera, target.zoom, may_widen && !target.has_zone);
    Vec goal = goal_of(camera, target, limits), centre = camera->framing.centre;
    // It travels with his ground, so that a train stands still in the picture once he is on it.
    centre.x += target.has_zone ? 0 : camera->ride * TICK_SECONDS;
    spring(&centre.x, &camera->velocity.x, goal.x, STIFFNESS.x);
    spring(&centre.y, &camera->velocity.y, goal.y, STIFFNESS.y);
    Vec half = vec_scale(vec(CANVAS_WIDTH, CANVAS_HEIGHT), camera->pulled_back / 2), at = target.at;
    // A zone may leave him near an edge. The room that he is owed comes back gradually after it.
    camera->room =
        approach(camera->room, !target.has_zone, target.has_zone ? 1 : TICK_SECONDS / ROOM_SECONDS);
    if (!target.has_zone) {
        half = vec_scale(half, 2 - camera->room);
        centre.x = clamp(centre.x, at.x - half.x + SIDE_ROOM, at.x + half.x - SIDE_ROOM);
        centre.y = clamp(centre.y, at.y - half.y + FOOT_ROOM, at.y + half.y - HEAD_ROOM);
    }
    camera->framing.centre = within(centre, camera->framing.zoom, limits, target);
}

void camera_hold(Camera *camera) {
    camera->before = camera->framing;
    camera->velocity = vec_scale(camera->velocity, 0);
}

void camera_move(Camera *camera, Vec by) {
    camera->framing.centre = vec_add(camera->framing.centre, by);
    camera->before.centre = vec_add(camera->before.centre, by);
    camera->floor += by.y;
}

Framing camera_framing(const Camera *camera, double share) {
    return (Framing){vec_lerp(camera->before.centre, camera->framing.centre, share),
                     lerp(camera->before.zoom, camera->framing.zoom, share)};
}
