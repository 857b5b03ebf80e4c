// A playthrough of an endless course.
#pragma once

#include "rowhopper/game/playthrough.h"

// With the default tuning and settings.
static inline void endless_play_open(Playthrough *play, const ChunkSet *chunk_set, uint64_t seed) {
    Playfield field = {.chunk_set = chunk_set};
    Tuning tuning = tuning_defaults();
    Settings settings = settings_defaults();
    ReplaySetup setup = replay_setup(field, &tuning, "endless");
    setup.seed = seed;
    playthrough_open(play, field, &setup, &settings, RANKED);
}

static inline void endless_play_tick(Playthrough *play, Input input) {
    playthrough_tick(play, (Input[MAX_HEROES]){input}, &(Events){0});
}
