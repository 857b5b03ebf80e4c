// Follows the hero. It measures in the picture's pixels, y down, and never sees his row, so that a
// hop cannot move it.
#pragma once

#include "rowhopper/base/vec.h"

// What the camera follows.
typedef struct {
    Vec at;         // his feet, as if he were in the middle row
    Vec velocity;   // pixels a second
    double ride;    // the part of that along x which is the ground's own
    int facing;     // -1 or 1
    bool supported; // on the ground or a wall, rather than flying
    double zoom;    // that the scene asks for
    // What a camera zone lets it show; `bottom` is the lesser y. An axis with no room is locked.
    bool has_zone;
    Box zone;
    double lead_cut; // the share of its look ahead that a zone takes away
} CameraTarget;

typedef struct {
    Vec centre;
    double zoom; // above 1, it shows that many times more of the level
} Framing;

typedef struct {
    Framing framing, before;
    Vec velocity;
    double lead;                    // from -1 to 1: the side that it looks to
    double floor;                   // the height that it takes him to be at
    double pace;                    // his speed along the level, smoothed
    double ride;                    // the ground's speed, smoothed
    double room;                    // from 0 to 1: how firmly it keeps him from the edges
    double fast_for;                // seconds
    double wide_share;              // from 0 to 1
    double pulled_back, pull_speed; // the zoom on its way to the target's
} Camera;

// `limits` is what may be shown; its `bottom` is the lesser y, which is the picture's top.
void camera_cut(Camera *camera, CameraTarget target, Box limits);
void camera_tick(Camera *camera, CameraTarget target, Box limits, bool may_widen);
// Call instead of camera_tick to keep the camera still.
void camera_hold(Camera *camera);
void camera_move(Camera *camera, Vec by);
Framing camera_framing(const Camera *camera, double share);
