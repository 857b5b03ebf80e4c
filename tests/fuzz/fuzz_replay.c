#include "fuzz.h"

#include "replay/contents.h"
#include "rowhopper/replay/playback.h"

static void watch(const Replay *replay) {
    Playback playback;
    Events events;
    playback_open(&playback, replay, fuzz_stage());
    playback_seek(&playback, replay->tick_count / 2);
    playback_step(&playback, &events);
    playback_close(&playback);
    fuzz_require(isfinite(replay_pose(replay, replay->tick_count / 3.0).at.x));
    replay_verify(replay, fuzz_stage());
}

// Each input is tried as a file, and as a file's unpacked contents, which no checksum guards.
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Replay replay = {0};
    Error error;
    if (replay_decode(&replay, data, size, "fuzz.replay", &error)) {
        watch(&replay);
    } else {
        fuzz_check_error(&error);
    }
    replay_free(&replay);
    if (contents_get(&replay, data, size)) {
        watch(&replay);
    }
    replay_free(&replay);
    return 0;
}
