// A replay remembers --at and --solid, so that it starts where the run did.
#pragma once

#include "rowhopper/replay/replay.h"
#include "rowhopper/sim/stage_build.h"

void replay_note_options(ReplaySetup *setup, StageOptions options);
// `given`, with the replay's own for whichever it leaves out. It may point into the setup.
StageOptions replay_stage_options(const ReplaySetup *setup, StageOptions given);
