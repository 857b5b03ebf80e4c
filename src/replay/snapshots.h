// A playback keeps copies of its state, so that a seek reruns only the ticks since the last one.
#pragma once

#include "rowhopper/replay/replay.h"
#include "rowhopper/sim/tick.h"

enum { MAX_SNAPSHOTS = 128, LEAST_SNAPSHOT_INTERVAL = 2 * TICKS_PER_SECOND };

static inline int ticks_between_snapshots(const Replay *replay) {
    return (int)greater(LEAST_SNAPSHOT_INTERVAL, ceil(1.0 * replay->tick_count / MAX_SNAPSHOTS));
}
