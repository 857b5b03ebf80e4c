// One picture while it is being drawn.
#pragma once

#include "rowhopper/cutscene/performance.h"
#include "rowhopper/sim/scene.h"
#include "sky.h"
#include "stage_art.h"

// A moving terrain, where this picture has it.
typedef struct {
    const StageArt *art;
    Vec origin; // of its tiles, in the Scene
    Row row;
    bool is_moving;
    int placed, thing;
} MovingPlane;

typedef struct {
    Canvas *canvas;
    const Assets *assets;
    const Scene *scene;
    const Performance *show; // NULL outside a cutscene
    const SceneStyle *style;
    const StageArt *arts[MAX_PLACED_STAGES]; // of the scene's stages
    Vec camera;                              // what is at the canvas's top-left, in pixels
    Sky sky;
    double share, seconds;
    double hero_depth;
    bool is_map; // a whole level: there is no parallax, and no row is dimmed
    MovingPlane moving[MAX_MOVING_TERRAINS];
    int moving_count;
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

// Where a moving terrain has the origin of its front face.
static inline Point frame_moving_origin(const Frame *frame, const MovingPlane *plane) {
    return point_add(frame_follow(frame, pixels_of(plane->origin), plane->is_moving),
                     front_face_origin(plane->row));
}

// The plane of that moving terrain; NULL if it is not there, or the thing is NO_THING.
static inline const MovingPlane *frame_plane_of(const Frame *frame, int placed, int thing) {
    for (int i = 0; thing != NO_THING && i < frame->moving_count; i++) {
        if (frame->moving[i].placed == placed && frame->moving[i].thing == thing) {
            return &frame->moving[i];
        }
    }
    return NULL;
}

// The plane of the moving terrain that a thing is fixed to, or NULL.
static inline const MovingPlane *frame_carrier(const Frame *frame, int placed, int thing) {
    const Thing *fixed = &frame->scene->stages[placed].stage->things[thing];
    return fixed->is_attached ? frame_plane_of(frame, placed, fixed->carrier) : NULL;
}

// FOR_MOVING_PLANES(plane, frame, row) { ... }
#define FOR_MOVING_PLANES(plane, frame, in_row)                                                    \
    for (const MovingPlane *(plane) = (frame)->moving;                                             \
         (plane) < (frame)->moving + (frame)->moving_count; (plane)++)                             \
        if ((plane)->row == (in_row))

static inline bool frame_has_depth(const Frame *frame) {
    return art_has_depth(frame->arts[frame->scene->live]);
}
