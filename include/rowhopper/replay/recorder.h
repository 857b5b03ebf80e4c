// Builds a Replay as a run goes.
//
//     at the start:     recorder_start(&recorder, &setup, run_pose(&run));
//     after each tick:  recorder_add(&recorder, input, run_hash(&run), run_pose(&run));
//     at any time:      replay_write(recorder_replay(&recorder, run_result(&run)), path, &error);
#pragma once

#include "rowhopper/replay/replay.h"
#include "rowhopper/replay/script.h"

typedef struct {
    Replay replay;
    int tick_room, sample_room;
    bool last_sample_is_spare; // it is there only so that the track reaches the latest tick
    bool overflowed;           // the run went on past what a replay holds, and the rest is not kept
} Recorder;

// Makes room for ten minutes; a longer run doubles it.
void recorder_start(Recorder *recorder, const ReplaySetup *setup, Pose start);
void recorder_add(Recorder *recorder, Input input, uint64_t state_hash, Pose pose);
// For an endless run: each chunk, as it is picked.
void recorder_add_chunk(Recorder *recorder, const char *name, int width);
// The run so far. It stays the recorder's, and recording may go on.
const Replay *recorder_replay(Recorder *recorder, RunResult result);
void recorder_free(Recorder *recorder);

// Runs the script from the stage's start until the script or the run ends.
Replay replay_of_script(const Stage *stage, const ReplaySetup *setup, const Script *script);
Script replay_script(const Replay *replay);
