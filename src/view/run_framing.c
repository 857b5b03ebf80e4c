#include "rowhopper/view/run_framing.h"

#include "camera_target.h"
#include "rowhopper/draw/projection.h"

static Vec tiles_of(Vec pixels) {
    Vec off = vec_sub(pixels, project(vec(0, 0), ROW_MIDDLE));
    return vec(off.x / TILE, -off.y / TILE);
}

// It does not widen at speed, since a player can turn that off.
void frame_run(const Stage *stage, const CameraCue *cues, int count, Box *views) {
    Vec size = pixels_of(vec(stage->terrain.width, stage->terrain.height));
    Box limits = {front_face_origin(ROW_BACK).x - ROW_SHIFT, size.y, size.x, 0};
    limits = box_grown(limits, stage->terrain.open_ends ? CANVAS_WIDTH : 0, 0);
    Camera camera = {0};
    for (int i = 0; i < count; i++) {
        CameraTarget target =
            camera_target(cues[i - (i > 0)].pose, cues[i].pose, 1, cues[i].hint, vec(0, 0));
        if (i == 0) {
            camera_cut(&camera, target, limits);
        } else {
            camera_tick(&camera, target, limits, false);
        }
        Vec centre = tiles_of(camera.framing.centre);
        Vec half = vec_scale(VIEW_TILES, camera.framing.zoom / 2);
        views[i] = box_grown(box_spanning(centre, centre), half.x, half.y);
    }
}
