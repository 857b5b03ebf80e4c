#include "spike_draw.h"

#include "view/common/row_cues.h"
#include "view/common/terrain_cover.h"

// One row's spikes, drawn plainly or else as they show through a nearer row.
typedef struct {
    const Frame *frame;
    Row row;
    const VisibleThings *visible; // NULL to draw them plainly
    Row hidden_by;
    const Sprite *standing, *hanging;
    Ink ink;
} SpikePass;

// Returns the part that it drew.
static Rect sprite_draw_in_cell(const SpikePass *pass, Vec points_to, Rect place) {
    const Frame *frame = pass->frame;
    bool stands = points_to.y > 0;
    const Sprite *sprite = stands ? pass->standing : pass->hanging;
    if (!sprite) {
        return (Rect){0};
    }
    Ink ink = pass->ink;
    if (stands) {
        place = sprite_place(sprite, (Point){place.x + TILE / 2, place.y + TILE}, vec(1, 1), false);
    } else {
        ink.flips = points_to.y < 0 ? FLIP_Y : FLIP_DIAGONAL | (points_to.x > 0 ? FLIP_X : 0);
        // The ceiling or wall that holds them would hide their roots, so they move out from behind
        // it.
        place.y += points_to.y < 0 ? ROW_RISE / 2 : 0;
        place.x += points_to.x > 0 ? ROW_SHIFT / 2 : 0;
    }
    Rect shown = !pass->visible
                     ? place
                     : rect_union(terrain_cover(frame, pass->hidden_by, place),
                                  solids_cover(pass->visible, pass->hidden_by, place, false));
    if (shown.width > 0) {
        Canvas within = canvas_clipped(frame->canvas, shown);
        sprite_paint(&within, sprite, sprite_frame(sprite, frame->seconds), place, ink);
    }
    return shown;
}

static bool is_badge_cell(const Terrain *terrain, Row row, int x, int y) {
    enum { SPACING = 8 };
    bool starts_bed = terrain_cell(terrain, row, x - 1, y)->kind != CELL_SPIKES;
    return terrain_cell(terrain, row, x, y - 1)->kind != CELL_SPIKES &&
           (starts_bed || x % SPACING == 0);
}

// Spikes hide much of the floor that they stand on, so the floor beside them helps to tell their
// row.
static bool has_floor_beside(const Terrain *terrain, Row row, int x, int y) {
    return (row > ROW_BACK && cell_is_solid(terrain_cell(terrain, row - 1, x, y - 1))) ||
           (row < ROW_FRONT && cell_is_solid(terrain_cell(terrain, row + 1, x, y - 1)));
}

static void cell_draw(const SpikePass *pass, const Terrain *terrain, Point cell, Rect place) {
    Rect shown = sprite_draw_in_cell(
        pass, terrain_cell(terrain, pass->row, cell.x, cell.y)->points_to, place);
    Point centre = {place.x + TILE / 2, place.y + TILE / 2};
    bool wants_badge = pass->visible ? rect_holds(shown, centre.x, centre.y)
                                     : !has_floor_beside(terrain, pass->row, cell.x, cell.y);
    if (wants_badge && is_badge_cell(terrain, pass->row, cell.x, cell.y)) {
        badge_draw(pass->frame, pass->row, (Point){centre.x + ROW_SHIFT / 2, centre.y + TILE + 2});
    }
}

static void stage_draw(const SpikePass *pass, const StageArt *art, Point origin) {
    const Terrain *terrain = &art->stage->terrain;
    Rect area = rect_from(rect_grown(pass->frame->canvas->clip, TILE), origin);
    Rect cells = rect_shared(cells_under(area), (Rect){0, 0, terrain->width, terrain->height});
    for (int x = cells.x; x < cells.x + cells.width; x++) {
        const SpikedColumn *column = &art->spiked_rows[x];
        int top = least(column->top[pass->row], cells.y + cells.height);
        for (int y = most(column->bottom[pass->row], cells.y); y < top; y++) {
            if (terrain_cell(terrain, pass->row, x, y)->kind == CELL_SPIKES &&
                !art_own_tile(art, pass->row, x, y)) {
                cell_draw(pass, terrain, (Point){x, y}, rect_moved(cell_rect(x, y), origin));
            }
        }
    }
}

static void pass_draw(SpikePass pass) {
    pass.standing = assets_sprite(pass.frame->assets, "spikes");
    pass.hanging = assets_sprite(pass.frame->assets, "spikes.hanging");
    pass.ink =
        pass.visible ? hidden_thing_ink(pass.frame, pass.row) : thing_ink(pass.frame, pass.row);
    for (int i = 0; i < pass.frame->scene->count; i++) {
        stage_draw(&pass, pass.frame->arts[i], frame_middle_origin(pass.frame, i, pass.row));
    }
    FOR_MOVING_PLANES(moving, pass.frame, pass.row) {
        Point front = frame_moving_origin(pass.frame, moving);
        stage_draw(&pass, moving->art, point_sub(front, (Point){ROW_SHIFT / 2, ROW_RISE / 2}));
    }
}

void spikes_draw(const Frame *frame, Row row) {
    pass_draw((SpikePass){frame, row});
}

void spikes_draw_hidden_by(const VisibleThings *visible, const Frame *frame, Row row) {
    for (Row further = ROW_BACK; further < row; further++) {
        pass_draw((SpikePass){frame, further, visible, row});
    }
}
