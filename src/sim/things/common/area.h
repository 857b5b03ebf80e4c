// What the things that act on an area know of the terrain in it.
#pragma once

#include "sim/things/kind.h"

typedef struct {
    int solid;  // cells whose middle is in the box
    int open;   // cells that it touches, and that are not wholly solid
    int floors; // cells that it touches, and whose top he could stand on
} CellCounts;

CellCounts cells_in_box(const Terrain *terrain, Row row, Box box);
