// Runs a replay of an endless run: to check it, or to watch it with seeking.
#pragma once

#include "rowhopper/replay/playback.h"
#include "rowhopper/sim/course.h"

ReplaySetup course_replay_setup(const ChunkSet *chunk_set, const Tuning *tuning, uint64_t seed);
ReplayResult course_replay_result(const Course *course);
// The likely reason why a run did not stay in step. Never SYNC_EXACT.
Sync course_cause_of_straying(const Replay *replay, const ChunkSet *chunk_set);

typedef struct {
    const Replay *replay;
    Course course; // its tick is the playback's
    Course *snapshots;
    int snapshot_interval;
} CoursePlayback;

// Runs it through once, and is then at tick 0. The replay and the deck must outlive it. A run that
// does not stay in step is refused, and is left to a CourseFilm; `file` names it in the error.
bool course_playback_open(CoursePlayback *playback, const Replay *replay, const ChunkSet *chunk_set,
                          const char *file, Error *error);
// False, with no events, at the end.
bool course_playback_step(CoursePlayback *playback, Events *events);
// Backwards or forwards; a tick outside the run means its nearer end.
void course_playback_seek(CoursePlayback *playback, int tick);
void course_playback_close(CoursePlayback *playback);
