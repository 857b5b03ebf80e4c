#include "rowhopper/solver/reach.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>

// At rest, his feet may be a hair below the floor.
static const double FLOOR_SLACK = 0.05;

Reach reach_new(int width, int height) {
    return (Reach){width, height, memory_new((size_t)width * height, 1)};
}

void reach_free(Reach *reach) {
    free(reach->rows);
    *reach = (Reach){0};
}

static bool is_inside(const Reach *reach, double x, double y) {
    return x >= 0 && x < reach->width && y >= 0 && y < reach->height;
}

void reach_mark(Reach *reach, Row row, Vec feet) {
    double y = feet.y + FLOOR_SLACK;
    if (is_inside(reach, feet.x, y)) {
        reach->rows[(int)y * reach->width + (int)feet.x] |= 1 << row;
    }
}

bool reach_has(const Reach *reach, Row row, int x, int y) {
    return is_inside(reach, x, y) && reach->rows[y * reach->width + x] >> row & 1;
}
