// Runs a replay of an endless run: to check it, or to watch it with seeking.
#pragma once

#include "rowhopper/replay/replay.h"
#include "rowhopper/sim/course.h"

ReplaySetup course_replay_setup(const Deck *deck, const Tuning *tuning, uint64_t seed);
ReplayResult course_replay_result(const Course *course);

typedef struct {
    const Replay *replay;
    Course course; // its tick is the playback's
    Course *snapshots;
    int snapshot_interval;
} CoursePlayback;

// Runs it through once, and is then at tick 0. The replay and the deck must outlive it. A run that
// does not stay in step cannot be shown, as its course is not known; `file` names it in the error.
bool course_playback_open(CoursePlayback *playback, const Replay *replay, const Deck *deck,
                          const char *file, Error *error);
// False, with no events, at the end.
bool course_playback_step(CoursePlayback *playback, Events *events);
// Backwards or forwards; a tick outside the run means its nearer end.
void course_playback_seek(CoursePlayback *playback, int tick);
void course_playback_close(CoursePlayback *playback);
