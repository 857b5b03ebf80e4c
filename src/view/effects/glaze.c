#include "glaze.h"

#include "rowhopper/base/hash.h"
#include "view/common/ground_probe.h"

#include <stdio.h>

// The floor shows through, since its colour tells the rows apart.
static const double OPACITY = 0.8;

// The glaze of one cell, whose picture also covers the top face and the cell below.
typedef struct {
    const Image *top, *edge;
    int8_t heights[TILE]; // of the floor in each column, in pixels; negative where it is bare
    bool has_wall_at_left;
} GlazedCell;

static Colour glaze_pixel(const void *context, int x, int y) {
    const GlazedCell *cell = context;
    int column = x - ROW_SHIFT, up = TILE + ROW_RISE - 1 - y;
    if (column >= 0 && cell->heights[column] >= 0 && cell->heights[column] > up) {
        int down = cell->heights[column] - 1 - up;
        return down < cell->edge->height ? image_pixel(cell->edge, column % cell->edge->width, down)
                                         : 0;
    }
    for (int back = 0; back < ROW_RISE && !(column < 0 && cell->has_wall_at_left); back++) {
        int front = column + (back + 1) / 2;
        // Two lines are tried, so that a slope leaves no gaps.
        bool is_on_floor = front >= 0 && front < TILE && cell->heights[front] >= 0;
        int above = is_on_floor ? up - cell->heights[front] - back : -1;
        if (above == 0 || (above == 1 && back < ROW_RISE - 1)) {
            Colour pixel = image_pixel(cell->top, front % cell->top->width,
                                       most(ROW_RISE - 1 - back - above, 0) % cell->top->height);
            return colour_faded(pixel, OPACITY);
        }
    }
    return 0;
}

// False if there is no floor in the cell that is also in the box.
static bool find_floor(GlazedCell *cell, const StageArt *art, Row row, Point at, Box box) {
    const Terrain *terrain = &art->stage->terrain, *painted = stage_painted_terrain(art->stage);
    const CellForm *form = terrain_cell(terrain, row, at.x, at.y);
    bool has_floor = false;
    for (int column = 0; column < TILE; column++) {
        double across = (column + 0.5) / TILE, height = cell_surface(form, across);
        Vec point = vec(at.x + across, at.y + height);
        bool is_glazed = height >= 0 && box_overlaps(box, box_spanning(point, point)) &&
                         terrain_solid_at(painted, row, vec(point.x, point.y + 0.01)) == CELL_EMPTY;
        cell->heights[column] = (int8_t)(is_glazed ? nearest_pixel(height * TILE) : -1);
        has_floor |= is_glazed;
    }
    cell->has_wall_at_left = cell_is_block(art_cell(art, row, at.x - 1, at.y + 1));
    return has_floor;
}

static const Image *art_of(const Frame *frame, const ThingKind *kind, const char *part) {
    char name[96];
    snprintf(name, sizeof name, "thing.%s.%s", kind->name, part);
    const Sprite *sprite = assets_sprite(frame->assets, name);
    return sprite ? sprite->image : NULL;
}

static void glaze_thing(const VisibleThing *thing, const Frame *frame) {
    const Stage *stage = frame->arts[thing->placed]->stage;
    const Thing *ice = &stage->things[thing->look.thing];
    const MovingPlane *moving = frame_carrier(frame, thing->placed, thing->look.thing);
    const StageArt *art = moving ? moving->art : frame->arts[thing->placed];
    Box box = site_box(stage_site(stage, ice->row, ice->at), glazed_box(ice));
    Point origin = moving ? frame_moving_origin(frame, moving)
                          : frame_plane_origin(frame, thing->placed, thing->row);
    Rect seen = rect_grown(cells_under(rect_from(frame->canvas->clip, origin)), 1);
    GlazedCell cell = {art_of(frame, thing->look.kind, "idle"),
                       art_of(frame, thing->look.kind, "edge")};
    Ink ink = {.multiplier = frame->style->lighting.rows[thing->row]};
    int left = most(seen.x, (int)floor(box.left)), bottom = most(seen.y, (int)floor(box.bottom));
    for (int y = bottom; cell.top && cell.edge && y < lesser(box.top, seen.y + seen.height); y++) {
        for (int x = left; x < lesser(box.right, seen.x + seen.width); x++) {
            if (!find_floor(&cell, art, thing->row, (Point){x, y}, box)) {
                continue;
            }
            CacheKey key = cache_key_with(cache_key_with(cell.top->key, cell.edge->key),
                                          hash_bytes(cell.has_wall_at_left, cell.heights, TILE));
            Rect place = slab_bounds(rect_moved(cell_rect(x, y), origin));
            place.height += TILE;
            pattern_draw(frame->canvas, (Pattern){key, glaze_pixel, &cell}, place, ink);
        }
    }
}

void glaze_draw(const VisibleThings *visible, const Frame *frame, Row row) {
    for (const VisibleThing *it = visible->items; it < visible->items + visible->count; it++) {
        if (it->row == row && kind_has(it->look.kind, TRAIT_GLAZES)) {
            glaze_thing(it, frame);
        }
    }
}
