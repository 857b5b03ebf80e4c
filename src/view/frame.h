// One picture while it is being drawn.
#pragma once

#include "rowhopper/view/scene.h"
#include "sky.h"
#include "stage_art.h"

typedef struct {
    Canvas *canvas;
    const Assets *assets;
    const Scene *scene;
    const StageArt *arts[MAX_PLACED_STAGES]; // of the scene's stages
    Vec camera;                              // what is at the canvas's top-left, in pixels
    Sky sky;
    double share, seconds;
    double hero_depth;
    bool high_contrast;
    Marks seen_through; // while drawing what is hidden: the cover that it shows faintly through
    bool is_map;        // a whole level: there is no parallax, and no row is dimmed
} Frame;

// For what stands still: it keeps in step with the terrain.
static inline Point frame_pin(const Frame *frame, Vec pixels) {
    return point_sub(point_nearest(pixels), point_nearest(frame->camera));
}

// For what moves along with the camera: rounding the two apart would make it tremble.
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
