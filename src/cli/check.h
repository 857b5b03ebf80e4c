#pragma once

#include "rowhopper/pack/pack.h"

// Reports every mistake in a pack that has been read: in its levels, its chunks and their links.
void check_pack(const Pack *pack, Report *report);
