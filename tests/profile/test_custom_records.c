// Which record a custom level gets, as it is copied, edited and moved.
#include "player.h"
#include "rowhopper/base/file.h"
#include "rowhopper/replay/recorder.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>

enum { A = 0xa, B = 0xb, EDITED = 0xe };

// A real replay file, as far as its level's hash and its length go.
static Bytes replay_of(uint64_t hash, int ticks) {
    Recorder recorder;
    recorder_start(&recorder, &(ReplaySetup){.level_hash = hash, .tuning = tuning_defaults()},
                   (Pose){0});
    for (int i = 0; i < ticks; i++) {
        recorder_add(&recorder, (Input){0}, 0, (Pose){0});
    }
    Bytes bytes = {0};
    replay_encode(recorder_replay(&recorder, (RunResult){0}), &bytes);
    recorder_free(&recorder);
    return bytes;
}

static void save_time(Profile *profile, LevelId id, uint64_t hash, int ticks) {
    Finish finish = {id, .time = {hash, false, ticks}, replay_of(hash, ticks)};
    profile_record_finish(profile, &finish);
    free(finish.replay.data);
}

// Each of these is one launch of the game.
static void finish(const char *user, const char *level, uint64_t hash, int ticks) {
    Profile profile;
    profile_open(&profile, scratch_path(user).text);
    Path path = scratch_write(level, "");
    save_time(&profile, profile_identify_level(&profile, path.text, hash, true), hash, ticks);
    profile_close(&profile);
}

// Release 1 went by the name alone.
static void finish_in_release_1(const char *user, const char *level, uint64_t hash, int ticks) {
    Profile profile;
    profile_open(&profile, scratch_path(user).text);
    save_time(&profile, level_id_custom(scratch_write(level, "").text), hash, ticks);
    profile_close(&profile);
}

static void assert_record(const char *user, const char *level, uint64_t hash, int ticks,
                          int replay_ticks) {
    Profile profile;
    profile_open(&profile, scratch_path(user).text);
    LevelId id = profile_identify_level(&profile, scratch_write(level, "").text, hash, false);
    const RunTime *best = level_best_time(progress_level(&profile.progress, id), hash, false);
    assert_int_equal(best ? best->ticks : 0, ticks);
    Replay replay;
    replay_read(&replay, profile_ghost_path(&profile, id, false).text, &(Error){0});
    assert_int_equal(replay.tick_count, replay_ticks);
    assert_string_equal(notices_of(&profile), "");
    replay_free(&replay);
    profile_close(&profile);
}

static void move(const char *from, const char *to) {
    assert_true(folder_make(path_folder(scratch_path(to).text).text, &(Error){0}));
    assert_int_equal(rename(scratch_path(from).text, scratch_path(to).text), 0);
}

TEST(levels_of_one_name_share_neither_time_nor_replay) {
    const char *const levels[] = {"1/x/cave.tmx", "1/y/cave.tmx", "1/x/cave.txt", "1/z/x/cave.tmx",
                                  "1/ #; %41=[é]\n/cave.tmx"};
    for (int i = 0; i < 5; i++) {
        assert_record("1/user", levels[i], A + i / 2, 0, 0);
        finish("1/user", levels[i], A + i / 2, 90 - i);
    }
    for (int i = 0; i < 5; i++) {
        assert_record("1/user", levels[i], A + i / 2, 90 - i, 90 - i);
    }
}

TEST(a_record_follows_its_level_through_edits_moves_and_renames) {
    finish("2/user", "2/maps/cave.tmx", A, 90);
    assert_record("2/user", "2/maps/../maps/cave.tmx", EDITED, 90, 90);
    move("2/maps", "2/levels");
    assert_record("2/user", "2/levels/cave.tmx", EDITED, 90, 90);
    move("2/levels/cave.tmx", "2/levels/grotto.tmx");
    assert_record("2/user", "2/levels/grotto.tmx", EDITED, 90, 90);
    move("2/levels", "2/archive/levels");
    assert_record("2/user", "2/archive/levels/grotto.tmx", EDITED + 1, 90, 90);
}

TEST(a_namesake_does_not_take_the_record_of_a_level_that_is_away) {
    finish("3/user", "3/stick/cave.tmx", A, 90);
    move("3/stick", "3/unplugged");
    finish("3/user", "3/mine/cave.tmx", B, 50);
    move("3/unplugged", "3/stick");
    assert_record("3/user", "3/stick/cave.tmx", A, 90, 90);
}

TEST(the_users_folder_can_be_moved_with_its_levels) {
    finish("4/user", "4/user/levels/cave.tmx", A, 90);
    move("4/user", "4/new");
    scratch_write("4/user/levels/cave.tmx", "");
    assert_record("4/new", "4/new/levels/cave.tmx", EDITED, 90, 90);
}

TEST(a_record_of_release_1_goes_to_its_level_even_if_a_namesake_comes_first) {
    finish_in_release_1("5/user", "5/x/cave.tmx", A, 90);
    finish("5/user", "5/y/cave.tmx", B, 50);
    assert_record("5/user", "5/x/cave.tmx", A, 90, 90);
    assert_record("5/user", "5/x/cave.tmx", EDITED, 90, 90);
    assert_record("5/user", "5/y/cave.tmx", B, 50, 50);
}

TEST(a_record_of_release_1_goes_to_the_edited_level_in_the_custom_menu) {
    finish_in_release_1("6/user", "6/user/levels/cave.tmx", A, 90);
    assert_record("6/user", "6/user/levels/cave.tmx", EDITED, 90, 90);
}

TEST(a_record_that_namesakes_shared_in_release_1_is_divided_in_either_order) {
    const char *const users[] = {"7/first", "7/second"};
    for (int order = 0; order < 2; order++) {
        finish_in_release_1(users[order], "7/x/cave.tmx", A, 90);
        finish_in_release_1(users[order], "7/y/cave.tmx", B, 50);
        if (order == 1) {
            assert_record(users[order], "7/y/cave.tmx", B, 50, 50);
        }
        assert_record(users[order], "7/x/cave.tmx", A, 90, 0);
        finish(users[order], "7/x/cave.tmx", A, 80);
        assert_record(users[order], "7/y/cave.tmx", B, 50, 50);
        assert_record(users[order], "7/x/cave.tmx", A, 80, 80);
    }
}

RUN_TESTS(CASE(levels_of_one_name_share_neither_time_nor_replay),
          CASE(a_record_follows_its_level_through_edits_moves_and_renames),
          CASE(a_namesake_does_not_take_the_record_of_a_level_that_is_away),
          CASE(the_users_folder_can_be_moved_with_its_levels),
          CASE(a_record_of_release_1_goes_to_its_level_even_if_a_namesake_comes_first),
          CASE(a_record_of_release_1_goes_to_the_edited_level_in_the_custom_menu),
          CASE(a_record_that_namesakes_shared_in_release_1_is_divided_in_either_order))
