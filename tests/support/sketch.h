#pragma once

#include "rowhopper/sim/stage_build.h"

// The first line and the exit are optional, and a mistake aborts with its message.
Stage stage_from_sketch(const char *text);
