// Finds a pack's level by a name that pack.ini or an exit gives it: its path from the root, or the
// end of that, in any letter case, and with or without its ending.
#pragma once

#include "rowhopper/pack/pack.h"

// Fills the error, whose place is left to the caller, and is NO_LEVEL unless one level fits.
int pack_find_level(const Pack *pack, const char *name, Error *error);
// For an exit of level `from`, whose name may also be a path from that level's folder.
int pack_find_exit_level(const Pack *pack, int from, const char *name, Error *error);
