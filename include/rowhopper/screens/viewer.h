// The screen on which a replay is watched, with pause, speed, scrubbing and single steps.
#pragma once

#include "rowhopper/screens/app.h"
#include "rowhopper/screens/play_scene.h"

// Pushes it. The replay's own --at and --solid apply unless the source gives others. If the source
// or the replay does not load it is false, and a notice says why.
bool viewer_open(App *app, PlaySource source, const char *replay_file);
