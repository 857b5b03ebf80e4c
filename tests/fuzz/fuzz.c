#include "fuzz.h"

#include "rowhopper/base/file.h"
#include "rowhopper/base/hash.h"
#include "rowhopper/profile/profile.h"
#include "rowhopper/sim/stage_build.h"
#include "support/chaos.h"
#include "support/scratch.h"
#include "support/sketch.h"

#include <stdio.h>
#include <stdlib.h>

void fuzz_require(bool holds) {
    if (!holds) {
        abort();
    }
}

void fuzz_check_error(const Error *error) {
    ErrorText text = error_text(error);
    fuzz_require(error->message[0]);
    for (const unsigned char *at = (const unsigned char *)text.text; *at; at++) {
        fuzz_require(*at >= ' ' && *at != 0x7f);
    }
}

static void check_report(Report *report) {
    for (int i = 0; i < report->count; i++) {
        fuzz_check_error(&report->items[i]);
    }
    report_free(report);
}

Bytes fuzz_text(const uint8_t *data, size_t size) {
    Bytes text = {0};
    bytes_append(&text, data, size);
    return text;
}

void fuzz_play(const Stage *stage, const Tuning *tuning, uint64_t seed, int ticks) {
    Physics *physics = world_physics_new(stage);
    Random random = {seed};
    World world;
    Events events;
    Input input = {.tilt = FULL_TILT};
    world_init(&world, stage);
    for (int tick = 0; tick < ticks; tick++) {
        input = chaos_input(&random, input);
        world_step(stage, tuning, physics, &world, &input, &events);
        fuzz_require(isfinite(world.heroes[0].at.x) && isfinite(world.heroes[0].at.y));
    }
    physics_free(physics);
}

void fuzz_level(const uint8_t *data, size_t size) {
    Bytes text = fuzz_text(data, size);
    Level level;
    Stage stage;
    Report report = {0};
    bool read = level_parse(&level, text.data, size, SOURCE_DIR "/tests/fuzz/beside/map", &report);
    bool built =
        read && stage_build(&stage, &level, (StageOptions){.exit_optional = true}, &report);
    level_report_ignored(&level, &report);
    fuzz_require(built == (report.errors == 0));
    if (built) {
        Tuning tuning = tuning_defaults();
        fuzz_play(&stage, &tuning, hash_bytes(HASH_START, data, size), 120);
        stage_free(&stage);
    }
    level_free(&level);
    check_report(&report);
    free(text.data);
}

const Stage *fuzz_stage(void) {
    static Stage stage;
    if (!stage.things) {
        stage = stage_from_sketch("[things]\nP = platform; path = 0,0 0,4\n[all]\n"
                                  ".....PP..===....#\n"
                                  "................#\n"
                                  ".#.@..B.J/#\\.w.o#\n"
                                  "#################\n");
    }
    return &stage;
}

void fuzz_profile(const char *name, const uint8_t *data, size_t size) {
    FILE *file = fopen(scratch_path(name).text, "wb"); // file_write would wait for the disk
    fuzz_require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);

    Profile profile;
    profile_open(&profile, scratch_path("").text);
    Tuning tuning = tuning_defaults();
    settings_assist(&profile.settings, &tuning);
    Progress merged = {0};
    progress_merge(&merged, &profile.progress);
    progress_add_run(&merged, 0, &(EndlessRun){.score = 100});
    progress_free(&merged);
    for (Error notice; profile_take_notice(&profile, &notice);) {
        fuzz_check_error(&notice);
    }
    profile_close(&profile);

    PathList left = folder_list(scratch_path("").text, "");
    for (int i = 0; i < left.count; i++) {
        remove(left.paths[i].text);
    }
    free(left.paths);
}
