// What has to be done differently on each operating system, apart from paths and the window.
#pragma once

#include "rowhopper/base/error.h"

// Replaces this program with a new Tiled that has the project and the map open, and in which
// "rowhopper" runs this program. It returns only if that fails.
void system_become_tiled(const char *project, const char *map, Error *error);

// Stops the system's sound library from printing its own complaints about a missing device.
void system_quiet_sound_library(void);
