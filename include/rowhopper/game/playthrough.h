// One level being played: its World, its recording, its splits, and whether its time counts.
#pragma once

#include "rowhopper/profile/profile.h"
#include "rowhopper/replay/recorder.h"

// Why a run sets no record.
typedef enum { RANKED, UNRANKED_START, UNRANKED_TUNING, UNRANKED_RELOAD } Ranking;

// "tuning was changed"; NULL for RANKED.
const char *ranking_reason(Ranking ranking);

// What a tuning file grants is not taken away by an assist that is off.
Tuning tuning_with_assists(const Tuning *tuning, const Settings *settings);

typedef struct {
    const Stage *stage;
    Physics *physics;
    ReplaySetup setup;   // its tuning is the one in force, assists included
    bool tuned;          // that tuning, assists apart, is not the default
    bool assists_on;     // at this moment
    World before, world; // draw between these
    bool retry_wanted;

    // Of this run. Starting again clears them.
    Ranking ranking;
    RunTime time;
    bool replayable; // nothing but Input has changed the World
    Recorder recorder;
} Playthrough;

// The stage must outlive it. `setup` names the level and holds --at and --solid; its tuning is
// without assists, which come from `settings`.
void playthrough_open(Playthrough *play, const Stage *stage, const ReplaySetup *setup,
                      const Settings *settings);
void playthrough_close(Playthrough *play);

void playthrough_tick(Playthrough *play, Input input, Events *events);
// From the last checkpoint, on the next tick. The clock runs on, and the replay keeps it.
void playthrough_retry(Playthrough *play);
// A new run from the start.
void playthrough_restart(Playthrough *play);

// Takes up any change to the tuning or the assists. A run that was ever assisted stays so.
void playthrough_follow(Playthrough *play, const Tuning *tuning, const Settings *settings);
// Moves into another version of the level, keeping the hero's place and row. Free the old stage
// only afterwards.
void playthrough_reload(Playthrough *play, const Stage *stage);

// The run so far; NULL if its inputs would not reproduce it.
const Replay *playthrough_replay(Playthrough *play);

typedef struct {
    RunTime time;
    Ranking ranking;
    int best_ticks; // the time to beat before this run, or 0
    bool is_best;
    unsigned gems, new_gems; // bit N is gem N
    int coins, deaths;
} Results;

// Once he has reached the exit: saves the progress, and the time and ghost if they count.
Results playthrough_finish(Playthrough *play, Profile *profile, LevelId level);
