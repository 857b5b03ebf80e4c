#pragma once

#include "rowhopper/pack/pack.h"

// Applies pack.ini to a pack that has all its levels, in natural order.
void pack_ini_apply(Pack *pack, Report *report);
