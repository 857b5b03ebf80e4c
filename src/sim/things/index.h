// Finds a Stage's things by place, at a cost that hardly depends on how many there are.
#pragma once

#include "rowhopper/sim/thing.h"

typedef void ThingVisitor(void *context, int thing);

// Visits, from left to right, the things whose range overlaps the box.
void index_visit(const Thing *things, int count, Box box, ThingVisitor *visit, void *context);
