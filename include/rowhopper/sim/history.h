// Notes and recalls the poses of a PoseHistory.
#pragma once

#include "rowhopper/sim/hero.h"
#include "rowhopper/sim/pose_history.h"

// Does nothing between moments. Those that were missed are left blank.
void history_note(PoseHistory *history, int tick, Pose pose);

// His pose at that tick, eased between two moments. `near` is anywhere within a thousand tiles of
// it. False if it was not noted, or is forgotten.
bool history_recall(const PoseHistory *history, int tick, Vec near, Pose *pose);
