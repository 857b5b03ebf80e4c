// Where cells of spikes hurt.
#include "outline.h"

#include "rowhopper/base/memory.h"

#include <assert.h>

static const double HALF_LENGTH = 0.4, HALF_HEIGHT = 0.25;

// Spikes with no shape hurt in the half of the cell that they grow from, and not at its very ends.
static Box plain_box(Vec points_to, int x, int y) {
    bool upright = points_to.x == 0;
    Vec tips = upright && points_to.y == 0 ? vec(0, 1) : points_to;
    Vec centre = vec_sub(vec(x + 0.5, y + 0.5), vec_scale(tips, 0.5 - HALF_HEIGHT));
    return box_grown(box_spanning(centre, centre), upright ? HALF_LENGTH : HALF_HEIGHT,
                     upright ? HALF_HEIGHT : HALF_LENGTH);
}

static Box shaped_box(const CellForm *form, int x, int y) {
    Box box = polygon_bounds(form->polygons[0]);
    for (int i = 1; i < form->polygon_count; i++) {
        box = box_union(box, polygon_bounds(form->polygons[i]));
    }
    return box_moved(box, vec(x, y));
}

static bool joins_left(const Terrain *terrain, Row row, int x, int y) {
    const CellForm *form = terrain_cell(terrain, row, x, y);
    const CellForm *left = terrain_cell(terrain, row, x - 1, y);
    if (left->kind != CELL_SPIKES || form->polygon_count > 0 || left->polygon_count > 0) {
        return left == form;
    }
    return form->points_to.x == 0 && left->points_to.x == 0 &&
           (form->points_to.y < 0) == (left->points_to.y < 0);
}

void terrain_add_spikes(Terrain *terrain, Row row, int x, int y) {
    const CellForm *form = terrain_cell(terrain, row, x, y);
    bool shaped = form->polygon_count > 0;
    Box box = shaped ? shaped_box(form, x, y) : plain_box(form->points_to, x, y);
    if (joins_left(terrain, row, x, y)) {
        assert(terrain->spike_count > 0 && "cells are added from left to right");
        terrain->spikes[terrain->spike_count - 1].box.right = box.right;
    } else {
        *APPEND(terrain->spikes, terrain->spike_count) =
            (SpikeRun){box, row, shaped ? (int)(form - terrain->forms) : 0};
    }
}

static bool cell_hurts(const Terrain *terrain, Row row, int x, int y, Box box) {
    const CellForm *form = terrain_cell(terrain, row, x, y);
    if (form->kind != CELL_SPIKES) {
        return false;
    }
    for (int i = 0; i < form->polygon_count; i++) {
        if (polygon_meets_box(form->polygons[i], box_moved(box, vec(-x, -y)))) {
            return true;
        }
    }
    Box plain = plain_box(form->points_to, x, y);
    plain.left -= joins_left(terrain, row, x, y) ? 1 - 2 * HALF_LENGTH : 0;
    return form->polygon_count == 0 && box_overlaps(plain, box);
}

bool terrain_spikes_meet(const Terrain *terrain, Row row, Box box) {
    for (int y = (int)floor(box.bottom); y <= (int)floor(box.top); y++) {
        // The next cell holds the join between two cells of a run.
        for (int x = (int)floor(box.left); x <= (int)floor(box.right) + 1; x++) {
            if (cell_hurts(terrain, row, x, y, box)) {
                return true;
            }
        }
    }
    return false;
}
