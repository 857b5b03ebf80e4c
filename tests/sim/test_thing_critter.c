// Critters, which must have no effect on play.
#include "enemy_trial.h"

static const char *const ANIMALS[] = {"rabbit", "frog",   "cat", "butterfly",
                                      "bat",    "pigeon", "gull"};

TEST(each_sleeps_until_he_passes_in_any_row_and_then_flees) {
    for (int i = 0; i < 7; i++) {
        char things[64];
        (void)snprintf(things, sizeof things, "1 = critter; animal = %s", ANIMALS[i]);
        Trial *trial = trial_in(i % ROW_COUNT, things, ".@.{10}1");
        play(trial, "1 %s; 60", hop_from(i % ROW_COUNT));
        assert_int_equal(trial->world.things.actor_count, 0);
        run_to(trial, 9);
        play(trial, "40");
        assert_string_equal(pose_of(trial, "critter", 0), "flee");
        assert_true(x_of(trial, "critter", 0) > 13);
        play(trial, "400");
        assert_false(look_at(trial, "critter", 0).visible);
        assert_int_equal(trial->world.things.actor_count, 0);
        die_and_respawn(trial);
        assert_true(look_at(trial, "critter", 0).visible);
    }
}

TEST(they_change_neither_his_run_nor_what_the_solver_does) {
    Trial *bare = trial_in(ROW_MIDDLE, "", ".{20}#\n.@.{18}#.{10}E");
    Trial *lively = trial_in(ROW_MIDDLE, "1 = critter\n2 = critter; animal = gull",
                             ".{20}#\n.@.{6}1.2.1.2.1...#.2.1.{6}E");
    play_solution(bare, 200000);
    play_solution(lively, 200000);
    assert_int_equal(bare->frame_count, lively->frame_count);
    for (int i = 0; i < bare->frame_count; i++) {
        assert_near(vec_length(vec_sub(bare->frames[i].hero.at, lively->frames[i].hero.at)), 0, 0);
    }
    assert_int_equal(bare->world.things.tally.points, lively->world.things.tally.points);
}

TEST(check_warns_of_a_rabbit_in_the_air_but_not_of_a_butterfly) {
    assert_true(check_says("critter", OVER_A_PIT, "has no ground under it"));
    assert_false(check_says("critter; animal = butterfly", OVER_A_PIT, "critter"));
}

RUN_TESTS(CASE(each_sleeps_until_he_passes_in_any_row_and_then_flees),
          CASE(they_change_neither_his_run_nor_what_the_solver_does),
          CASE(check_warns_of_a_rabbit_in_the_air_but_not_of_a_butterfly))
