#include "terrain_cover.h"

#include "ground_probe.h"

enum { SLOPE_STEP = 2 }; // pixels

// The cells of a placed stage under an area of the canvas. Only the ends of the Scene carry on.
static Rect stage_cells(const Frame *frame, int placed, Point origin, Rect area) {
    Rect cells = cells_under(rect_from(area, origin));
    int left = placed == 0 ? cells.x : 0;
    int right = placed + 1 == frame->scene->count ? cells.x + cells.width
                                                  : frame->arts[placed]->stage->terrain.width;
    return rect_shared(cells, (Rect){left, cells.y, right - left, cells.height});
}

typedef struct {
    Rect area;
    RectVisitor *visit;
    void *context;
} FaceWalk;

static void offer(const FaceWalk *walk, Rect rect) {
    rect = rect_shared(rect, walk->area);
    if (rect.width > 0) {
        walk->visit(walk->context, rect);
    }
}

static void offer_slope(const FaceWalk *walk, const CellForm *cell, Rect place) {
    for (int x = 0; x < TILE; x += SLOPE_STEP) {
        int height = nearest_pixel(TILE * cell_surface(cell, (x + SLOPE_STEP / 2.0) / TILE));
        offer(walk, (Rect){place.x + x, place.y + TILE - height, SLOPE_STEP, height});
    }
}

static void walk_cells(const FaceWalk *walk, const StageArt *art, Row row, Point origin,
                       Rect cells) {
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        Rect run = {0};
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const CellForm *cell = art_cell(art, row, x, y);
            Rect place = rect_moved(cell_rect(x, y), origin);
            if (cell_is_block(cell)) {
                run = rect_union(run, place);
                continue;
            }
            offer(walk, run);
            run = (Rect){0};
            if (cell_is_solid(cell)) {
                offer_slope(walk, cell, place);
            }
        }
        offer(walk, run);
    }
}

static Rect moving_cells(const MovingPlane *moving, Point origin, Rect area) {
    const Terrain *tiles = &moving->art->stage->terrain;
    return rect_shared(cells_under(rect_from(area, origin)),
                       (Rect){0, 0, tiles->width, tiles->height});
}

void front_face_visit(const Frame *frame, Row row, Rect area, RectVisitor *visit, void *context) {
    FaceWalk walk = {area, visit, context};
    for (int placed = 0; placed < frame->scene->count; placed++) {
        Point origin = frame_plane_origin(frame, placed, row);
        walk_cells(&walk, frame->arts[placed], row, origin,
                   stage_cells(frame, placed, origin, area));
    }
    FOR_MOVING_PLANES(moving, frame, row) {
        Point origin = frame_moving_origin(frame, moving);
        walk_cells(&walk, moving->art, row, origin, moving_cells(moving, origin, area));
    }
}

static Rect cells_cover(const StageArt *art, Row row, Point origin, Rect cells) {
    Rect cover = {0};
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            CellKind kind = art_cell(art, row, x, y)->kind;
            if (kind != CELL_EMPTY && kind != CELL_SPIKES) {
                cover = rect_union(cover, slab_bounds(rect_moved(cell_rect(x, y), origin)));
            }
        }
    }
    return cover;
}

Rect terrain_cover(const Frame *frame, Row row, Rect area) {
    Rect cover = {0}, fronts = {area.x, area.y, area.width + ROW_SHIFT, area.height + ROW_RISE};
    for (int placed = 0; placed < frame->scene->count; placed++) {
        Point origin = frame_plane_origin(frame, placed, row);
        cover = rect_union(cover, cells_cover(frame->arts[placed], row, origin,
                                              stage_cells(frame, placed, origin, fronts)));
    }
    FOR_MOVING_PLANES(moving, frame, row) {
        Point origin = frame_moving_origin(frame, moving);
        cover = rect_union(
            cover, cells_cover(moving->art, row, origin, moving_cells(moving, origin, fronts)));
    }
    return rect_shared(cover, area);
}
