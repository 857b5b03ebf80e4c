// What release 1 stored must open whole. Its own code wrote everything in tests/release-1, which is
// never recorded again; the maps there differ only in that their cells are compressed.
#include "rowhopper/base/file.h"
#include "rowhopper/game/campaign.h"
#include "rowhopper/profile/profile.h"
#include "rowhopper/replay/playback.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/sketch.h"
#include "support/test.h"

#include <stdio.h>

#define RELEASE SOURCE_DIR "/tests/release-1"
#define EVERY_KIND RELEASE "/user/levels/every-kind.txt"

static void assert_verifies(const char *level, const char *replay, const char *summary) {
    Outcome outcome = ROWHOPPER("verify", level, replay);
    assert_string_equal(outcome.err, "");
    assert_int_equal(outcome.status, 0);
    assert_contains(outcome.out, summary);
}

TEST(its_proofs_verify_on_its_levels) {
    PathList proofs = folder_list(RELEASE "/proofs", ".replay");
    assert_int_equal(proofs.count, 15);
    for (int i = 0; i < proofs.count; i++) {
        Path level;
        snprintf(level.text, sizeof level.text, RELEASE "/campaign/%s.tmx",
                 path_stem(proofs.paths[i].text).text);
        assert_verifies(level.text, proofs.paths[i].text, "3 of 3 gems, 0 deaths");
    }
    free(proofs.paths);
}

TEST(its_other_replays_verify) {
    assert_verifies(EVERY_KIND, RELEASE "/user/replays/custom-every-kind.replay", "786 ticks");
    assert_verifies(EVERY_KIND, RELEASE "/replays/retry.replay", "1 death");
    assert_verifies(EVERY_KIND, RELEASE "/replays/tuned.replay", "730 ticks");
    assert_verifies(RELEASE "/chunks", RELEASE "/user/replays/endless.replay", "3056 points");
    assert_verifies(RELEASE "/chunks", RELEASE "/user/replays/daily-20261225.replay", "739 points");
    assert_int_equal(ROWHOPPER("verify", EVERY_KIND, RELEASE "/replays/at.replay").status, 0);
}

TEST(its_replays_still_fail_if_they_do_not_make_their_run) {
    Bytes text;
    Error error;
    assert_true(file_read_text(EVERY_KIND, &text, &error));
    Stage stage = stage_from_sketch(text.data);
    Replay replay;
    assert_true(replay_read(&replay, RELEASE "/replays/tuned.replay", &error));

    replay.result.coins++;
    assert_int_equal(replay_verify(&replay, (Playfield){&stage}).first_bad_tick, replay.tick_count);
    replay.setup.tuning.run.force *= 0.9;
    Verdict verdict = replay_verify(&replay, (Playfield){&stage});
    assert_int_equal(verdict.sync, SYNC_OTHER_SIMULATION);
    assert_in_range(verdict.first_bad_tick, 1, 20);

    replay_free(&replay);
    stage_free(&stage);
    free(text.data);
}

static void copy_to_scratch(const char *name) {
    Bytes text;
    Error error;
    assert_true(file_read_text(path_join(RELEASE, name).text, &text, &error));
    scratch_write(name, text.data);
    free(text.data);
}

static void assert_time_is_current(const Profile *profile, LevelId id, const char *map, int ticks) {
    uint64_t hash = level_summary(map).hash;
    const RunTime *best = level_best_time(progress_level(&profile->progress, id), hash, false);
    assert_true(best && best->ticks == ticks && best->level_hash == hash);
}

TEST(its_best_times_are_not_marked_as_old) {
    copy_to_scratch("user/progress.ini");
    copy_to_scratch("user/settings.ini");
    Profile profile;
    profile_open(&profile, scratch_path("user").text);
    assert_int_equal(profile.notices.count, 0);
    assert_true(profile.settings.audio.music == 40);
    assert_int_equal(progress_table(&profile.progress, 0, false)->runs[0].score, 3056);

    const char *first = RELEASE "/campaign/1-1-the-long-way-round.tmx";
    const char *second = RELEASE "/campaign/1-2-broken-bridges.tmx";
    assert_time_is_current(&profile, level_id_campaign(first), first, 4025);
    assert_time_is_current(&profile, level_id_campaign(second), second, 3376);
    LevelId custom =
        profile_identify_level(&profile, EVERY_KIND, level_summary(EVERY_KIND).hash, false);
    assert_time_is_current(&profile, custom, EVERY_KIND, 786);
    assert_string_equal(path_name(profile_ghost_path(&profile, custom, false).text),
                        "custom-every-kind.replay");
    profile_close(&profile);
}

RUN_TESTS(CASE(its_proofs_verify_on_its_levels), CASE(its_other_replays_verify),
          CASE(its_replays_still_fail_if_they_do_not_make_their_run),
          CASE(its_best_times_are_not_marked_as_old))
