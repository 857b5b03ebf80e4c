#include "rowhopper/replay/course_playback.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"
#include "snapshots.h"

#include <stdlib.h>

ReplaySetup course_replay_setup(const ChunkSet *chunk_set, const Tuning *tuning, uint64_t seed) {
    return (ReplaySetup){.sim_version = SIM_VERSION,
                         .level_hash = chunk_set_hash(chunk_set),
                         .level_name = "endless",
                         .endless = true,
                         .seed = seed,
                         .tuning = *tuning};
}

ReplayResult course_replay_result(const Course *course) {
    return (ReplayResult){.finished = course_is_over(course),
                          .coins = course_world(course)->things.tally.coins,
                          .deaths = course_is_over(course),
                          .score = course_score(course)};
}

// Returns the first bad tick, or 0.
static int run_through(CoursePlayback *playback) {
    const Course *course = &playback->course;
    for (Events events;;) {
        int tick = course->tick;
        if (tick % playback->snapshot_interval == 0) {
            playback->snapshots[tick / playback->snapshot_interval] = *course;
        }
        if (!course_playback_step(playback, &events)) {
            return 0;
        }
        if (course->tick == tick || !replay_agrees(playback->replay, course->tick,
                                                   course_hash(course), course_pose(course))) {
            return tick + 1;
        }
    }
}

Sync course_cause_of_straying(const Replay *replay, const ChunkSet *chunk_set) {
    if (replay->setup.level_hash != chunk_set_hash(chunk_set)) {
        return SYNC_OTHER_LEVEL;
    }
    if (replay->setup.sim_version != SIM_VERSION || replay->tuning_lost) {
        return SYNC_OTHER_SIMULATION;
    }
    return SYNC_STRAYED;
}

static const char *const CAUSES[] = {
    [SYNC_OTHER_LEVEL] = "it was recorded with other chunks",
    [SYNC_OTHER_SIMULATION] = "it was recorded by a version that moves differently",
    [SYNC_STRAYED] = "it was altered, or recorded by a build that computes differently",
};

static bool stays_in_step(CoursePlayback *playback, const char *file, Error *error) {
    const Replay *replay = playback->replay;
    int bad_tick = run_through(playback);
    if (bad_tick > 0) {
        Sync cause = course_cause_of_straying(replay, playback->course.picker.chunk_set);
        return error_set(error, file, 0,
                         "tick %d: the run is out of step: %s; record it again, or watch it as a "
                         "film with endless --replay",
                         bad_tick, CAUSES[cause]);
    }
    int score = course_score(&playback->course);
    return replay->result.score == score ||
           error_set(error, file, 0,
                     "it claims %lld points, but its run scores %d; record it again",
                     (long long)replay->result.score, score);
}

bool course_playback_open(CoursePlayback *playback, const Replay *replay, const ChunkSet *chunk_set,
                          const char *file, Error *error) {
    playback->snapshots = NULL;
    if (!replay->setup.endless) {
        return error_set(error, file, 0, "this is a run of %s; watch it with play LEVEL --replay",
                         replay->setup.level_name);
    }
    int interval = ticks_between_snapshots(replay);
    playback->replay = replay;
    playback->snapshot_interval = interval;
    playback->snapshots = memory_new(replay->tick_count / interval + 1, sizeof(Course));
    course_init(&playback->course, chunk_set, &replay->setup.tuning, replay->setup.seed);
    if (!stays_in_step(playback, file, error)) {
        course_playback_close(playback);
        return false;
    }
    playback->course = playback->snapshots[0];
    return true;
}

bool course_playback_step(CoursePlayback *playback, Events *events) {
    Course *course = &playback->course;
    events->count = 0;
    if (course->tick == playback->replay->tick_count) {
        return false;
    }
    course_step(course, playback->replay->ticks[course->tick].input, events);
    return true;
}

void course_playback_seek(CoursePlayback *playback, int tick) {
    tick = (int)clamp(tick, 0, playback->replay->tick_count);
    const Course *snapshot = &playback->snapshots[tick / playback->snapshot_interval];
    if (playback->course.tick > tick || playback->course.tick < snapshot->tick) {
        playback->course = *snapshot;
    }
    for (Events events; playback->course.tick < tick;) {
        course_playback_step(playback, &events);
    }
}

void course_playback_close(CoursePlayback *playback) {
    free(playback->snapshots);
    playback->snapshots = NULL;
}
