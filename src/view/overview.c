#include "rowhopper/view/overview.h"

#include "overview_marks.h"
#include "view/common/row_cues.h"
#include "view_state.h"

// The overview is drawn a pane at a time, so that it needs little more memory than the result.
enum { PANE_SIDE = 512, LEGEND_MARGIN = 8, MAX_LEGEND_SCALE = 4 };

// In the picture's pixels: the level, with all that its rows' depth adds.
static Rect overview_bounds(const StageArt *art) {
    const Terrain *terrain = &art->stage->terrain;
    Point back = point_sub(front_face_origin(art->furthest), (Point){ROW_SHIFT, ROW_RISE});
    Point front = front_face_origin(art->nearest);
    int top = back.y - terrain->height * TILE - (art->background ? 0 : 2 * TILE);
    return (Rect){back.x, top, front.x + terrain->width * TILE - back.x, front.y - top};
}

static int shrinkage(Rect bounds) {
    int by = 1;
    while (most(bounds.width, bounds.height) / by > OVERVIEW_MAX_SIDE ||
           (int64_t)(bounds.width / by) * (bounds.height / by) > OVERVIEW_MAX_AREA) {
        by++;
    }
    return by;
}

static void reach_draw(const Frame *frame, const ReachMap *reach, Row row) {
    Point origin = frame_middle_origin(frame, 0, row);
    Rect cells = cells_under(rect_from(frame->canvas->clip, origin));
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            if (reach_map_has(reach, row, x, y)) {
                Rect cell = rect_moved(cell_rect(x, y), origin);
                canvas_fill(frame->canvas, cell, colour_faded(ROW_COLOURS[row], 0.12));
                // Each row has its own line of the cell, so that all three can be read at once.
                Rect bar = {cell.x + 2, cell.y + TILE - 12 + 4 * (int)row, 4, 3};
                canvas_fill(frame->canvas, bar, ROW_COLOURS[row]);
            }
        }
    }
}

static void overlay_draw(const Frame *frame, const SearchOverlay *overlay) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        reach_draw(frame, overlay->reach, row);
    }
    if (overlay->stopped_short) {
        furthest_draw(frame, (LevelSpot){overlay->furthest, overlay->furthest_row});
    }
}

// `scale` makes up for the shrinking.
static void legend_draw(Canvas *pane, const Assets *assets, int scale) {
    int x = LEGEND_MARGIN * scale;
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        LabelStyle style = {ROW_COLOURS[row], COLOUR_INK, .scale = least(scale, MAX_LEGEND_SCALE)};
        x += label_draw(pane, assets, ROW_NAMES[row], x, LEGEND_MARGIN * scale, style).x +
             LEGEND_MARGIN;
    }
}

// Each pixel of the overview is the mean of a square of the pane.
static void pane_paste(Image *overview, const Canvas *pane, Point at, int by) {
    Image *drawn = canvas_read(pane);
    Rect area =
        rect_shared((Rect){at.x, at.y, pane->width / by, pane->height / by}, image_rect(overview));
    for (int y = 0; y < area.height; y++) {
        Colour *line = image_line(overview, at.y + y) + at.x;
        for (int x = 0; x < area.width; x++) {
            line[x] = by == 1 ? image_pixel(drawn, x, y)
                              : image_mean(drawn, (Rect){x * by, y * by, by, by});
        }
    }
    image_free(drawn);
}

static Image *draw_panes(View *view, const SearchOverlay *overlay, const Assessment *assessment) {
    const Stage *stage = view->arts[0]->stage;
    Tuning tuning = tuning_defaults();
    World start;
    world_init(&start, stage);
    Scene scene = scene_of(stage, &tuning, &start, &start);
    view_cut(view);
    view_settle(view, &scene);
    Rect bounds = overview_bounds(view->arts[0]);
    int by = shrinkage(bounds), step = PANE_SIDE / by;
    Image *overview = image_new(most(bounds.width / by, 1), most(bounds.height / by, 1));
    Canvas pane = canvas_new(step * by, step * by);
    for (Point at = {0}; at.y < overview->height; at.y += step) {
        for (at.x = 0; at.x < overview->width; at.x += step) {
            Frame frame = view_frame(view, &pane, &scene, 1);
            frame.is_map = true;
            frame.camera = vec(bounds.x + at.x * by, bounds.y + at.y * by);
            frame.sky.corner = (Point){-at.x * by, bounds.height - CANVAS_HEIGHT - at.y * by};
            view_compose(view, &frame);
            if (overlay) {
                overlay_draw(&frame, overlay);
            }
            if (overlay && at.x == 0 && at.y == 0) {
                legend_draw(&pane, view->assets, by);
            }
            if (assessment) {
                assessment_draw(&frame, assessment);
                assessment_legend_draw(&frame, (Point){-at.x * by, -at.y * by}, assessment);
            }
            pane_paste(overview, &pane, at, by);
        }
    }
    canvas_free(&pane);
    return overview;
}

Image *overview_draw(View *view, const SearchOverlay *overlay) {
    return draw_panes(view, overlay, NULL);
}

Image *overview_draw_assessment(View *view, const Assessment *assessment) {
    return draw_panes(view, NULL, assessment);
}
