// What a time trial races against: the best run's splits and its ghost.
#pragma once

#include "rowhopper/profile/profile.h"
#include "rowhopper/replay/replay.h"

// Starts as {0}, which is no rival.
typedef struct {
    RunTime time; // 0 ticks if the level has no best time yet
    Replay ghost; // no samples if that run left no replay
} Rival;

// Replaces the rival. Assisted runs race each other. False if the ghost's file is damaged; the
// splits still hold.
bool rival_load(Rival *rival, const Profile *profile, LevelId level, uint64_t level_hash,
                bool assisted, Error *error);
void rival_free(Rival *rival);

// Each is false if there is nothing to show.
bool rival_pose(const Rival *rival, double tick, Pose *pose);
// How many ticks later than the rival the run reached that checkpoint; negative if it leads.
bool rival_gap(const Rival *rival, const RunTime *run, int checkpoint, int *ticks);
