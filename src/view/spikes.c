#include "spikes.h"

#include "lanes.h"
#include "sprite_ink.h"
#include "things.h"
#include "tiles.h"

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

static bool starts_bed(const Terrain *terrain, Row row, int x, int y) {
    return terrain_cell(terrain, row, x - 1, y)->kind != CELL_SPIKES &&
           terrain_cell(terrain, row, x, y - 1)->kind != CELL_SPIKES;
}

static void badge_draw_if_hidden(const Frame *frame, Rect cell, Row row) {
    if (frame_is_covered(frame, (Point){cell.x + TILE / 2, cell.y + TILE / 2})) {
        badge_draw(frame, row, (Point){cell.x + TILE / 2, cell.y + TILE + ROW_RISE / 2});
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
                if (frame->seen_through && starts_bed(terrain, row, x, y)) {
                    badge_draw_if_hidden(frame, place, row);
                }
            }
        }
    }
}

void spikes_draw(const Frame *frame, Row row) {
    for (int i = 0; i < frame->scene->count; i++) {
        stage_draw(frame, i, row);
    }
}
