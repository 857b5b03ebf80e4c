#include "contents.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/level/level.h"
#include "rowhopper/replay/recorder.h"
#include "wire.h"

#include <limits.h>
#include <stdlib.h>

enum { MAX_TUNING_TEXT = 1 << 16, MAX_STATES = 64, MAX_STEP = INT_MAX };
enum { LOOK_FACES_LEFT = 1, LOOK_LOW = 2, LOOK_STATE_SHIFT = 2 };

static void put_setup(const ReplaySetup *setup, Bytes *bytes) {
    wire_put(bytes, setup->sim_version);
    wire_put(bytes, setup->level_hash);
    wire_put_text(bytes, setup->level_name);
    wire_put(bytes, setup->endless);
    wire_put(bytes, setup->seed);
    wire_put_text(bytes, setup->at);
    wire_put_text(bytes, setup->solid);
    Bytes tuning = {0};
    tuning_print(&setup->tuning, TUNING_ALL, &tuning);
    wire_put_text(bytes, tuning.data);
    free(tuning.data);
}

static void get_name(Wire *wire, char *name, size_t capacity) {
    wire_get_text(wire, name, capacity);
    text_make_printable(name);
}

static void get_setup(Replay *replay, Wire *wire) {
    ReplaySetup *setup = &replay->setup;
    setup->sim_version = wire_get(wire, INT_MAX);
    setup->level_hash = wire_get(wire, UINT64_MAX);
    get_name(wire, setup->level_name, sizeof setup->level_name);
    setup->endless = wire_get(wire, true);
    setup->seed = wire_get(wire, UINT64_MAX);
    get_name(wire, setup->at, sizeof setup->at);
    get_name(wire, setup->solid, sizeof setup->solid);
    char *tuning = memory_new(MAX_TUNING_TEXT, 1);
    wire_get_text(wire, tuning, MAX_TUNING_TEXT);
    Error unread;
    setup->tuning = tuning_defaults();
    replay->tuning_lost = !tuning_parse(&setup->tuning, tuning, "", &unread);
    free(tuning);
}

static void put_result(const RunResult *result, Bytes *bytes) {
    wire_put(bytes, result->finished);
    wire_put(bytes, result->coins);
    wire_put(bytes, result->deaths);
    wire_put(bytes, result->gems);
    wire_put_signed(bytes, result->score);
}

static void get_result(RunResult *result, Wire *wire) {
    result->finished = wire_get(wire, true);
    result->coins = wire_get(wire, INT_MAX);
    result->deaths = wire_get(wire, INT_MAX);
    result->gems = wire_get(wire, UINT_MAX);
    result->score = wire_get_signed(wire, INT64_MAX);
}

static void put_ticks(const Replay *replay, Bytes *bytes) {
    wire_put(bytes, replay->tick_count);
    Script script = replay_script(replay);
    for (int i = 0; i < script.count; i++) {
        wire_put(bytes, script.holds[i].ticks);
        wire_put(bytes, script.holds[i].input.buttons);
        wire_put_signed(bytes, script.holds[i].input.tilt);
    }
    script_free(&script);
    for (int i = 0; i < replay->tick_count; i++) {
        bytes_append(bytes, &replay->ticks[i].check, 1);
    }
    for (int i = 0; i < replay->tick_count / REPLAY_HASH_INTERVAL; i++) {
        wire_put(bytes, replay->hashes[i]);
    }
}

static void get_ticks(Replay *replay, Wire *wire) {
    int count = replay->tick_count = wire_get(wire, lesser(REPLAY_MAX_TICKS, wire->left));
    replay->ticks = memory_new(count, sizeof *replay->ticks);
    replay->hashes = memory_new(count / REPLAY_HASH_INTERVAL, sizeof *replay->hashes);
    for (int tick = 0; tick < count && !wire->broken;) {
        int end = tick + wire_get(wire, count - tick);
        Input input = {.buttons = wire_get(wire, UINT16_MAX)};
        input.tilt = wire_get_signed(wire, FULL_TILT);
        while (tick < end) {
            replay->ticks[tick++].input = input;
        }
    }
    for (int i = 0; i < count; i++) {
        replay->ticks[i].check = wire_get_byte(wire);
    }
    for (int i = 0; i < count / REPLAY_HASH_INTERVAL; i++) {
        replay->hashes[i] = wire_get(wire, UINT64_MAX);
    }
}

// States are stored by name, so that a later version may add to them or reorder them.
static void put_states(Bytes *bytes) {
    wire_put(bytes, STATE_COUNT);
    for (int i = 0; i < STATE_COUNT; i++) {
        wire_put_text(bytes, STATE_NAMES[i]);
    }
}

static void get_states(State states[MAX_STATES], Wire *wire) {
    int count = wire_get(wire, MAX_STATES);
    for (int i = 0; i < count; i++) {
        char name[64];
        wire_get_text(wire, name, sizeof name);
        for (State state = 0; state < STATE_COUNT; state++) {
            if (text_same_ignoring_case(name, STATE_NAMES[state])) {
                states[i] = state;
            }
        }
    }
}

static int64_t steps_between(double from, double to) {
    return llround(to * TRACK_STEPS_PER_TILE) - llround(from * TRACK_STEPS_PER_TILE);
}

static void put_track(const Replay *replay, Bytes *bytes) {
    put_states(bytes);
    wire_put(bytes, replay->sample_count);
    PoseSample last = {0};
    for (int i = 0; i < replay->sample_count; i++) {
        Pose pose = replay->track[i].pose;
        wire_put(bytes, replay->track[i].tick - last.tick);
        wire_put_signed(bytes, steps_between(last.pose.at.x, pose.at.x));
        wire_put_signed(bytes, steps_between(last.pose.at.y, pose.at.y));
        wire_put(bytes, lround(clamp(pose.depth, ROW_BACK, ROW_FRONT) * TRACK_STEPS_PER_ROW));
        wire_put(bytes, pose.state << LOOK_STATE_SHIFT | (pose.low ? LOOK_LOW : 0) |
                            (pose.facing < 0 ? LOOK_FACES_LEFT : 0));
        last = replay->track[i];
    }
}

static void get_track(Replay *replay, Wire *wire) {
    State states[MAX_STATES] = {STATE_IDLE};
    get_states(states, wire);
    replay->sample_count = wire_get(wire, replay->tick_count + 1);
    replay->track = memory_new(replay->sample_count, sizeof *replay->track);
    PoseSample sample = {0};
    for (int i = 0; i < replay->sample_count; i++) {
        int gap = wire_get(wire, replay->tick_count - sample.tick);
        wire->broken |= (gap == 0) != (i == 0);
        sample.tick += gap;
        sample.pose.at.x += (double)wire_get_signed(wire, MAX_STEP) / TRACK_STEPS_PER_TILE;
        sample.pose.at.y += (double)wire_get_signed(wire, MAX_STEP) / TRACK_STEPS_PER_TILE;
        sample.pose.depth = wire_get(wire, (uint64_t)ROW_FRONT * TRACK_STEPS_PER_ROW);
        sample.pose.depth /= TRACK_STEPS_PER_ROW;
        unsigned look = wire_get(wire, (MAX_STATES << LOOK_STATE_SHIFT) - 1);
        sample.pose.state = states[look >> LOOK_STATE_SHIFT];
        sample.pose.low = look & LOOK_LOW;
        sample.pose.facing = look & LOOK_FACES_LEFT ? -1 : 1;
        replay->track[i] = sample;
    }
    wire->broken |= replay->sample_count == 0 || sample.tick != replay->tick_count;
}

static void put_course(const Replay *replay, Bytes *bytes) {
    wire_put(bytes, replay->chunk_count);
    for (int i = 0; i < replay->chunk_count; i++) {
        wire_put_text(bytes, replay->chunks[i].name);
        wire_put(bytes, replay->chunks[i].width);
    }
}

static void get_course(Replay *replay, Wire *wire) {
    replay->chunk_count = wire_get(wire, lesser(REPLAY_MAX_CHUNKS, wire->left));
    replay->chunks = memory_new(replay->chunk_count, sizeof *replay->chunks);
    for (int i = 0; i < replay->chunk_count; i++) {
        ReplayChunk *chunk = &replay->chunks[i];
        get_name(wire, chunk->name, sizeof chunk->name);
        chunk->width = wire_get(wire, LEVEL_MAX_SIDE);
        wire->broken |= chunk->width == 0;
    }
    wire->broken |= replay->chunk_count == 0;
}

void contents_put(const Replay *replay, Bytes *bytes) {
    put_setup(&replay->setup, bytes);
    put_result(&replay->result, bytes);
    put_ticks(replay, bytes);
    put_track(replay, bytes);
    if (replay->setup.endless) {
        put_course(replay, bytes);
    }
}

bool contents_get(Replay *replay, const void *data, size_t size) {
    Wire wire = {data, size};
    get_setup(replay, &wire);
    get_result(&replay->result, &wire);
    get_ticks(replay, &wire);
    get_track(replay, &wire);
    if (replay->setup.endless) {
        get_course(replay, &wire);
    }
    return !wire.broken && wire.left == 0;
}
