#include "rowhopper/game/rival.h"

#include "rowhopper/base/file.h"

bool rival_load(Rival *rival, const Profile *profile, LevelId level, uint64_t level_hash,
                bool assisted, Error *error) {
    rival_free(rival);
    const RunTime *best =
        level_best_time(progress_level(&profile->progress, level), level_hash, assisted);
    if (!best) {
        return true;
    }
    rival->time = *best;
    Path path = profile_ghost_path(profile, level, assisted);
    if (!file_exists(path.text)) {
        return true;
    }
    if (!replay_read(&rival->ghost, path.text, error)) {
        return false;
    }
    if (rival->ghost.tick_count != best->ticks) { // of a run that has since been beaten
        replay_free(&rival->ghost);
    }
    return true;
}

void rival_free(Rival *rival) {
    replay_free(&rival->ghost);
    *rival = (Rival){0};
}

bool rival_pose(const Rival *rival, double tick, Pose *pose) {
    if (rival->ghost.sample_count == 0 || tick > rival->ghost.tick_count) {
        return false;
    }
    *pose = replay_pose(&rival->ghost, tick);
    return true;
}

bool rival_gap(const Rival *rival, const RunTime *run, int checkpoint, int *ticks) {
    if (checkpoint >= rival->time.split_count || checkpoint >= run->split_count ||
        !rival->time.splits[checkpoint] || !run->splits[checkpoint]) {
        return false;
    }
    *ticks = run->splits[checkpoint] - rival->time.splits[checkpoint];
    return true;
}
