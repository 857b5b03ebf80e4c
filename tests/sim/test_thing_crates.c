#include "thing_trial.h"

TEST(a_pushed_crate_is_slow_stays_where_it_is_left_and_goes_home_on_respawn) {
    Trial *trial = trial_of(
        "[all]\n"
        "################################################################################\n"
        "[middle]\n"
        ".@.B............................................................................\n"
        "................................................................................\n");
    play(trial, "120 right; 60");
    double left_at = x_of(trial, "crate", 0);
    assert_between(left_at, 7, 3.5 + 6.5);
    play(trial, "20 back; 800 right");
    assert_near(x_of(trial, "crate", 0), left_at, 1e-9);
    play(trial, "800 left");
    assert_near(x_of(trial, "crate", 0), left_at, 1e-9);
    die_and_respawn(trial);
    assert_near(x_of(trial, "crate", 0), 3.5, 1e-9);
}

TEST(a_line_of_crates_is_pushed_up_to_a_wall) {
    Trial *trial = trial_of("[middle]\n"
                            ".@.B.B.B....#.\n"
                            "##############\n");
    play(trial, "600 right");
    for (int i = 0; i < 3; i++) {
        assert_near(x_of(trial, "crate", i), 12 - 0.47 - 0.94 * (2 - i), 0.05);
    }
    assert_int_equal(count_events(trial, EVENT_SMASH), 0);
}

TEST(a_stack_stands_still_under_him) {
    Trial *trial = trial_of("[middle]\n"
                            "..@..\n"
                            ".....\n"
                            "..B..\n"
                            "..B..\n"
                            "..B..\n"
                            "#####\n");
    play(trial, "1200");
    assert_true(trial->hero->grounded);
    assert_near(trial->hero->at.y, 1 + 3 * 0.99, 0.04);
    for (int i = 0; i < 3; i++) {
        assert_near(x_of(trial, "crate", i), 2.5, 0.001);
    }
}

TEST(he_rides_a_crate_that_rides_a_lift) {
    Trial *trial = trial_of("[things]\n"
                            "P = platform; path = 0,0 4,5; speed = 8\n"
                            "[middle]\n"
                            "..@.......\n"
                            "..B.......\n"
                            ".PPP......\n"
                            "..........\n");
    play(trial, "30");
    double seat = trial->hero->at.x - x_of(trial, "platform", 0);
    play(trial, "2000");
    assert_near(x_of(trial, "crate", 0), x_of(trial, "platform", 0), 0.02);
    assert_near(trial->hero->at.x - x_of(trial, "platform", 0), seat, 0.02);
    assert_near(trial->hero->at.y, look_at(trial, "platform", 0).box.top + 0.99, 0.04);
    assert_int_equal(count_events(trial, EVENT_SMASH) + trial->world.deaths, 0);
}

TEST(what_is_placed_on_a_far_platform_is_on_it_whenever_he_comes) {
    Trial *trial = trial_of(
        "[things]\n"
        "P = platform; path = 0,0 5,3; speed = 5; phase = 0.3\n"
        "[all]\n"
        "################################################################################\n"
        "[middle]\n"
        ".@..............................................................................\n"
        "................................................................................\n"
        "[back]\n"
        "..................................................................B.............\n"
        "..................................................................B..w..........\n"
        ".................................................................PPPPPP.........\n"
        "................................................................................\n"
        "................................................................................\n");
    for (int tick = 0; tick < 2400; tick++) {
        play(trial, "1 %s", tick / 800 % 2 ? "left" : "right");
        Box platform = look_at(trial, "platform", 0).box;
        assert_near(x_of(trial, "crate", 0), platform.left + 1.5, 0.05);
        assert_near(x_of(trial, "crate", 1), platform.left + 1.5, 0.05);
        assert_near(look_at(trial, "walker", 0).box.bottom, platform.top, 0.05);
    }
}

TEST(a_crate_pushed_along_a_cart_is_still_on_it_after_he_has_been_far_away) {
    Trial *trial = trial_of(
        "[things]\n"
        "K = cart; path = 0,0 6,0; speed = 1\n"
        "[all]\n"
        "################################################################################\n"
        "[middle]\n"
        "..@.B...........................................................................\n"
        "................................................................................\n"
        ".KKKKKKKKK......................................................................\n"
        "................................................................................\n");
    play(trial, "30; 30 right; 30");
    double seat = x_of(trial, "crate", 0) - x_of(trial, "cart", 0);
    assert_between(seat, -0.9, 3);
    play(trial, "20 back; 900 right; 900 left");
    assert_near(x_of(trial, "crate", 0) - x_of(trial, "cart", 0), seat, 0.05);
}

TEST(a_crate_is_pushed_over_a_hill) {
    Trial *trial = trial_of("[middle]\n"
                            ".@.B../###\\.........\n"
                            "####################\n");
    play(trial, "600 right");
    assert_between(x_of(trial, "crate", 0), 13, 20);
    assert_near(look_at(trial, "crate", 0).box.bottom, 1, 0.03);
}

TEST(a_crate_drops_into_a_hole_one_tile_wide) {
    for (int offset = 0; offset < 20; offset++) {
        Trial *trial = trial_of("[middle]\n"
                                ".@.B..........\n"
                                "######.#######\n"
                                "##############\n");
        play(trial, "%d right; 20; 300 right", 20 + offset);
        assert_near(x_of(trial, "crate", 0), 6.5, 0.04);
        assert_near(look_at(trial, "crate", 0).box.bottom, 1, 0.03);
        assert_between(trial->hero->at.x, 10, 14);
    }
}

TEST(a_lost_crate_comes_back_once_he_is_out_of_its_place) {
    Trial *trial = trial_of("[middle]\n"
                            ".@.B......\n"
                            "######....\n");
    run_to(trial, 5.7);
    run_to(trial, 3.8);
    play(trial, "600");
    assert_false(look_at(trial, "crate", 0).visible);
    play(trial, "30 left");
    assert_true(look_at(trial, "crate", 0).visible);
    assert_near(x_of(trial, "crate", 0), 3.5, 0.01);
    assert_int_equal(trial->world.deaths, 0);
}

TEST(a_crate_that_appears_in_too_small_a_gap_waits_and_is_not_smashed) {
    for (int wait = 0; wait < 60; wait += 3) {
        Trial *trial =
            trial_in(ROW_MIDDLE, "1 = switch; link = B\nP = platform; path = 0,0 0,1; speed = 4",
                     ".......###\n........B\n.......PPP\n1.@");
        play(trial, "%d", wait);
        play_until(trial, "left", EVENT_TOGGLE);
        play(trial, "2");
        assert_int_equal(count_events(trial, EVENT_SMASH), 0);
        assert_false(look_at(trial, "crate", 0).solid);
    }
}

TEST(a_crushed_crate_comes_back) {
    Trial *trial = trial_of("[things]\n"
                            "P = platform; path = 0,0 0,-3.4; pause = 2\n"
                            "[middle]\n"
                            ".....PPP..\n"
                            "..........\n"
                            "..........\n"
                            ".@....B...\n"
                            "##########\n");
    assert_true(comes_within(trial, 120, "", EVENT_SMASH));
    play(trial, "200");
    assert_false(look_at(trial, "crate", 0).visible);
    play(trial, "200");
    assert_true(look_at(trial, "crate", 0).visible);
}

TEST(a_crate_falls_with_its_crumbler) {
    Trial *trial = trial_of("[middle]\n"
                            ".@.....B..\n"
                            ".~~~~~~~..\n"
                            "..........\n"
                            "..........\n"
                            "##########\n");
    play(trial, "150");
    assert_near(look_at(trial, "crate", 0).box.bottom, 1, 0.03);
}

RUN_TESTS(CASE(a_pushed_crate_is_slow_stays_where_it_is_left_and_goes_home_on_respawn),
          CASE(a_line_of_crates_is_pushed_up_to_a_wall), CASE(a_stack_stands_still_under_him),
          CASE(he_rides_a_crate_that_rides_a_lift),
          CASE(what_is_placed_on_a_far_platform_is_on_it_whenever_he_comes),
          CASE(a_crate_pushed_along_a_cart_is_still_on_it_after_he_has_been_far_away),
          CASE(a_crate_is_pushed_over_a_hill), CASE(a_crate_drops_into_a_hole_one_tile_wide),
          CASE(a_lost_crate_comes_back_once_he_is_out_of_its_place),
          CASE(a_crate_that_appears_in_too_small_a_gap_waits_and_is_not_smashed),
          CASE(a_crushed_crate_comes_back), CASE(a_crate_falls_with_its_crumbler))
