// For what belongs to a railway line rather than to its trains.
#pragma once

#include "sim/things/kind.h"

// How far the row's track has risen, as it is seen from that place along the level. It is level
// with the train there, and between two trains it changes while both are out of sight.
double line_rise(const Stage *stage, const World *world, Row row, double x);
