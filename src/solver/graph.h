// Every Spot that the model can get to from the start, and the distances between them.
#pragma once

#include "model.h"
#include "table.h"

typedef struct {
    int from;
    int next; // another link into the same spot, or NO_ID
    float cost;
    Doors doors;
    bool onto_crate;
} Link;

typedef struct {
    Spot spot;
    int first_link;
} Vertex;

typedef struct {
    Table ids; // by spot_key
    Vertex *vertices;
    int count;
    int linked_count; // the vertices whose onward links are known
    Link *links;
    int link_count;
} Graph;

Graph graph_new(Spot start);
// Adds some more of it; false once it is done. On a huge level that is only the part nearest the
// start.
bool graph_grow(Graph *graph, const Model *model);
void graph_free(Graph *graph);

typedef struct {
    Box box;
    unsigned rows; // bit N is Row N
} Target;

// The cheapest way from one vertex to a target.
typedef struct {
    float cost; // INFINITY if there is none
    Doors doors;
    int crate_step; // the first vertex at which it stands on a crate, or 0
} Way;

// One for each vertex, to the nearest of the targets, using none of the `locked` doors. The caller
// frees them.
Way *graph_ways(const Graph *graph, const Target *targets, int target_count, Doors locked);
