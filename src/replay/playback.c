#include "rowhopper/replay/playback.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum { MAX_SNAPSHOTS = 128, LEAST_SNAPSHOT_INTERVAL = 2 * TICKS_PER_SECOND };

static Sync expected_sync(const Replay *replay, Playfield field) {
    if (replay->setup.endless != !field.stage ||
        replay->setup.level_hash != playfield_hash(field)) {
        return SYNC_OTHER_LEVEL;
    }
    return replay->tuning_lost ? SYNC_OTHER_SIMULATION : SYNC_EXACT;
}

static Sync cause_of_straying(const Replay *replay, Playfield field) {
    if (expected_sync(replay, field) != SYNC_EXACT) {
        return expected_sync(replay, field);
    }
    return replay->setup.sim_version == SIM_VERSION ? SYNC_STRAYED : SYNC_OTHER_SIMULATION;
}

static void run_recorded_tick(const Replay *replay, Run *run, Events *events) {
    run_step(run, (Input[MAX_HEROES]){replay->ticks[run_tick(run)].input}, events);
}

static bool is_in_step(const Replay *replay, const Run *run, int tick) {
    // A pose track knows nothing of pickups, so the totals are compared at the exit.
    RunResult now = run_result(run);
    bool totals_differ = now.coins != replay->result.coins || now.gems != replay->result.gems;
    return run_tick(run) == tick && replay_agrees(replay, tick, run_hash(run), run_pose(run)) &&
           !(run_world(run)->finished && totals_differ);
}

Verdict replay_verify(const Replay *replay, Playfield field) {
    Verdict verdict = {expected_sync(replay, field)};
    Run run;
    run_open(&run, field);
    run_start(&run, &replay->setup.tuning, replay->setup.seed);
    for (int tick = 1; tick <= replay->tick_count && !verdict.first_bad_tick; tick++) {
        Events events;
        run_recorded_tick(replay, &run, &events);
        if (!is_in_step(replay, &run, tick)) {
            verdict = (Verdict){cause_of_straying(replay, field), tick};
        }
    }
    verdict.result = run_result(&run);
    verdict.distance = run_is_endless(&run) ? run.course.distance : 0;
    run_close(&run);
    return verdict;
}

// An endless run meets only some of the chunks, so a change to the set need not spoil its replay.
static bool picks_recorded_chunks(const Replay *replay, const ChunkSet *chunk_set) {
    ChunkPicker picker = {chunk_set, {replay->setup.seed}};
    for (int i = 0; i < replay->chunk_count; i++) {
        if (strcmp(chunk_name(chunk_picker_next(&picker).chunk).text, replay->chunks[i].name) !=
            0) {
            return false;
        }
    }
    return true;
}

static void show_film_frame(Playback *playback, int tick) {
    playback->tick = tick;
    film_show(&playback->film, &playback->run, tick);
}

void playback_open(Playback *playback, const Replay *replay, Playfield field) {
    assert((field.stage || (replay->setup.endless && chunk_set_is_playable(field.chunk_set))) &&
           "show only an endless replay on chunks, and only on a playable set");
    bool may_agree = field.chunk_set && picks_recorded_chunks(replay, field.chunk_set);
    int interval =
        (int)greater(LEAST_SNAPSHOT_INTERVAL, ceil(1.0 * replay->tick_count / MAX_SNAPSHOTS));
    *playback = (Playback){replay, may_agree ? SYNC_EXACT : expected_sync(replay, field),
                           .snapshots = memory_new(replay->tick_count / interval + 1, sizeof(Run)),
                           .snapshot_interval = interval};
    run_open(&playback->run, field);
    run_start(&playback->run, &replay->setup.tuning, replay->setup.seed);
    playback->snapshots[0] = playback->run;
    film_open(&playback->film, replay, field);
    if (playback->sync != SYNC_EXACT) {
        film_reset_things(&playback->run);
        show_film_frame(playback, 0);
    }
}

// A tick is checked when it is first reached, so that even a long replay opens at once.
static void check_new_tick(Playback *playback, Events *events) {
    int tick = playback->checked = playback->tick;
    Run *run = &playback->run;
    if (!is_in_step(playback->replay, run, tick)) {
        playback->sync = cause_of_straying(playback->replay, run->field);
        events->count = 0;
        film_reset_things(run);
        show_film_frame(playback, tick);
    } else if (tick % playback->snapshot_interval == 0) {
        playback->snapshots[tick / playback->snapshot_interval] = *run;
    }
}

bool playback_step(Playback *playback, Events *events) {
    events->count = 0;
    if (playback->tick == playback->replay->tick_count) {
        return false;
    }
    if (playback->sync != SYNC_EXACT) {
        show_film_frame(playback, playback->tick + 1);
        return true;
    }
    run_recorded_tick(playback->replay, &playback->run, events);
    if (++playback->tick > playback->checked) {
        check_new_tick(playback, events);
    }
    return true;
}

static void simulate_towards(Playback *playback, int tick, int most_ticks) {
    int known = tick < playback->checked ? tick : playback->checked;
    int snapshot = known / playback->snapshot_interval;
    int snapshot_tick = snapshot * playback->snapshot_interval;
    if (playback->tick > tick || playback->tick < snapshot_tick) {
        playback->run = playback->snapshots[snapshot];
        playback->tick = snapshot_tick;
    }
    int stop = (int)lesser(tick, playback->tick + most_ticks);
    for (Events events; playback->tick < stop && playback->sync == SYNC_EXACT;) {
        playback_step(playback, &events);
    }
}

bool playback_seek_some(Playback *playback, int tick, int most_ticks) {
    tick = (int)clamp(tick, 0, playback->replay->tick_count);
    if (playback->sync == SYNC_EXACT) {
        simulate_towards(playback, tick, most_ticks);
    }
    if (playback->sync != SYNC_EXACT) {
        show_film_frame(playback, tick);
    }
    return playback->tick == tick;
}

void playback_seek(Playback *playback, int tick) {
    playback_seek_some(playback, tick, REPLAY_MAX_TICKS);
}

void playback_close(Playback *playback) {
    film_close(&playback->film);
    run_close(&playback->run);
    free(playback->snapshots);
}
