// Traces cells into outlines, since a body catches on the joints between separate boxes.
//
// Every cell's shape gives directed sides. Sides on one straight line are swept in order: opposite
// ones cancel, and what is left merges. Whole numbers keep "on one line" exact.
#include "outline.h"

#include "rowhopper/base/memory.h"

#include <assert.h>
#include <stdlib.h>

enum { STEPS_PER_TILE = POLYGON_STEPS_PER_TILE, MAX_ENDPOINTS = 8 * TERRAIN_MAX_PIECES };

typedef struct {
    int x, y;
} GridPoint;

// Where a side begins or ends along its line.
typedef struct {
    int64_t line_offset;
    int line_direction; // one-ways have their own, so that they never cancel a solid
    GridPoint at;
    int8_t change; // 1 where it begins, -1 where it ends
    bool backward;
    uint8_t kind;
} Endpoint;

typedef struct {
    Endpoint *items;
    int count;
} Endpoints;

static int greatest_divisor(int a, int b) {
    return b == 0 ? a : greatest_divisor(b, a % b);
}

static void add_side(Endpoints *ends, GridPoint from, GridPoint to, CellKind kind) {
    int dx = to.x - from.x, dy = to.y - from.y;
    bool faces_up = dx < 0 && abs(dy) < -2 * dx;
    if ((dx == 0 && dy == 0) || (kind == CELL_ONE_WAY && !faces_up)) {
        return;
    }
    bool backward = dx < 0 || (dx == 0 && dy < 0);
    int divisor = greatest_divisor(abs(dx), abs(dy)) * (backward ? -1 : 1);
    dx /= divisor;
    dy /= divisor;
    Endpoint endpoint = {
        .line_offset = (int64_t)dx * from.y - (int64_t)dy * from.x,
        .line_direction = (dx * 4 * STEPS_PER_TILE + dy) * 2 + (kind == CELL_ONE_WAY),
        .backward = backward,
        .kind = (uint8_t)kind,
    };
    for (int end = 0; end < 2; end++) {
        endpoint.at = end == backward ? from : to;
        endpoint.change = (int8_t)(end ? -1 : 1);
        *APPEND(ends->items, ends->count) = endpoint;
    }
}

static GridPoint point_in_cell(int x, int y, Vec within) {
    return (GridPoint){x * STEPS_PER_TILE + (int)lround(within.x * STEPS_PER_TILE),
                       y * STEPS_PER_TILE + (int)lround(within.y * STEPS_PER_TILE)};
}

static bool is_block(const CellForm *form) {
    return (form->kind == CELL_SOLID || form->kind == CELL_SLICK) && form->polygon_count == 0;
}

static const Vec CORNERS[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}};
static const GridPoint OUTWARD[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

// The kind of a whole cell's side, or CELL_EMPTY if another block hides it.
static CellKind bare_side(const Terrain *terrain, Row row, int x, int y, int side) {
    const CellForm *form = terrain_cell(terrain, row, x, y);
    if (form->kind == CELL_SPIKES || form->polygon_count > 0) {
        return CELL_EMPTY;
    }
    const CellForm *beyond = terrain_cell(terrain, row, x + OUTWARD[side].x, y + OUTWARD[side].y);
    return is_block(form) && is_block(beyond) ? CELL_EMPTY : form->kind;
}

// A run of like sides is added once, from its first cell, so that large levels need few endpoints.
static void add_whole_cell(Endpoints *ends, const Terrain *terrain, Row row, int x, int y) {
    for (int side = 0; side < 4; side++) {
        GridPoint along = OUTWARD[(side + 1) % 4], last = {x, y};
        CellKind kind = bare_side(terrain, row, x, y, side);
        if (kind == CELL_EMPTY || bare_side(terrain, row, x - along.x, y - along.y, side) == kind) {
            continue;
        }
        while (bare_side(terrain, row, last.x + along.x, last.y + along.y, side) == kind) {
            last = (GridPoint){last.x + along.x, last.y + along.y};
        }
        add_side(ends, point_in_cell(x, y, CORNERS[side]),
                 point_in_cell(last.x, last.y, CORNERS[side + 1]), kind);
    }
}

static void add_shaped_cell(Endpoints *ends, const CellForm *form, int x, int y) {
    for (int i = 0; i < form->side_count && ends->count <= MAX_ENDPOINTS; i++) {
        add_side(ends, point_in_cell(x, y, form->sides[i].from),
                 point_in_cell(x, y, form->sides[i].to), form->kind);
    }
}

static bool add_row(Endpoints *ends, Terrain *terrain, Row row) {
    int apron = terrain->open_ends ? TERRAIN_APRON : 0;
    for (int y = 0; y < terrain->height; y++) {
        for (int x = -apron; x < terrain->width + apron; x++) {
            const CellForm *form = terrain_cell(terrain, row, x, y);
            if (form->kind == CELL_EMPTY) {
                continue;
            }
            if (form->kind == CELL_SPIKES) {
                terrain_add_spikes(terrain, row, x, y);
            } else if (form->polygon_count > 0) {
                add_shaped_cell(ends, form, x, y);
            } else {
                add_whole_cell(ends, terrain, row, x, y);
            }
            if (ends->count > MAX_ENDPOINTS || terrain->spike_count > TERRAIN_MAX_PIECES) {
                return false;
            }
        }
    }
    return true;
}

static int compare_endpoints(const void *first, const void *second) {
    const Endpoint *a = first, *b = second;
    int order = COMPARE(a->line_direction, b->line_direction);
    order = order ? order : COMPARE(a->line_offset, b->line_offset);
    order = order ? order : COMPARE(a->at.x, b->at.x);
    return order ? order : COMPARE(a->at.y, b->at.y);
}

// What is left uncovered at a place on a line: 0, or a CellKind that is negative when backward.
static int uncovered(int cover[2][CELL_SPIKES]) {
    int total[2] = {0};
    for (int kind = CELL_SOLID; kind < CELL_SPIKES; kind++) {
        total[0] += cover[0][kind];
        total[1] += cover[1][kind];
    }
    int backward = total[1] > total[0];
    for (int kind = CELL_SOLID; total[0] != total[1] && kind < CELL_SPIKES; kind++) {
        if (cover[backward][kind] > 0) {
            return backward ? -kind : kind;
        }
    }
    return 0;
}

static Vec tiles_of(GridPoint point) {
    return vec((double)point.x / STEPS_PER_TILE, (double)point.y / STEPS_PER_TILE);
}

static void merge_sides(const Endpoints *ends, Terrain *terrain, Row row) {
    int cover[2][CELL_SPIKES] = {{0}};
    int open = 0;
    Vec start = {0};
    for (int i = 0; i < ends->count && terrain->edge_count <= TERRAIN_MAX_PIECES; i++) {
        const Endpoint *endpoint = &ends->items[i];
        cover[endpoint->backward][endpoint->kind] += endpoint->change;
        bool more_here = i + 1 < ends->count && compare_endpoints(endpoint, endpoint + 1) == 0;
        if (more_here || uncovered(cover) == open) {
            continue;
        }
        Vec here = tiles_of(endpoint->at);
        if (open != 0) {
            Vec a = open > 0 ? start : here, b = open > 0 ? here : start;
            *APPEND(terrain->edges, terrain->edge_count) =
                (Edge){a, b, .before = a, .after = b, .row = row, .kind = (CellKind)abs(open)};
        }
        open = uncovered(cover);
        start = here;
    }
}

static void group_edges(Terrain *terrain) {
    terrain->edge_groups =
        memory_new((size_t)terrain->edge_count / TERRAIN_GROUP_EDGES + 1, sizeof(Box));
    for (int i = 0; i < terrain->edge_count; i++) {
        Box *group = &terrain->edge_groups[i / TERRAIN_GROUP_EDGES];
        Box own = box_spanning(terrain->edges[i].a, terrain->edges[i].b);
        *group = i % TERRAIN_GROUP_EDGES ? box_union(*group, own) : own;
    }
}

bool terrain_trace(Terrain *terrain) {
    assert(terrain->edge_count == 0 && "trace a Terrain only once");
    bool fits = true;
    for (int row = 0; row < ROW_COUNT && fits; row++) {
        Endpoints ends = {0};
        int first = terrain->edge_count;
        fits = add_row(&ends, terrain, (Row)row);
        if (fits && ends.items) {
            qsort(ends.items, (size_t)ends.count, sizeof(Endpoint), compare_endpoints);
            merge_sides(&ends, terrain, (Row)row);
        }
        free(ends.items);
        fits = fits && terrain->edge_count + terrain->spike_count <= TERRAIN_MAX_PIECES;
        if (fits && terrain->edge_count > first) {
            edges_link(terrain->edges + first, terrain->edge_count - first);
        }
    }
    group_edges(terrain);
    return fits;
}
