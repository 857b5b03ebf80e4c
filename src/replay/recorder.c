#include "rowhopper/replay/recorder.h"

#include "check.h"
#include "rowhopper/base/memory.h"
#include "rowhopper/sim/tick.h"

#include <stdio.h>

enum { FIRST_ROOM = 10 * 60 * TICKS_PER_SECOND, SAMPLE_INTERVAL = 4 };

static void make_room_for_ticks(Recorder *recorder, int room) {
    Replay *replay = &recorder->replay;
    recorder->tick_room = room;
    replay->ticks = memory_resize(replay->ticks, room, sizeof *replay->ticks);
    replay->hashes =
        memory_resize(replay->hashes, room / REPLAY_HASH_INTERVAL, sizeof *replay->hashes);
}

static void make_room_for_samples(Recorder *recorder, int room) {
    recorder->sample_room = room;
    recorder->replay.track = memory_resize(recorder->replay.track, room, sizeof(PoseSample));
}

void recorder_start(Recorder *recorder, const ReplaySetup *setup, Pose start) {
    *recorder = (Recorder){.replay = {.setup = *setup, .sample_count = 1}};
    make_room_for_ticks(recorder, FIRST_ROOM);
    make_room_for_samples(recorder, 2 * FIRST_ROOM / SAMPLE_INTERVAL);
    recorder->replay.track[0] = (PoseSample){0, start};
}

// A change of state is sampled on its very tick, so that a landing or a death is never blurred.
static void add_sample(Recorder *recorder, Pose pose) {
    Replay *replay = &recorder->replay;
    Pose last = replay->track[replay->sample_count - 1].pose;
    bool changed = pose.state != last.state || pose.facing != last.facing || pose.low != last.low;
    bool respawned = changed && last.state == STATE_DEAD;
    if (recorder->last_sample_is_spare && !respawned) {
        replay->sample_count--;
    }
    if (replay->sample_count == recorder->sample_room) {
        make_room_for_samples(recorder, 2 * recorder->sample_room);
    }
    int since = replay->tick_count - replay->track[replay->sample_count - 1].tick;
    recorder->last_sample_is_spare = !changed && since < SAMPLE_INTERVAL;
    replay->track[replay->sample_count++] = (PoseSample){replay->tick_count, pose};
}

void recorder_add(Recorder *recorder, Input input, uint64_t state_hash, Pose pose) {
    Replay *replay = &recorder->replay;
    if (replay->tick_count == REPLAY_MAX_TICKS) {
        recorder->overflowed = true;
        return;
    }
    if (replay->tick_count == recorder->tick_room) {
        make_room_for_ticks(recorder, 2 * recorder->tick_room);
    }
    replay->ticks[replay->tick_count++] = (ReplayTick){input, check_of(state_hash)};
    if (replay->tick_count % REPLAY_HASH_INTERVAL == 0) {
        replay->hashes[replay->tick_count / REPLAY_HASH_INTERVAL - 1] = state_hash;
    }
    add_sample(recorder, pose);
}

void recorder_add_chunk(Recorder *recorder, const char *name, int width) {
    Replay *replay = &recorder->replay;
    recorder->overflowed |= replay->chunk_count == REPLAY_MAX_CHUNKS;
    if (!recorder->overflowed) {
        ReplayChunk *chunk = APPEND(replay->chunks, replay->chunk_count);
        snprintf(chunk->name, sizeof chunk->name, "%s", name);
        chunk->width = width;
    }
}

const Replay *recorder_replay(Recorder *recorder, RunResult result) {
    result.finished = result.finished && !recorder->overflowed;
    recorder->replay.result = result;
    return &recorder->replay;
}

void recorder_free(Recorder *recorder) {
    replay_free(&recorder->replay);
    *recorder = (Recorder){0};
}

Replay replay_of_script(const Stage *stage, const ReplaySetup *setup, const Script *script) {
    Run run;
    run_open(&run, (Playfield){stage});
    run_start(&run, &setup->tuning, 0);
    Recorder recorder;
    recorder_start(&recorder, setup, run_pose(&run));
    Input inputs[MAX_HEROES] = {{0}};
    for (ScriptCursor at = {script}; !run_is_over(&run) && script_next(&at, inputs);) {
        Events events;
        run_step(&run, inputs, &events);
        recorder_add(&recorder, inputs[0], run_hash(&run), run_pose(&run));
    }
    Replay replay = *recorder_replay(&recorder, run_result(&run));
    run_close(&run);
    return replay;
}

Script replay_script(const Replay *replay) {
    Script script = {0};
    for (int i = 0; i < replay->tick_count; i++) {
        script_add(&script, replay->ticks[i].input, 1);
    }
    return script;
}
