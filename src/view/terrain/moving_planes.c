#include "moving_planes.h"

#include "rowhopper/sim/look.h"

// No terrain covers this many tiles in a tick: one that seems to has been sent home.
static const double TELEPORT = 3;

static void add_plane(Frame *frame, int stage, int thing, const StageArt *art) {
    const PlacedStage *placed = &frame->scene->stages[stage];
    Look now = thing_look(placed->stage, placed->world, thing);
    if (!now.solid || frame->moving_count == MAX_MOVING_TERRAINS) {
        return;
    }
    Vec centre = box_centre(now.box);
    Vec back = vec_sub(box_centre(thing_look(placed->stage, placed->before, thing).box), centre);
    if (vec_length(back) < TELEPORT) {
        centre = vec_add(centre, vec_scale(back, 1 - frame->share));
    }
    Vec half = vec(art->stage->terrain.width / 2.0, art->stage->terrain.height / 2.0);
    frame->moving[frame->moving_count++] =
        (MovingPlane){art,
                      vec_add(placed->origin, vec_sub(centre, half)),
                      row_nearest(now.depth),
                      back.x != 0,
                      stage,
                      thing};
}

void moving_planes_find(Frame *frame) {
    frame->moving_count = 0;
    for (int i = 0; i < frame->scene->count; i++) {
        const PlacedStage *placed = &frame->scene->stages[i];
        for (int part = 0; part < frame->arts[i]->moving_count; part++) {
            add_plane(frame, i, placed->stage->moving_terrains[part],
                      &frame->arts[i]->moving[part].art);
        }
    }
}

void moving_planes_draw(PatchCache *patches, const Skyline *hidden, const Frame *frame, Row row) {
    FOR_MOVING_PLANES(moving, frame, row) {
        const Terrain *tiles = &moving->art->stage->terrain;
        Point origin = frame_moving_origin(frame, moving);
        Rect whole = rect_grown((Rect){origin.x, origin.y - tiles->height * TILE,
                                       tiles->width * TILE, tiles->height * TILE},
                                moving->art->overhang * TILE);
        Canvas within = canvas_clipped(frame->canvas, whole);
        if (within.clip.width > 0) {
            PlacedPlane plane = {
                {moving->art, (int)row}, origin, whole.x, whole.x + whole.width, hidden};
            patch_cache_prepare(patches, &within, plane);
            patch_cache_draw(patches, &within, plane, frame->seconds);
        }
    }
}
