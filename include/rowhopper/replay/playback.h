// Runs a replay: to check it, or to watch it with seeking.
#pragma once

#include "rowhopper/replay/film.h"

typedef enum {
    SYNC_EXACT,
    SYNC_OTHER_LEVEL,      // the level or the chunks have changed, or are others
    SYNC_OTHER_SIMULATION, // another version made it, and this one runs its inputs differently
    SYNC_STRAYED,          // all seems the same, yet the run differs
} Sync;

typedef struct {
    Sync sync;
    int first_bad_tick; // 0 if every tick agrees, which it may even on a changed level
    RunResult result;   // of the run that the inputs give today, up to the first bad tick
    int distance;       // of that run, if it is endless
} Verdict;

// A chunk set must be playable.
Verdict replay_verify(const Replay *replay, Playfield field);

typedef struct {
    const Replay *replay;
    // Unless this is SYNC_EXACT the replay is shown as a film, and makes no events. It turns into
    // a film, for good, at the first bad tick.
    Sync sync;
    int tick;
    Run run; // after that tick
    Film film;

    int checked;    // the furthest tick reached
    Run *snapshots; // as far as that, so that a seek reruns only the ticks since the last one
    int snapshot_interval;
} Playback;

// At tick 0. The replay and the playfield must outlive it. A chunk set takes only endless replays.
void playback_open(Playback *playback, const Replay *replay, Playfield field);
// False, with no events, at the end.
bool playback_step(Playback *playback, Events *events);
// Backwards or forwards; a tick outside the run means its nearer end.
void playback_seek(Playback *playback, int tick);
// The same, but it simulates at most `most_ticks`. False if it has to be called again to get there.
bool playback_seek_some(Playback *playback, int tick, int most_ticks);
void playback_close(Playback *playback);
