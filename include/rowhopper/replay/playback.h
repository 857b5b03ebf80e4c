// Runs a replay of a level: to check it, or to watch it with seeking.
#pragma once

#include "rowhopper/replay/replay.h"

typedef enum {
    SYNC_EXACT,
    SYNC_OTHER_LEVEL,      // the level has changed, or is another one
    SYNC_OTHER_SIMULATION, // another version made it, and this one runs its inputs differently
    SYNC_STRAYED,          // all seems the same, yet the run differs
} Sync;

typedef struct {
    Sync sync;
    int first_bad_tick;  // 0 if every tick agrees, which it may even on a changed level
    ReplayResult result; // of the run that the inputs give today, up to the first bad tick
} Verdict;

Verdict replay_verify(const Replay *replay, const Stage *stage);

typedef struct {
    const Replay *replay;
    const Stage *stage;
    // Unless it is SYNC_EXACT this is a film: the hero follows the track, things stay as they
    // start, and there are no events. It turns into one, for good, at the first bad tick.
    Sync sync;
    int tick;
    World world; // after that tick

    Physics *physics;
    int checked;      // the furthest tick reached
    World *snapshots; // as far as that
    int snapshot_interval;
} Playback;

// At tick 0. The replay and the stage must outlive it. Draw with replay->setup.tuning.
void playback_open(Playback *playback, const Replay *replay, const Stage *stage);
// False, with no events, at the end.
bool playback_step(Playback *playback, Events *events);
// Backwards or forwards; a tick outside the run means its nearer end.
void playback_seek(Playback *playback, int tick);
void playback_close(Playback *playback);
