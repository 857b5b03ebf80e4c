#include "rowhopper/solver/reach_map.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

// At rest, his feet may be a hair below the floor.
static const double FLOOR_SLACK = 0.05;

ReachMap reach_map_new(int width, int height) {
    return (ReachMap){width, height, memory_new((size_t)width * height, 1)};
}

void reach_map_free(ReachMap *reach) {
    free(reach->rows);
    *reach = (ReachMap){0};
}

static bool is_inside(const ReachMap *reach, double x, double y) {
    return x >= 0 && x < reach->width && y >= 0 && y < reach->height;
}

void reach_map_mark(ReachMap *reach, Row row, Vec feet) {
    double y = feet.y + FLOOR_SLACK;
    if (is_inside(reach, feet.x, y)) {
        reach->rows[(int)y * reach->width + (int)feet.x] |= 1 << row;
    }
}

bool reach_map_has(const ReachMap *reach, Row row, int x, int y) {
    return is_inside(reach, x, y) && reach->rows[y * reach->width + x] >> row & 1;
}
