#include "fuzz.h"

#include "replay/contents.h"
#include "rowhopper/replay/film.h"
#include "rowhopper/replay/playback.h"

static void watch_as_endless_film(const Replay *replay) {
    Playfield no_chunks = {.chunk_set = &(ChunkSet){0}};
    Run run;
    Film film;
    run_open(&run, no_chunks);
    film_open(&film, replay, no_chunks);
    film_reset_things(&run);
    for (int thirds = 3; thirds >= 0; thirds--) {
        film_show(&film, &run, replay->tick_count * thirds / 3);
        double x = film.pose.at.x;
        fuzz_require(x >= 0 && x <= run.course.placed[PLACED_LIVE].chunk->stage.terrain.width);
    }
    film_close(&film);
    run_close(&run);
}

static void watch(const Replay *replay) {
    Playback playback;
    Events events;
    playback_open(&playback, replay, (Playfield){fuzz_stage()});
    playback_seek(&playback, replay->tick_count / 2);
    playback_step(&playback, &events);
    playback_close(&playback);
    fuzz_require(isfinite(replay_pose(replay, replay->tick_count / 3.0).at.x));
    replay_verify(replay, (Playfield){fuzz_stage()});
    if (replay->setup.endless) {
        watch_as_endless_film(replay);
    }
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
