#include "rowhopper/physics/terrain.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdlib.h>

void terrain_init(Terrain *terrain, int width, int height) {
    assert(width > 0 && height > 0);
    *terrain = (Terrain){.width = width, .height = height};
    for (int row = 0; row < ROW_COUNT; row++) {
        terrain->cells[row] = memory_new((size_t)width * (size_t)height, sizeof(uint16_t));
    }
    APPEND(terrain->forms, terrain->form_count)->kind = CELL_EMPTY;
}

// Nothing reaches a side that is hidden in a solid, but a hidden top in a one-way would hold him.
static void find_sides(CellForm *form) {
    for (int i = 0; i < form->polygon_count; i++) {
        for (int j = 0; j < form->polygons[i].count; j++) {
            PolygonSide side = polygon_side(form->polygons[i], j);
            if (form->kind != CELL_ONE_WAY) {
                *APPEND(form->sides, form->side_count) = side;
            } else if (side.to.x < side.from.x) {
                polygons_add_bare_sides(&form->sides, &form->side_count, form->polygons,
                                        form->polygon_count, i, j);
            }
        }
    }
}

int terrain_add_form(Terrain *terrain, const CellForm *form) {
    if (terrain->form_count >= TERRAIN_MAX_FORMS) {
        return -1;
    }
    CellForm copy = {form->kind, .points_to = form->points_to};
    for (int i = 0; i < form->polygon_count; i++) {
        polygons_add_drawn(&copy.polygons, &copy.polygon_count, form->polygons[i]);
    }
    find_sides(&copy);
    *APPEND(terrain->forms, terrain->form_count) = copy;
    return terrain->form_count - 1;
}

void terrain_set(Terrain *terrain, Row row, int x, int y, int form) {
    assert(x >= 0 && x < terrain->width && y >= 0 && y < terrain->height);
    assert(form >= 0 && form < terrain->form_count);
    terrain->cells[row][y * terrain->width + x] = (uint16_t)form;
}

void terrain_free(Terrain *terrain) {
    for (int row = 0; row < ROW_COUNT; row++) {
        free(terrain->cells[row]);
    }
    for (int i = 0; i < terrain->form_count; i++) {
        polygons_free(terrain->forms[i].polygons, terrain->forms[i].polygon_count);
        free(terrain->forms[i].sides);
    }
    free(terrain->forms);
    free(terrain->edges);
    free(terrain->edge_groups);
    free(terrain->spikes);
    *terrain = (Terrain){0};
}

const CellForm *terrain_cell(const Terrain *terrain, Row row, int x, int y) {
    if (terrain->open_ends && x >= -TERRAIN_APRON && x < terrain->width + TERRAIN_APRON) {
        x = x < 0 ? 0 : x >= terrain->width ? terrain->width - 1 : x;
    }
    bool inside = x >= 0 && x < terrain->width && y >= 0 && y < terrain->height;
    return &terrain->forms[inside ? terrain->cells[row][y * terrain->width + x] : 0];
}

CellKind terrain_solid_at(const Terrain *terrain, Row row, Vec point) {
    Vec corner = vec(floor(point.x), floor(point.y));
    const CellForm *form = terrain_cell(terrain, row, (int)corner.x, (int)corner.y);
    if (form->kind != CELL_SOLID && form->kind != CELL_SLICK) {
        return CELL_EMPTY;
    }
    bool inside = form->polygon_count == 0;
    for (int i = 0; i < form->polygon_count && !inside; i++) {
        inside = polygon_holds(form->polygons[i], vec_sub(point, corner));
    }
    return inside ? form->kind : CELL_EMPTY;
}
