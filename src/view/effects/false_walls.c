#include "false_walls.h"

// A trace of the wall stays, to show how far it goes.
static const double CLEARNESS = 0.8;

// The part of the canvas that a thing fades in that row. It is empty for most.
static Rect faded_area(const VisibleThing *thing, const Frame *frame, Row row) {
    if (thing->look.fade == 0 || thing->row != row) {
        return (Rect){0};
    }
    // It hollows whole cells, however its own sides are drawn.
    const Stage *stage = frame->scene->stages[thing->placed].stage;
    const Thing *wall = &stage->things[thing->look.thing];
    const MovingPlane *moving = frame_carrier(frame, thing->placed, thing->look.thing);
    Box box = site_box(stage_site(stage, row, wall->at), thing_box(wall));
    Point from = point_nearest(pixels_of(vec(ceil(box.left - 0.5), ceil(box.top - 0.5))));
    Point to = point_nearest(pixels_of(vec(ceil(box.right - 0.5), ceil(box.bottom - 0.5))));
    Rect front = {from.x, from.y, to.x - from.x, to.y - from.y};
    Point origin =
        moving ? frame_moving_origin(frame, moving) : frame_plane_origin(frame, thing->placed, row);
    return rect_shared(slab_bounds(rect_moved(front, origin)), frame->canvas->clip);
}

static Rect all_faded(const VisibleThings *visible, const Frame *frame, Row row) {
    Rect all = {0};
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        all = rect_union(all, faded_area(it, frame, row));
    }
    return all;
}

Frame false_walls_opened(const VisibleThings *visible, const Frame *frame, Row row) {
    Frame opened = *frame;
    bool fades = all_faded(visible, frame, row).width > 0;
    for (int i = 0; fades && i < frame->scene->count; i++) {
        opened.arts[i] = frame->arts[i]->opened ? frame->arts[i]->opened : frame->arts[i];
    }
    for (int i = 0; fades && i < frame->moving_count; i++) {
        const StageArt *art = frame->moving[i].art;
        opened.moving[i].art = art->opened ? art->opened : art;
    }
    return opened;
}

static Canvas working_canvas(const Frame *frame, const char *name, Rect area) {
    Canvas whole = canvas_offscreen(frame->canvas, cache_key_named(name), frame->canvas->width,
                                    frame->canvas->height);
    return canvas_clipped(&whole, area);
}

void false_walls_draw_row(Scenery *scenery, const VisibleThings *visible, const Frame *frame,
                          Row row) {
    Rect area = all_faded(visible, frame, row);
    if (area.width == 0) {
        scenery_draw_row(scenery, frame, row);
        return;
    }
    Canvas open = working_canvas(frame, "opened row", area);
    Frame opened = false_walls_opened(visible, frame, row);
    opened.canvas = &open;
    scenery_prepare_row(scenery, &opened, row);
    canvas_copy(&open, frame->canvas, area, rect_corner(area), BLEND_REPLACE);
    scenery_draw_row(scenery, &opened, row);
    scenery_draw_row(scenery, frame, row);

    // Multiplying a white mask gives the picture's colours with the mask's alpha.
    Canvas mask = working_canvas(frame, "opened row's mask", area);
    canvas_fill_all(&mask, &area, 1, 0, BLEND_REPLACE);
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        Rect part = faded_area(it, frame, row);
        if (part.width > 0) {
            canvas_fill_all(&mask, &part, 1, colour_faded(COLOUR_WHITE, CLEARNESS * it->look.fade),
                            BLEND_REPLACE);
        }
    }
    canvas_copy(&mask, &open, area, rect_corner(area), BLEND_MULTIPLY);
    canvas_copy(frame->canvas, &mask, area, rect_corner(area), BLEND_ALPHA);
}
