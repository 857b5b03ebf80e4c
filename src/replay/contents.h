// What a replay file holds, once it is unpacked. docs/replays.md describes the layout.
#pragma once

#include "rowhopper/replay/replay.h"

void contents_put(const Replay *replay, Bytes *bytes);
// The replay must be freed even on failure.
bool contents_get(Replay *replay, const void *data, size_t size);
