// The cells that the hero's feet were in during a search, row by row.
#pragma once

#include "rowhopper/base/row.h"
#include "rowhopper/base/vec.h"

#include <stdint.h>

typedef struct {
    int width, height;
    uint8_t *rows; // for each cell, bit N is Row N
} ReachMap;

ReachMap reach_map_new(int width, int height);
void reach_map_free(ReachMap *reach);
void reach_map_mark(ReachMap *reach, Row row, Vec feet);
// x and y count from the level's bottom-left corner. False outside the level.
bool reach_map_has(const ReachMap *reach, Row row, int x, int y);
