// A run being played: its recording, its splits, and whether it counts for a record.
#pragma once

#include "rowhopper/profile/profile.h"
#include "rowhopper/replay/recorder.h"

// Why a run sets no record.
typedef enum { RANKED, UNRANKED_START, UNRANKED_CHUNKS, UNRANKED_TUNING, UNRANKED_RELOAD } Ranking;

// "tuning was changed"; NULL for RANKED.
const char *ranking_reason(Ranking ranking);

typedef struct {
    Run run;
    ReplaySetup setup;    // its tuning is the one in force, assists included
    Ranking base_ranking; // that every run starts with
    bool tuned;           // the tuning, assists apart, is not the default
    bool assists_on;      // at this moment
    bool retry_wanted;

    // These belong to one run. Starting again clears them.
    Ranking ranking;
    RunTime time;
    bool has_input;  // the player has pressed something
    bool replayable; // nothing but Input has changed the Run
    Recorder recorder;
} Playthrough;

// The playfield must outlive it. `setup` holds the level's name, --at and --solid, or the seed. Its
// tuning is without assists, which come from `settings`.
void playthrough_open(Playthrough *play, Playfield field, const ReplaySetup *setup,
                      const Settings *settings, Ranking base_ranking);
void playthrough_close(Playthrough *play);

void playthrough_tick(Playthrough *play, const Input inputs[MAX_HEROES], Events *events);
// Whether the run should wait for the player's first input, rather than tick without any. It does
// once he stands at the start and no scene is playing. The clock counts every tick, so the world
// waits with it, and no one gains by choosing a moment to set off.
bool playthrough_awaits_input(const Playthrough *play);
// From the last checkpoint, on the next tick. The clock runs on, and the replay keeps it.
void playthrough_retry(Playthrough *play);
// Begins a new run from the start, with whatever seed the setup now holds.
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
    int best_ticks; // the time to beat on this version of the level, or 0
    bool is_best;
    unsigned gems, new_gems; // bit N is gem N
    int coins, deaths;
} Results;

// For a level whose exit has been reached: saves the progress, and the time and ghost if they
// count.
Results playthrough_finish(Playthrough *play, Profile *profile, LevelId level);

// An endless run, as a line of the table of best runs.
EndlessRun playthrough_score(const Playthrough *play, int date);
// Enters it in the table of that daily course, or of all others if `day` is 0. An unranked run
// gets no place.
Standing playthrough_save_score(Playthrough *play, Profile *profile, int day, int date);
