#include "rowhopper/replay/replay.h"

#include "check.h"
#include "rowhopper/sim/tick.h"

#include <stdio.h>
#include <stdlib.h>

ReplaySetup replay_setup(Playfield field, const Tuning *tuning, const char *level_name) {
    ReplaySetup setup = {SIM_VERSION, playfield_hash(field), .endless = field.chunk_set != NULL,
                         .tuning = *tuning};
    snprintf(setup.level_name, sizeof setup.level_name, "%s", level_name);
    return setup;
}

int replay_gem_count(RunResult result) {
    return __builtin_popcount(result.gems);
}

ReplaySummary replay_summary(RunResult result, int ticks, const Stage *stage) {
    ReplaySummary summary;
    snprintf(summary.text, sizeof summary.text,
             "%d ticks (%.2f s), %d coin%s, %d of %d gems, %d death%s", ticks, ticks * TICK_SECONDS,
             result.coins, result.coins == 1 ? "" : "s", replay_gem_count(result), stage->gem_count,
             result.deaths, result.deaths == 1 ? "" : "s");
    return summary;
}

void replay_free(Replay *replay) {
    free(replay->ticks);
    free(replay->hashes);
    free(replay->track);
    free(replay->chunks);
    *replay = (Replay){0};
}

static const PoseSample *sample_at_or_before(const Replay *replay, double tick) {
    int low = 0;
    int high = replay->sample_count - 1;
    while (low < high) {
        int middle = (low + high + 1) / 2;
        if (replay->track[middle].tick <= tick) {
            low = middle;
        } else {
            high = middle - 1;
        }
    }
    return &replay->track[low];
}

Pose replay_pose(const Replay *replay, double tick) {
    const PoseSample *from = sample_at_or_before(replay, tick);
    const PoseSample *to = from + 1;
    Pose pose = from->pose;
    if (tick <= from->tick || to == replay->track + replay->sample_count) {
        return pose;
    }
    bool respawns = pose.state == STATE_DEAD && to->pose.state != STATE_DEAD;
    if (!respawns) {
        double share = (tick - from->tick) / (to->tick - from->tick);
        pose.at = vec_lerp(pose.at, to->pose.at, share);
        pose.depth = lerp(pose.depth, to->pose.depth, share);
    }
    return pose;
}

static bool same_step(double a, double b, int steps) {
    return llround(a * steps) == llround(b * steps);
}

static bool track_agrees(const Replay *replay, int tick, Pose pose) {
    const PoseSample *sample = sample_at_or_before(replay, tick);
    Pose kept = sample->pose;
    // Every change of these three is sampled on its own tick.
    if (pose.state != kept.state || pose.facing != kept.facing || pose.low != kept.low) {
        return false;
    }
    return sample->tick != tick || (same_step(pose.at.x, kept.at.x, TRACK_STEPS_PER_TILE) &&
                                    same_step(pose.at.y, kept.at.y, TRACK_STEPS_PER_TILE) &&
                                    same_step(pose.depth, kept.depth, TRACK_STEPS_PER_ROW));
}

bool replay_agrees(const Replay *replay, int tick, uint64_t state_hash, Pose pose) {
    if (tick < 1 || tick > replay->tick_count) {
        return false;
    }
    if (replay->setup.sim_version != SIM_VERSION) {
        return track_agrees(replay, tick, pose);
    }
    if (tick % REPLAY_HASH_INTERVAL == 0 &&
        replay->hashes[tick / REPLAY_HASH_INTERVAL - 1] != state_hash) {
        return false;
    }
    return replay->ticks[tick - 1].check == check_of(state_hash);
}
