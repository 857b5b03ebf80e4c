// One endless run being played: its Course, its recording, and whether its score counts.
#pragma once

#include "rowhopper/game/playthrough.h"
#include "rowhopper/sim/course.h"

// Starts as {0}.
typedef struct {
    Course course;
    Recorder recorder;
    uint64_t seed;
    Tuning tuning;   // the one in force, assists included
    bool tuned;      // it has been other than the default, assists apart
    bool assisted;   // at any time in the run
    bool replayable; // nothing but Input has changed the Course
} EndlessPlay;

// Begins a new run. The deck must outlive it. `tuning` is without assists.
void endless_play_start(EndlessPlay *play, const ChunkSet *chunk_set, uint64_t seed,
                        const Tuning *tuning, const Settings *settings);
void endless_play_close(EndlessPlay *play);

void endless_play_tick(EndlessPlay *play, Input input, Events *events);
// Takes up any change to the tuning or the assists.
void endless_play_follow(EndlessPlay *play, const Tuning *tuning, const Settings *settings);

// The run so far; NULL if its inputs would not reproduce it.
const Replay *endless_play_replay(EndlessPlay *play);
// As a line of the table of best runs.
EndlessRun endless_play_run(const EndlessPlay *play, int date);
// Enters it in the table of that daily course, or of all others if `day` is 0. Returns its place.
int endless_play_save(EndlessPlay *play, Profile *profile, int day, int date);
