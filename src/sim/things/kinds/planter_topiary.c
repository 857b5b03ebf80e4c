#include "planter_topiary.h"

#include "rowhopper/base/memory.h"

const char *const TOPIARY_NAMES[] = {"stair", "arch", "elephant", "peacock", NULL};
const char *const TOPIARY_POSES[] = {"stair_left",   "stair_right",   "arch_left",
                                     "arch_right",   "elephant_left", "elephant_right",
                                     "peacock_left", "peacock_right", NULL};

// Facing right, and anticlockwise from the bottom left. data/source/actors/planter.py reads these.
static const Vec STAIR[] = {{0, 0}, {6, 0}, {6, 6}, {4, 6}, {4, 4}, {2, 4}, {2, 2}, {0, 2}};
static const Vec ARCH[] = {{0, 0},   {1.5, 0}, {1.5, 3}, {2.5, 4}, {3.5, 4},
                           {4.5, 3}, {4.5, 0}, {6, 0},   {6, 6},   {0, 6}};
static const Vec ELEPHANT[] = {{0, 0},    {1.5, 0},    {1.5, 1.25}, {3.5, 1.25}, {3.5, 0},
                               {5, 0},    {5, 2},      {7.25, 2},   {8, 2.75},   {8, 6},
                               {7, 6},    {7, 3.5},    {6, 3.5},    {6, 4.5},    {5.5, 5},
                               {3.75, 5}, {3.25, 4.5}, {3.25, 4},   {0.75, 4},   {0, 3.25}};
static const Vec PEACOCK[] = {{2.5, 0},  {4.5, 0},  {4.5, 1}, {5.5, 1.5}, {6, 2.5},  {6, 4},
                              {7, 4.25}, {6.25, 5}, {5, 5},   {5, 3},     {3.5, 3},  {3.5, 6},
                              {2.75, 7}, {0.75, 7}, {0, 6},   {0, 3.5},   {1, 1.75}, {2.5, 1}};

static const struct {
    const Vec *corners;
    int count;
} OUTLINES[TOPIARY_SHAPES] = {{STAIR, COUNT_OF(STAIR)},
                              {ARCH, COUNT_OF(ARCH)},
                              {ELEPHANT, COUNT_OF(ELEPHANT)},
                              {PEACOCK, COUNT_OF(PEACOCK)}};

void topiary_clip(Thing *thing, int shape, int facing) {
    const Vec *corners = OUTLINES[shape].corners;
    int count = OUTLINES[shape].count;
    thing->size = vec(0, 0);
    for (int i = 0; i < count; i++) {
        thing->size =
            vec(greater(thing->size.x, corners[i].x), greater(thing->size.y, corners[i].y));
    }
    for (int i = 0; i < count; i++) {
        Vec corner = vec_sub(corners[facing > 0 ? i : count - 1 - i], vec_scale(thing->size, 0.5));
        *APPEND(thing->polygon.points, thing->polygon.count) = vec(corner.x * facing, corner.y);
    }
}
