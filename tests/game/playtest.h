// A playthrough of a sketch, by a player with a profile of his own.
#pragma once

#include "rowhopper/game/playthrough.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/sim/stage_build.h"
#include "support/scratch.h"
#include "support/sketch.h"
#include "support/test.h"

typedef struct {
    Stage stages[2]; // the one in play, and room for its next version
    int version;
    Profile profile;
    Tuning tuning;
    Playthrough play;
} Playtest;

static const LevelId LEVEL_ID = {"test"};
static const Input RIGHT = {.tilt = FULL_TILT};

static inline Playtest *playtest_new(const char *player, const char *sketch) {
    Playtest *test = memory_new(1, sizeof *test);
    test->stages[0] = stage_from_sketch(sketch);
    test->tuning = tuning_defaults();
    profile_open(&test->profile, scratch_path(player).text);
    ReplaySetup setup = replay_setup((Playfield){&test->stages[0]}, &test->tuning, "test");
    playthrough_open(&test->play, (Playfield){&test->stages[0]}, &setup, &test->profile.settings,
                     RANKED);
    return test;
}

static inline void playtest_free(Playtest *test) {
    playthrough_close(&test->play);
    profile_close(&test->profile);
    stage_free(&test->stages[test->version]);
    free(test);
}

static inline void hold(Playtest *test, int ticks, Input input) {
    playthrough_follow(&test->play, &test->tuning, &test->profile.settings);
    for (Events events; ticks > 0; ticks--) {
        playthrough_tick(&test->play, (Input[MAX_HEROES]){input}, &events);
    }
}

static inline Results run_to_the_exit(Playtest *test) {
    hold(test, 1200, RIGHT);
    assert_true(test->play.run.level.world.finished);
    return playthrough_finish(&test->play, &test->profile, LEVEL_ID);
}

static inline void save_level_as(Playtest *test, const char *sketch) {
    test->version = 1 - test->version;
    test->stages[test->version] = stage_from_sketch(sketch);
    playthrough_reload(&test->play, &test->stages[test->version]);
    stage_free(&test->stages[1 - test->version]);
}
