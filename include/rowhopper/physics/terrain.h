// The cells of the three rows, and the outlines traced round them.
// Cell (x, y) covers x to x + 1 and y to y + 1, from the level's bottom-left corner.
#pragma once

#include "rowhopper/base/row.h"
#include "rowhopper/physics/polygon.h"

#include <stdint.h>

enum {
    TERRAIN_MAX_FORMS = 65535,
    TERRAIN_MAX_PIECES = 250000, // outline edges and runs of spikes
    TERRAIN_APRON = 8,           // how far open ends reach
    TERRAIN_GROUP_EDGES = 16,
};

typedef enum { CELL_EMPTY, CELL_SOLID, CELL_SLICK, CELL_ONE_WAY, CELL_SPIKES } CellKind;

// A one-way holds a body only where the y of its normal is at least this, which is up to 60°.
static const double ONE_WAY_LEAST_UPNESS = 0.5;

// What a cell holds. Many cells share one.
typedef struct {
    CellKind kind;
    Polygon *polygons; // none means the whole cell
    int polygon_count;
    Vec points_to;      // spikes only: 0,1 on a floor, 0,-1 on a ceiling, 1,0 or -1,0 on a wall
    PolygonSide *sides; // of the polygons, to be traced; terrain_add_form finds them
    int side_count;
} CellForm;

// A straight piece of outline. Going from a to b, the solid is on the left.
typedef struct {
    Vec a, b;
    Vec before, after; // the far ends of its neighbours
    Row row;
    CellKind kind; // solid, slick or one-way; a one-way has only its upward edges
} Edge;

typedef struct {
    Box box;
    Row row;
    int form; // whose polygons hurt, within the box; 0 if all of the box does
} SpikeRun;

typedef struct {
    int width, height;
    bool open_ends; // the first and last columns carry on, in place of the walls at the edges
    uint16_t *cells[ROW_COUNT];
    CellForm *forms; // forms[0] is the empty cell
    int form_count;
    Edge *edges; // the walls at the level's edges are not among them
    int edge_count;
    Box *edge_groups; // the bounds of each TERRAIN_GROUP_EDGES edges in turn
    SpikeRun *spikes;
    int spike_count;
} Terrain;

// To build one: init, add forms, set cells, trace.
void terrain_init(Terrain *terrain, int width, int height);
// Copies the form, taking its polygons as polygons_add_drawn does. Returns its number, or -1 past
// the limit.
int terrain_add_form(Terrain *terrain, const CellForm *form);
void terrain_set(Terrain *terrain, Row row, int x, int y, int form);
// False if there would be more than TERRAIN_MAX_PIECES.
bool terrain_trace(Terrain *terrain);
void terrain_free(Terrain *terrain);

// Outside the level, the empty form.
const CellForm *terrain_cell(const Terrain *terrain, Row row, int x, int y);
// CELL_SOLID or CELL_SLICK if the point is inside one's shape, else CELL_EMPTY.
CellKind terrain_solid_at(const Terrain *terrain, Row row, Vec point);
// Whether any spikes hurt within the box.
bool terrain_spikes_meet(const Terrain *terrain, Row row, Box box);

// Points out of the solid.
Vec edge_normal(const Edge *edge);
