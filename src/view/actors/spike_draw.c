#include "spike_draw.h"

#include "view/common/row_cues.h"
#include "view/terrain/tile_layers.h"
#include "visible_things.h"

static void cell_draw(const Frame *frame, Vec points_to, Rect cell, Row row) {
    bool stands = points_to.y > 0;
    const Sprite *sprite = assets_sprite(frame->assets, stands ? "spikes" : "spikes.hanging");
    if (!sprite) {
        return;
    }
    Ink ink = thing_ink(frame, row);
    int number = sprite_frame(sprite, frame->seconds);
    if (stands) {
        sprite_paint_at(frame->canvas, sprite, number, (Point){cell.x + TILE / 2, cell.y + TILE},
                        ink);
        return;
    }
    ink.flips = points_to.y < 0 ? FLIP_Y : FLIP_DIAGONAL | (points_to.x > 0 ? FLIP_X : 0);
    // The ceiling or wall that holds them would hide their roots, so they move out from behind it.
    cell.y += points_to.y < 0 ? ROW_RISE / 2 : 0;
    cell.x += points_to.x > 0 ? ROW_SHIFT / 2 : 0;
    sprite_paint(frame->canvas, sprite, number, cell, ink);
}

static bool is_badge_cell(const Terrain *terrain, Row row, int x, int y) {
    enum { SPACING = 8 };
    bool starts_bed = terrain_cell(terrain, row, x - 1, y)->kind != CELL_SPIKES;
    return terrain_cell(terrain, row, x, y - 1)->kind != CELL_SPIKES &&
           (starts_bed || x % SPACING == 0);
}

// Spikes hide the floor that they stand on, so the floor beside them must tell their row.
static bool has_floor_beside(const Terrain *terrain, Row row, int x, int y) {
    return (row > ROW_BACK && cell_is_solid(terrain_cell(terrain, row - 1, x, y - 1))) ||
           (row < ROW_FRONT && cell_is_solid(terrain_cell(terrain, row + 1, x, y - 1)));
}

static void cell_badge_draw(const Frame *frame, const Terrain *terrain, Row row, Point cell,
                            Rect place) {
    Point centre = {place.x + TILE / 2, place.y + TILE / 2};
    bool is_wanted = frame->seen_through ? frame_is_covered(frame, centre)
                                         : !has_floor_beside(terrain, row, cell.x, cell.y);
    if (is_wanted && is_badge_cell(terrain, row, cell.x, cell.y)) {
        badge_draw(frame, row, (Point){centre.x + ROW_SHIFT / 2, centre.y + TILE + 2});
    }
}

static void stage_draw(const Frame *frame, int placed, Row row) {
    const StageArt *art = frame->arts[placed];
    const Terrain *terrain = &art->stage->terrain;
    Point origin =
        point_sub(frame_plane_origin(frame, placed, row), (Point){ROW_SHIFT / 2, ROW_RISE / 2});
    Rect area = rect_moved(rect_grown(frame->canvas->clip, TILE), point_sub((Point){0}, origin));
    Rect cells = rect_shared(cells_under(area), (Rect){0, 0, terrain->width, terrain->height});
    for (int y = cells.y; y < cells.y + cells.height; y++) {
        for (int x = cells.x; x < cells.x + cells.width; x++) {
            const CellForm *cell = terrain_cell(terrain, row, x, y);
            if (cell->kind == CELL_SPIKES && !art_own_tile(art, row, x, y)) {
                Rect place = rect_moved(cell_rect(x, y), origin);
                cell_draw(frame, cell->points_to, place, row);
                cell_badge_draw(frame, terrain, row, (Point){x, y}, place);
            }
        }
    }
}

void spikes_draw(const Frame *frame, Row row) {
    for (int i = 0; i < frame->scene->count; i++) {
        stage_draw(frame, i, row);
    }
}
