// What the files that trace a Terrain share.
#pragma once

#include "rowhopper/physics/terrain.h"

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

// Adds one cell of spikes, joining it to the run on its left if there is one.
void terrain_add_spikes(Terrain *terrain, Row row, int x, int y);

// Sorts one row's edges, and tells each solid one where its neighbours end.
void edges_link(Edge *edges, int count);
