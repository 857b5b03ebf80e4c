// Every NavState that the model can get to from the start, and the distances between them.
#pragma once

#include "nav_model.h"
#include "solver/containers/id_table.h"

typedef struct {
    unsigned other : 31; // the vertex that it leads to; once the graph is complete, comes from
    bool onto_crate : 1;
    float cost;
    DoorSet doors;
} NavEdge;

typedef struct {
    NavState state;
    int first_edge, edge_count; // out of it; once the graph is complete, into it
} NavVertex;

typedef struct {
    IdTable ids; // by nav_state_key
    NavVertex *vertices;
    int count;
    int expanded_count; // the vertices whose outgoing edges are known
    NavEdge *edges;
    int edge_count;
} NavGraph;

NavGraph nav_graph_new(NavState start);
// Adds a batch of vertices, and returns false once the graph is complete. On a huge level it covers
// only the part nearest the start.
bool nav_graph_grow(NavGraph *graph, const NavModel *model);
void nav_graph_free(NavGraph *graph);

typedef struct {
    Box box;
    unsigned rows; // bit N is Row N
} NavTarget;

// The cheapest path from one vertex to a target.
typedef struct {
    float cost; // INFINITY if there is none
    DoorSet doors;
    int crate_vertex; // the first vertex at which the hero stands on a crate, or 0
} NavPath;

// Returns each vertex's path to the nearest target, through none of the `locked` doors. The caller
// frees the array.
NavPath *nav_graph_paths(const NavGraph *graph, const NavTarget *targets, int target_count,
                         DoorSet locked);
