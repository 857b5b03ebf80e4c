// The game's own camera, run with no picture, so that an assessment knows what a player sees.
#pragma once

#include "rowhopper/solver/assess_def.h"

RunFramer frame_run;
