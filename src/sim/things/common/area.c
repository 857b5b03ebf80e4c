#include "area.h"

static bool is_solid(const CellForm *cell) {
    return cell->kind == CELL_SOLID || cell->kind == CELL_SLICK;
}

static bool has_floor_in(const Terrain *terrain, Row row, int x, int y, Box box) {
    const CellForm *cell = terrain_cell(terrain, row, x, y);
    bool is_covered = terrain_solid_at(terrain, row, vec(x + 0.5, y + 1.01)) != CELL_EMPTY;
    bool top_is_inside = cell->polygon_count > 0 || y + 1 <= box.top;
    return (is_solid(cell) || cell->kind == CELL_ONE_WAY) && !is_covered && top_is_inside;
}

CellCounts cells_in_box(const Terrain *terrain, Row row, Box box) {
    CellCounts counts = {0};
    for (int y = (int)floor(box.bottom); y < box.top; y++) {
        for (int x = (int)floor(box.left); x < box.right; x++) {
            const CellForm *cell = terrain_cell(terrain, row, x, y);
            counts.solid += is_solid(cell) && box_covers_cell(box, x, y);
            counts.open += !is_solid(cell) || cell->polygon_count > 0;
            counts.floors += has_floor_in(terrain, row, x, y, box);
        }
    }
    return counts;
}
