#include "ground_probe.h"

enum { WIDEST_PIT = 8 };

// Feet rest a little inside the ground, and more so on a slope.
static const double SINK = 0.3;

double cell_surface(const CellForm *cell, double across) {
    if (cell->kind == CELL_EMPTY || cell->kind == CELL_SPIKES) {
        return -1;
    }
    double highest = cell->polygon_count == 0 ? 1 : -1;
    for (int i = 0; i < cell->polygon_count; i++) {
        const Polygon *polygon = &cell->polygons[i];
        for (int j = 0; j < polygon->count; j++) {
            Vec a = polygon->points[j], b = polygon->points[(j + 1) % polygon->count];
            if ((a.x <= across) != (b.x <= across)) {
                highest = greater(highest, lerp(a.y, b.y, (across - a.x) / (b.x - a.x)));
            }
        }
    }
    return highest;
}

bool ground_below(const Terrain *terrain, Row row, Vec point, int reach, double *height) {
    int x = (int)floor(point.x), first = (int)floor(point.y + SINK);
    for (int y = first; y >= first - reach; y--) {
        const CellForm *cell = terrain_cell(terrain, row, x, y);
        double surface = cell_surface(cell, point.x - x);
        if (surface >= 0 && y + surface <= point.y + SINK) {
            *height = y + surface;
            return true;
        }
        if (surface >= 0 && cell->kind != CELL_ONE_WAY) {
            return false; // the point is inside a wall
        }
    }
    return false;
}

bool ground_beside(const Terrain *terrain, Row row, Vec point, int reach, double *height) {
    for (int away = 1; away <= WIDEST_PIT; away++) {
        if (ground_below(terrain, row, vec(point.x - away, point.y), reach, height) ||
            ground_below(terrain, row, vec(point.x + away, point.y), reach, height)) {
            return true;
        }
    }
    return false;
}

bool ground_is_obscured(const Terrain *terrain, Row row, Vec point) {
    int y = (int)floor(point.y + 0.5);
    for (int ahead = 1; (int)row + ahead < ROW_COUNT; ahead++) {
        int x = (int)floor(point.x - (ahead - 1) / 2.0);
        CellKind kind = terrain_cell(terrain, row + ahead, x, y + ahead - 1)->kind;
        if (kind == CELL_SOLID || kind == CELL_SLICK) {
            return true;
        }
    }
    return terrain_cell(terrain, row, (int)floor(point.x), y)->kind == CELL_SPIKES;
}
