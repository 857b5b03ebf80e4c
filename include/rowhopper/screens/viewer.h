// The screen on which a replay is watched, with pause, speed, scrubbing and single steps.
#pragma once

#include "rowhopper/screens/endless.h"
#include "rowhopper/sim/stage_build.h"

// Pushes it. The replay's own --at and --solid apply unless `options` gives others. If the level or
// the replay does not load it is false, and a notice says why.
bool viewer_open(App *app, const char *level, StageOptions options, const char *replay_file);
// The same for an endless run, which is a film unless it stays in step on those chunks.
bool viewer_open_endless(App *app, ChunkChoice chunks, const char *replay_file);
