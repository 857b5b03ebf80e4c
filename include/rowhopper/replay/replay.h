// A recorded run. Its inputs reproduce it on the same simulation; its track of poses lets every
// later version still show it, as a ghost or a film. Ticks count from 1; tick 0 is the start.
#pragma once

#include "rowhopper/replay/run.h"

enum {
    REPLAY_FORMAT = 1,
    REPLAY_MAX_TICKS = 4 * 60 * 60 * 120, // four hours
    REPLAY_MAX_CHUNKS = 16384,            // over twice what four hours can cover
    REPLAY_HASH_INTERVAL = 120,
    TRACK_STEPS_PER_TILE = 256, // how finely a file keeps the pose track
    TRACK_STEPS_PER_ROW = 60,
};

// What it takes to start the same run again.
typedef struct {
    int sim_version;
    uint64_t level_hash;
    char level_name[256]; // for people, and for finding the level again
    bool endless;
    uint64_t seed;
    char at[64], solid[256]; // as given to --at and --solid, or empty
    Tuning tuning;
} ReplaySetup;

typedef struct {
    Input input;
    uint8_t check; // of the state after the tick: enough to find where a run first strays
} ReplayTick;

typedef struct {
    int tick;
    Pose pose;
} PoseSample;

// A chunk as it was when an endless run met it.
typedef struct {
    char name[256];
    int width;
} ReplayChunk;

// Starts as {0}.
typedef struct {
    ReplaySetup setup;
    RunResult result;
    bool tuning_lost; // this version cannot read its tuning, so only the track is of use
    int tick_count;
    ReplayTick *ticks; // ticks[0] is tick 1
    uint64_t *hashes;  // hashes[0] is of the state after tick REPLAY_HASH_INTERVAL
    PoseSample *track; // from tick 0 to the last
    int sample_count;
    ReplayChunk *chunks; // endless runs only, in the order met; the track's x runs on across them
    int chunk_count;
} Replay;

// For a run on today's simulation.
ReplaySetup replay_setup(Playfield field, const Tuning *tuning, const char *level_name);

typedef struct {
    char text[128];
} ReplaySummary;

int replay_gem_count(RunResult result);
// "2481 ticks (20.68 s), 31 coins, 3 of 3 gems, 0 deaths"
ReplaySummary replay_summary(RunResult result, int ticks, const Stage *stage);

// On failure the replay is empty. `file` only names the bytes in errors.
bool replay_decode(Replay *replay, const void *data, size_t size, const char *file, Error *error);
void replay_encode(const Replay *replay, Bytes *bytes);
bool replay_read(Replay *replay, const char *path, Error *error);
// Refuses to replace a replay of a newer format.
bool replay_write(const Replay *replay, const char *path, Error *error);
bool replay_may_replace(const char *path, Error *error);
void replay_free(Replay *replay);

// At any moment, between ticks too; before the start and after the end he stands still.
Pose replay_pose(const Replay *replay, double tick);
// Whether a run is where the recorded one was after that tick. Hashes judge a replay of this
// simulation version. Another version's hashes mean nothing here, so its pose track judges it.
bool replay_agrees(const Replay *replay, int tick, uint64_t state_hash, Pose pose);
