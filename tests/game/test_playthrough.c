#include "playtest.h"

#include "rowhopper/game/ghost.h"
#include "rowhopper/replay/playback.h"

static const char COURSE[] = "[middle]\n"
                             "@..*....C.......C.......E\n"
                             "#########################\n";

static const RunTime *best_time(const Playtest *test, bool assisted) {
    return level_best_time(progress_level(&test->profile.progress, LEVEL_ID),
                           test->play.setup.level_hash, assisted);
}

static void assert_replay_verifies(Playtest *test) {
    const Replay *replay = playthrough_replay(&test->play);
    assert_non_null(replay);
    Verdict verdict = replay_verify(replay, test->play.run.field);
    assert_int_equal(verdict.sync, SYNC_EXACT);
    assert_true(verdict.result.finished);
}

TEST(a_press_changes_the_world_on_the_next_tick) {
    Playtest *test = playtest_new("quick", COURSE);
    hold(test, 10, (Input){0});
    hold(test, 1, (Input){BUTTON_JUMP, FULL_TILT});
    assert_true(test->play.run.level.world.heroes[0].at.x >
                test->play.run.level.before.heroes[0].at.x);
    assert_true(test->play.run.level.world.heroes[0].at.y >
                test->play.run.level.before.heroes[0].at.y + 0.1);
    playtest_free(test);
}

TEST(a_finish_is_saved_and_only_a_faster_one_replaces_it) {
    Playtest *test = playtest_new("saver", COURSE);
    hold(test, 60, (Input){0});
    Results first = run_to_the_exit(test);
    assert_true(first.is_best);
    assert_int_equal(first.new_gems, 1);

    playthrough_restart(&test->play);
    Results second = run_to_the_exit(test);
    assert_true(second.is_best);
    assert_int_equal(second.best_ticks, first.time.ticks);
    assert_int_equal(second.new_gems, 0);

    playthrough_restart(&test->play);
    hold(test, 30, (Input){0});
    assert_false(run_to_the_exit(test).is_best);
    playtest_free(test);

    test = playtest_new("saver", COURSE);
    assert_int_equal(best_time(test, false)->ticks, second.time.ticks);
    playtest_free(test);
}

static int ghost_ticks_on(const Playtest *test, const char *sketch) {
    Stage stage = stage_from_sketch(sketch);
    assert_true(stage.hash != test->play.setup.level_hash);
    Ghost ghost = {0};
    assert_true(ghost_load(&ghost, &test->profile, LEVEL_ID, stage.hash, false, &(Error){0}));
    ghost_fit(&ghost, &stage);
    int ticks = ghost.time.ticks;
    ghost_free(&ghost);
    stage_free(&stage);
    return ticks;
}

TEST(a_ghost_of_an_older_version_is_raced_only_if_it_could_still_run_there) {
    Playtest *test = playtest_new("veteran", COURSE);
    int best = run_to_the_exit(test).time.ticks;
    assert_int_equal(ghost_ticks_on(test, path_printf("%s[back]\n###\n", COURSE).text), best);
    assert_int_equal(ghost_ticks_on(test, "[middle]\n"
                                          "@..*....C...#...C.......E\n"
                                          "#########################\n"),
                     0);
    playtest_free(test);
}

static int ticks_before_waiting(const char *sketch) {
    Playtest *test = playtest_new("dawdler", sketch);
    while (!playthrough_awaits_input(&test->play) && test->play.time.ticks < 999) {
        hold(test, 1, (Input){0});
    }
    int ticks = test->play.time.ticks;
    playtest_free(test);
    return ticks;
}

TEST(the_wait_for_input_begins_once_he_has_landed_and_an_opening_scene_is_over) {
    assert_int_equal(ticks_before_waiting(COURSE), 1);
    assert_in_range(ticks_before_waiting("[middle]\n@..\n...\n...\n..E\n###\n"), 20, 120);
    assert_in_range(ticks_before_waiting("[things]\nT = timeline; steps = 2 shake\n"
                                         "[middle]\n@.T.E\n#####\n"),
                    240, 400);
}

TEST(a_time_trial_races_the_ghost_and_splits_of_the_best_run) {
    Playtest *test = playtest_new("racer", COURSE);
    hold(test, 100, RIGHT);
    double best_x = test->play.run.level.world.heroes[0].at.x;
    Results best = run_to_the_exit(test);
    Ghost ghost = {0};
    Error error;
    assert_true(ghost_load(&ghost, &test->profile, LEVEL_ID, best.time.level_hash, false, &error));
    Pose pose;
    assert_true(ghost_pose(&ghost, 100, &pose));
    assert_near(pose.at.x, best_x, 0.05);
    assert_false(ghost_pose(&ghost, best.time.ticks + 1, &pose));

    playthrough_restart(&test->play);
    hold(test, 24, (Input){0});
    hold(test, 100, RIGHT);
    int gap = 0;
    assert_true(ghost_gap(&ghost, &test->play.time, 0, &gap));
    assert_near(gap, 24, 1);
    assert_false(ghost_gap(&ghost, &test->play.time, 1, &gap));
    ghost_free(&ghost);
    playtest_free(test);
}

TEST(a_retry_returns_to_the_checkpoint_and_the_replay_still_verifies) {
    Playtest *test = playtest_new("retrier", COURSE);
    hold(test, 130, RIGHT);
    playthrough_retry(&test->play);
    hold(test, 90, (Input){0});
    assert_near(test->play.run.level.world.heroes[0].at.x, 8.5, 0.01);
    assert_true(run_to_the_exit(test).is_best);
    assert_replay_verifies(test);
    playtest_free(test);
}

TEST(changed_tuning_sets_no_record_even_if_it_is_changed_back) {
    Playtest *test = playtest_new("tuner", COURSE);
    hold(test, 10, RIGHT);
    test->tuning.run.limit = 20;
    hold(test, 10, RIGHT);
    test->tuning = tuning_defaults();
    assert_int_equal(run_to_the_exit(test).ranking, UNRANKED_TUNING);
    assert_null(best_time(test, false));
    assert_null(playthrough_replay(&test->play));

    playthrough_restart(&test->play);
    assert_true(run_to_the_exit(test).is_best);
    playtest_free(test);
}

TEST(a_run_tuned_from_its_start_replays_but_sets_no_record) {
    Playtest *test = playtest_new("preset", COURSE);
    test->tuning.run.limit = 20;
    assert_false(run_to_the_exit(test).is_best);
    assert_null(best_time(test, false));
    assert_replay_verifies(test);
    playtest_free(test);
}

TEST(a_run_that_starts_elsewhere_saves_nothing) {
    Playtest *test = playtest_new("cursor", COURSE);
    test->play.base_ranking = UNRANKED_START;
    playthrough_restart(&test->play);
    assert_int_equal(run_to_the_exit(test).ranking, UNRANKED_START);
    assert_false(progress_level(&test->profile.progress, LEVEL_ID)->finished);
    playtest_free(test);
}

TEST(a_reload_sets_no_record_and_leaves_no_replay_until_a_restart) {
    Playtest *test = playtest_new("designer", COURSE);
    hold(test, 10, RIGHT);
    save_level_as(test, "[middle]\n@...E\n#####\n");
    assert_int_equal(run_to_the_exit(test).ranking, UNRANKED_RELOAD);
    assert_null(best_time(test, false));
    assert_null(playthrough_replay(&test->play));

    playthrough_restart(&test->play);
    assert_true(run_to_the_exit(test).is_best);
    assert_replay_verifies(test);
    playtest_free(test);
}

TEST(assists_work_and_their_times_are_kept_apart) {
    Playtest *test = playtest_new("assisted", "[middle]\n@..^^^..E\n#########\n");
    test->profile.settings.assists.invincible = 1;
    Results results = run_to_the_exit(test);
    assert_int_equal(results.deaths, 0);
    assert_non_null(best_time(test, true));
    assert_null(best_time(test, false));
    assert_replay_verifies(test);
    playtest_free(test);
}

TEST(a_moment_at_half_speed_marks_the_whole_run) {
    Playtest *test = playtest_new("slowed", COURSE);
    hold(test, 10, RIGHT);
    test->profile.settings.assists.speed = 50;
    hold(test, 10, RIGHT);
    test->profile.settings.assists.speed = 100;
    assert_true(run_to_the_exit(test).time.assisted);
    assert_replay_verifies(test);
    playtest_free(test);
}

TEST(a_slower_run_on_a_changed_level_has_beaten_no_time) {
    Playtest *test = playtest_new("lengthened", "[middle]\n@...E\n#####\n");
    Results before = run_to_the_exit(test);
    save_level_as(test, COURSE);
    playthrough_restart(&test->play);
    Results after = run_to_the_exit(test);
    assert_true(after.time.ticks > before.time.ticks);
    assert_int_equal(after.best_ticks, 0);
    playtest_free(test);
}

RUN_TESTS(CASE(a_press_changes_the_world_on_the_next_tick),
          CASE(a_finish_is_saved_and_only_a_faster_one_replaces_it),
          CASE(a_ghost_of_an_older_version_is_raced_only_if_it_could_still_run_there),
          CASE(the_wait_for_input_begins_once_he_has_landed_and_an_opening_scene_is_over),
          CASE(a_time_trial_races_the_ghost_and_splits_of_the_best_run),
          CASE(a_retry_returns_to_the_checkpoint_and_the_replay_still_verifies),
          CASE(changed_tuning_sets_no_record_even_if_it_is_changed_back),
          CASE(a_run_tuned_from_its_start_replays_but_sets_no_record),
          CASE(a_run_that_starts_elsewhere_saves_nothing),
          CASE(a_reload_sets_no_record_and_leaves_no_replay_until_a_restart),
          CASE(assists_work_and_their_times_are_kept_apart),
          CASE(a_moment_at_half_speed_marks_the_whole_run),
          CASE(a_slower_run_on_a_changed_level_has_beaten_no_time))
