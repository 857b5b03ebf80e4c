// Whether the picture shows a danger.
#pragma once

#include "rowhopper/sim/world.h"

typedef struct {
    const char *name;
    Box box; // as it was when it killed him
    Row row;
    int thing; // or NO_THING for a part of the terrain
    int look;  // the id of its Look; a spawn's is not its thing's
} Danger;

typedef enum { OUT_OF_PICTURE, BEHIND_NEARER_ROW, IN_SIGHT } Visibility;

// `view` is what the picture shows of the middle row. A spawn counts as seen if its spawner is.
Visibility danger_visibility(const Stage *stage, const World *world, const Danger *danger,
                             Box view);
