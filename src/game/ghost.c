#include "rowhopper/game/ghost.h"

#include "rowhopper/base/file.h"
#include "rowhopper/replay/playback.h"

bool ghost_load(Ghost *ghost, const Profile *profile, LevelId level, uint64_t level_hash,
                bool assisted, Error *error) {
    ghost_free(ghost);
    const RunTime *best =
        level_best_time(progress_level(&profile->progress, level), level_hash, assisted);
    if (!best) {
        return true;
    }
    ghost->time = *best;
    Path path = profile_ghost_path(profile, level, assisted);
    if (!file_exists(path.text)) {
        return true;
    }
    if (!replay_read(&ghost->replay, path.text, error)) {
        return false;
    }
    // A best time may have left no replay, and the file is then of an earlier run.
    if (ghost->replay.tick_count != best->ticks ||
        ghost->replay.setup.level_hash != best->level_hash) {
        replay_free(&ghost->replay);
    }
    return true;
}

static bool still_runs(const Replay *replay, const Stage *stage) {
    if (replay->tick_count == 0) {
        return false;
    }
    Verdict verdict = replay_verify(replay, (Playfield){stage});
    return verdict.first_bad_tick == 0 && verdict.result.finished;
}

void ghost_fit(Ghost *ghost, const Stage *stage) {
    if (ghost->time.level_hash != stage->hash && !still_runs(&ghost->replay, stage)) {
        ghost_free(ghost);
    }
}

void ghost_free(Ghost *ghost) {
    replay_free(&ghost->replay);
    *ghost = (Ghost){0};
}

bool ghost_pose(const Ghost *ghost, double tick, Pose *pose) {
    if (ghost->replay.sample_count == 0 || tick > ghost->replay.tick_count) {
        return false;
    }
    *pose = replay_pose(&ghost->replay, tick);
    return true;
}

bool ghost_gap(const Ghost *ghost, const RunTime *run, int checkpoint, int *ticks) {
    if (checkpoint >= ghost->time.split_count || checkpoint >= run->split_count ||
        !ghost->time.splits[checkpoint] || !run->splits[checkpoint]) {
        return false;
    }
    *ticks = run->splits[checkpoint] - ghost->time.splits[checkpoint];
    return true;
}
