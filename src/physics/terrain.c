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

// Keeps the part of the polygon where dot(point, outward) <= limit.
static Polygon clipped(Polygon whole, Vec outward, double limit) {
    Polygon part = {0};
    for (int i = 0; i < whole.count; i++) {
        Vec from = whole.points[i], to = whole.points[(i + 1) % whole.count];
        double from_out = vec_dot(from, outward) - limit, to_out = vec_dot(to, outward) - limit;
        if (from_out <= 0) {
            *APPEND(part.points, part.count) = from;
        }
        if (from_out * to_out < 0) {
            *APPEND(part.points, part.count) = vec_lerp(from, to, from_out / (from_out - to_out));
        }
    }
    return part;
}

static Polygon clipped_to_cell(Polygon polygon) {
    static const Vec SIDES[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    for (int i = 0; i < COUNT_OF(SIDES); i++) {
        Polygon part = clipped(polygon, SIDES[i], i < 2 ? 1 : 0);
        if (i > 0) {
            free(polygon.points);
        }
        polygon = part;
    }
    return polygon;
}

static void wind_anticlockwise(Polygon polygon) {
    double twice_area = 0;
    for (int i = 0; i < polygon.count; i++) {
        twice_area += vec_cross(polygon.points[i], polygon.points[(i + 1) % polygon.count]);
    }
    for (int i = 0, j = polygon.count - 1; twice_area < 0 && i < j; i++, j--) {
        Vec swapped = polygon.points[i];
        polygon.points[i] = polygon.points[j];
        polygon.points[j] = swapped;
    }
}

int terrain_add_form(Terrain *terrain, const CellForm *form) {
    if (terrain->form_count >= TERRAIN_MAX_FORMS) {
        return -1;
    }
    CellForm copy = *form;
    copy.polygons = memory_new((size_t)form->polygon_count, sizeof(Polygon));
    for (int i = 0; i < form->polygon_count; i++) {
        copy.polygons[i] = clipped_to_cell(form->polygons[i]);
        wind_anticlockwise(copy.polygons[i]);
    }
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
        for (int j = 0; j < terrain->forms[i].polygon_count; j++) {
            free(terrain->forms[i].polygons[j].points);
        }
        free(terrain->forms[i].polygons);
    }
    free(terrain->forms);
    free(terrain->edges);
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

static bool polygon_holds(Polygon polygon, Vec point) {
    bool inside = false;
    for (int i = 0; i < polygon.count; i++) {
        Vec a = polygon.points[i], b = polygon.points[(i + 1) % polygon.count];
        if ((a.y > point.y) != (b.y > point.y)) {
            inside ^= point.x < lerp(a.x, b.x, (point.y - a.y) / (b.y - a.y));
        }
    }
    return inside;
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
