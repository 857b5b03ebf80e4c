// Finds the floors of a picture: fixed, moving, and the tops of solid things.
#pragma once

#include "visible_things.h"

// Each gives -INFINITY if there is none within `reach` tiles below the point.
double floor_height(const Frame *frame, const VisibleThings *visible, Row row, Vec point,
                    int reach);
// Over a pit: the height of the nearest lip to either side.
double lip_height(const Frame *frame, Row row, Vec point, int reach);

// Would a shadow at that point of the row's floor be lost among spikes, or behind a nearer row?
bool floor_is_obscured(const Frame *frame, Row row, Vec point);
