// Saves a tuning that was changed in the game.
#pragma once

#include "rowhopper/base/path.h"
#include "rowhopper/sim/tuning.h"

// `file` is the tuning's own file, or "". It is updated in place, keeping its comments and order.
// If there is none, or it is under `shipped_folder`, a new file is made in the user's folder, and
// `file` then names that.
bool tuning_save(const Tuning *tuning, Path *file, const char *shipped_folder,
                 const char *user_folder, Error *error);
