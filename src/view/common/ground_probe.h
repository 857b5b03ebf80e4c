// Finds the height of the ground, for shadows.
#pragma once

#include "rowhopper/physics/terrain.h"

// The height of a cell's shape, from 0 to 1, a share `across` it; negative if it has none there.
double cell_surface(const CellForm *cell, double across);

// The highest surface that is not above the point, nor further below it than `reach`.
bool ground_below(const Terrain *terrain, Row row, Vec point, int reach, double *height);

// Over a pit: the height of the nearest lip to either side that is not above the point.
bool ground_beside(const Terrain *terrain, Row row, Vec point, int reach, double *height);

// Would a shadow at that point of the row's floor be lost among spikes, or behind a nearer row?
bool ground_is_obscured(const Terrain *terrain, Row row, Vec point);
