#include "player.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(only_a_faster_run_replaces_the_time_and_the_ghost) {
    Path folder = scratch_path("faster");
    Profile profile;
    profile_open(&profile, folder.text);
    assert_true(finish_in(&profile, "one", 900));
    assert_false(finish_in(&profile, "one", 900));
    assert_false(finish_in(&profile, "one", 950));
    assert_string_equal(text_of(folder.text, "replays/one.replay"), "900");
    assert_true(finish_in(&profile, "one", 800));
    assert_string_equal(text_of(folder.text, "replays/one.replay"), "800");
    assert_int_equal(best_on_disk(folder.text, "one"), 800);
    profile_close(&profile);
}

TEST(an_unranked_run_keeps_its_gems_but_no_time) {
    Profile profile;
    profile_open(&profile, scratch_path("unranked").text);
    LevelId id = level_id_campaign("one");
    assert_false(profile_record_finish(&profile, &(Finish){id, .gems = 1}).is_best);
    assert_false(profile_record_finish(&profile, &(Finish){id, .gems = 4}).is_best);
    const LevelProgress *level = progress_level(&profile.progress, id);
    assert_true(level->finished);
    assert_int_equal(level->gems, 5);
    assert_int_equal(level_gems_found(level), 2);
    assert_int_equal(level->time_count, 0);
    profile_close(&profile);
}

TEST(assisted_times_are_kept_apart) {
    LevelProgress level = {0};
    level_add_time(&level, &(RunTime){1, false, 900});
    assert_null(level_best_time(&level, 1, true));
    assert_true(level_add_time(&level, &(RunTime){1, true, 100}));
    assert_int_equal(level_best_time(&level, 1, false)->ticks, 900);
    assert_int_equal(level_best_time(&level, 1, true)->ticks, 100);
}

TEST(a_time_survives_a_change_to_its_level_without_blocking_new_ones) {
    LevelProgress level = {0};
    level_add_time(&level, &(RunTime){1, false, 100});
    assert_int_equal(level_best_time(&level, 2, false)->level_hash, 1);
    assert_true(level_add_time(&level, &(RunTime){2, false, 900}));
    assert_int_equal(level_best_time(&level, 2, false)->ticks, 900);
    assert_int_equal(level_best_time(&level, 1, false)->ticks, 100);
}

TEST(a_level_that_is_edited_again_and_again_keeps_its_latest_times_of_both_kinds) {
    LevelProgress level = {0};
    level_add_time(&level, &(RunTime){0, true, 77});
    for (int version = 1; version <= 100; version++) {
        level_add_time(&level, &(RunTime){(uint64_t)version, false, version});
    }
    assert_int_equal(level_best_time(&level, 999, false)->ticks, 100);
    assert_int_equal(level_best_time(&level, 999, true)->ticks, 77);
}

TEST(a_table_keeps_the_ten_best_runs_once_each) {
    Progress progress = {0}, copy = {0};
    for (int score = 10; score <= 120; score += 10) {
        assert_int_equal(progress_add_run(&progress, 0, &(EndlessRun){score}), 1);
    }
    assert_int_equal(progress_add_run(&progress, 0, &(EndlessRun){5}), 0);
    assert_int_equal(progress_add_run(&progress, 0, &(EndlessRun){115}), 2);
    assert_int_equal(progress_add_run(&progress, 20261225, &(EndlessRun){5}), 1);
    assert_int_equal(progress_add_run(&progress, 0, &(EndlessRun){5, .assisted = true}), 1);
    progress_merge(&copy, &progress);
    progress_merge(&copy, &progress);
    const RunTable *table = progress_table(&copy, 0, false);
    assert_int_equal(table->count, TABLE_LENGTH);
    assert_int_equal(table->runs[1].score, 115);
    assert_int_equal(table->runs[TABLE_LENGTH - 1].score, 40);
    progress_free(&progress);
    progress_free(&copy);
}

TEST(levels_with_awkward_names_are_saved_apart) {
    const char *names[] = {"a b.tmx",
                           "a_b.tmx",
                           "A B.tmx",
                           "é]\n[x.tmx",
                           "..tmx",
                           "a-very-long-name-that-goes-on-and-on-and-on-and-on-1.tmx",
                           "a-very-long-name-that-goes-on-and-on-and-on-and-on-2.tmx",
                           NULL};
    Profile profile;
    profile_open(&profile, scratch_path("names").text);
    for (unsigned i = 0; names[i]; i++) {
        profile_record_finish(&profile, &(Finish){level_id_custom(names[i]), i + 1});
    }
    profile_close(&profile);
    profile_open(&profile, scratch_path("names").text);
    for (unsigned i = 0; names[i]; i++) {
        assert_int_equal(progress_level(&profile.progress, level_id_custom(names[i]))->gems, i + 1);
    }
    assert_false(progress_level(&profile.progress, level_id_campaign("a_b.tmx"))->finished);
    profile_close(&profile);
}

TEST(a_run_is_compared_only_with_its_own_version_and_with_what_another_copy_saved) {
    Profile mine, other;
    profile_open(&mine, scratch_path("compared").text);
    profile_open(&other, scratch_path("compared").text);
    LevelId id = level_id_campaign("one");
    profile_record_finish(&other, &(Finish){id, .time = {1, false, 500}});
    Standing slower = profile_record_finish(&mine, &(Finish){id, .time = {1, false, 600}});
    assert_false(slower.is_best);
    assert_int_equal(slower.best_ticks, 500);
    Standing changed = profile_record_finish(&mine, &(Finish){id, .time = {2, false, 900}});
    assert_int_equal(changed.best_ticks, 0);
    profile_close(&mine);
    profile_close(&other);
}

TEST(the_same_endless_run_again_is_no_new_best) {
    Profile profile;
    profile_open(&profile, scratch_path("again").text);
    assert_true(profile_record_run(&profile, 0, &(EndlessRun){50}, (Bytes){0}).is_best);
    Standing again = profile_record_run(&profile, 0, &(EndlessRun){50}, (Bytes){0});
    assert_true(again.place == 1 && !again.is_best);
    profile_close(&profile);
}

RUN_TESTS(CASE(only_a_faster_run_replaces_the_time_and_the_ghost),
          CASE(an_unranked_run_keeps_its_gems_but_no_time), CASE(assisted_times_are_kept_apart),
          CASE(a_time_survives_a_change_to_its_level_without_blocking_new_ones),
          CASE(a_level_that_is_edited_again_and_again_keeps_its_latest_times_of_both_kinds),
          CASE(a_table_keeps_the_ten_best_runs_once_each),
          CASE(levels_with_awkward_names_are_saved_apart),
          CASE(a_run_is_compared_only_with_its_own_version_and_with_what_another_copy_saved),
          CASE(the_same_endless_run_again_is_no_new_best))
