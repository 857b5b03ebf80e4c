// One picture while it is being drawn.
#pragma once

#include "rowhopper/sim/scene.h"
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
    PixelTags seen_through; // while drawing what is hidden: the cover that it shows faintly through
    bool is_map;            // a whole level: there is no parallax, and no row is dimmed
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

// Whether a nearer row covers that point. Only used in the pass that draws hidden things.
static inline bool frame_is_covered(const Frame *frame, Point at) {
    return rect_holds(frame->canvas->clip, at.x, at.y) &&
           tags_have(frame->seen_through, *canvas_at(frame->canvas, at.x, at.y));
}

// Draws one pixel; in the pass for hidden things, only where a nearer row covers it.
static inline void frame_dot(const Frame *frame, Point at, Colour colour, double opacity) {
    if (!frame->seen_through || frame_is_covered(frame, at)) {
        canvas_dot(frame->canvas, at.x, at.y, colour_faded(colour, opacity));
    }
}

// Where a placed stage has the origin of a row's front face.
static inline Point frame_plane_origin(const Frame *frame, int placed, Row row) {
    Vec origin = frame->scene->stages[placed].origin;
    return point_add(frame_pin(frame, pixels_of(origin)), front_face_origin(row));
}
