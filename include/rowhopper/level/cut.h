// Parts a Level's tiles among several Levels. Each shares all else with the whole, so it must not
// outlive that, and is freed by level_part_free alone.
#pragma once

#include "rowhopper/level/level.h"

// A part that has all the tiles, to cut others from.
Level level_part_of(const Level *whole);
// Takes a row's tiles in those cells out of `rest`: from the layer or group of that name, or from
// all if it is NULL. The new part has only those, and its bounds leave an empty cell all round.
Level level_part_cut(Level *rest, Row row, LevelRect cells, const char *layer_name);
void level_part_free(Level *part);
