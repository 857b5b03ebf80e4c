// What a time trial races against: the best run's splits and its replay.
#pragma once

#include "rowhopper/profile/profile.h"
#include "rowhopper/replay/replay.h"

// Starts as {0}, which is no ghost.
typedef struct {
    RunTime time;  // 0 ticks if the level has no best time yet
    Replay replay; // no samples if that run left no replay
} Ghost;

// Replaces the ghost. Assisted runs race each other. False if the ghost's file is damaged; the
// splits still hold.
bool ghost_load(Ghost *ghost, const Profile *profile, LevelId level, uint64_t level_hash,
                bool assisted, Error *error);
// Drops a ghost from an older version of the level, splits and all, unless its inputs still make
// the same run there. It would otherwise run through walls, to checkpoints that have moved.
void ghost_fit(Ghost *ghost, const Stage *stage);
void ghost_free(Ghost *ghost);

// Each is false if there is nothing to show.
bool ghost_pose(const Ghost *ghost, double tick, Pose *pose);
// How many ticks later than the ghost the run reached that checkpoint; negative if it leads.
bool ghost_gap(const Ghost *ghost, const RunTime *run, int checkpoint, int *ticks);
