// What the hero knows of his surroundings. It is sensed once a tick, and every mover shares it.
#pragma once

#include "rowhopper/base/row.h"

typedef struct {
    int id; // ID_NOTHING if there is no wall within reach
    double distance;
    bool grips; // it can be climbed and jumped off
    bool gives; // a crate that he can push
} WallSense;

typedef struct {
    WallSense walls[2];    // left, right
    bool faces[ROW_COUNT]; // a neighbouring row has a face that he could run along
    int grip; // -1 or 1 if he holds grab at a wall on that side that he may climb, else 0
} Senses;
