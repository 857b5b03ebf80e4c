// One picture while it is being drawn.
#pragma once

#include "rowhopper/sim/scene.h"
#include "sky.h"
#include "stage_art.h"

typedef struct {
    Canvas *canvas;
    const Assets *assets;
    const Scene *scene;
    const SceneStyle *style;
    const StageArt *arts[MAX_PLACED_STAGES]; // of the scene's stages
    Vec camera;                              // what is at the canvas's top-left, in pixels
    Sky sky;
    double share, seconds;
    double hero_depth;
    bool is_map; // a whole level: there is no parallax, and no row is dimmed
} Frame;

// The canvas position of something at rest, rounded in step with the terrain.
static inline Point frame_pin(const Frame *frame, Vec pixels) {
    return point_sub(point_nearest(pixels), point_nearest(frame->camera));
}

// The same for something that may move with the camera, which would tremble if rounded apart.
static inline Point frame_follow(const Frame *frame, Vec pixels, bool is_moving) {
    Point at = frame_pin(frame, pixels);
    at.x = is_moving ? nearest_pixel(pixels.x - frame->camera.x) : at.x;
    return at;
}

// Where a placed stage has the origin of a row's front face.
static inline Point frame_plane_origin(const Frame *frame, int placed, Row row) {
    Vec origin = frame->scene->stages[placed].origin;
    return point_add(frame_pin(frame, pixels_of(origin)), front_face_origin(row));
}

// The same for the plane halfway into the row, where props and spikes stand.
static inline Point frame_middle_origin(const Frame *frame, int placed, Row row) {
    return point_sub(frame_plane_origin(frame, placed, row), (Point){ROW_SHIFT / 2, ROW_RISE / 2});
}

static inline bool frame_has_depth(const Frame *frame) {
    return art_has_depth(frame->arts[frame->scene->live]);
}
