#include "trial.h"

TEST(a_pushed_crate_is_slow_stays_where_it_is_left_and_goes_home_on_respawn) {
    Trial *t =
        TRIAL("[all]\n"
              "################################################################################\n"
              "[middle]\n"
              ".@.B............................................................................\n"
              "................................................................................\n");
    play(t, "120 right\n60");
    double left_at = x_of(t, "crate", 0);
    assert_between(left_at, 7, 3.5 + 6.5);
    play(t, "20 back\n800 right");
    assert_near(x_of(t, "crate", 0), left_at, 1e-9);
    play(t, "800 left");
    assert_near(x_of(t, "crate", 0), left_at, 1e-9);
    die_and_respawn(t);
    assert_near(x_of(t, "crate", 0), 3.5, 1e-9);
}

TEST(a_line_of_crates_is_pushed_up_to_a_wall) {
    Trial *t = TRIAL("[middle]\n"
                     ".@.B.B.B....#.\n"
                     "##############\n");
    play(t, "600 right");
    for (int i = 0; i < 3; i++) {
        assert_near(x_of(t, "crate", i), 12 - 0.47 - 0.94 * (2 - i), 0.05);
    }
    assert_int_equal(t->seen[EVENT_SMASH], 0);
}

TEST(a_stack_stands_still_under_him) {
    Trial *t = TRIAL("[middle]\n"
                     "..@..\n"
                     ".....\n"
                     "..B..\n"
                     "..B..\n"
                     "..B..\n"
                     "#####\n");
    play(t, "1200");
    assert_true(t->world.hero.grounded);
    assert_near(t->world.hero.at.y, 1 + 3 * 0.99, 0.04);
    for (int i = 0; i < 3; i++) {
        assert_near(x_of(t, "crate", i), 2.5, 0.001);
    }
}

TEST(he_rides_a_crate_that_rides_a_lift) {
    Trial *t = TRIAL("[things]\n"
                     "P = platform; path = 0,0 4,5; speed = 8\n"
                     "[middle]\n"
                     "..@.......\n"
                     "..B.......\n"
                     ".PPP......\n"
                     "..........\n");
    play(t, "30");
    double seat = t->world.hero.at.x - x_of(t, "platform", 0);
    play(t, "2000");
    assert_near(x_of(t, "crate", 0), x_of(t, "platform", 0), 0.02);
    assert_near(t->world.hero.at.x - x_of(t, "platform", 0), seat, 0.02);
    assert_near(t->world.hero.at.y, look_at(t, "platform", 0).box.top + 0.99, 0.04);
    assert_int_equal(t->seen[EVENT_SMASH] + t->world.deaths, 0);
}

TEST(what_is_placed_on_a_far_platform_is_on_it_whenever_he_comes) {
    Trial *t =
        TRIAL("[things]\n"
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
        step(t, (Input){0, tick / 800 % 2 ? -FULL_TILT : FULL_TILT});
        Box platform = look_at(t, "platform", 0).box;
        assert_near(x_of(t, "crate", 0), platform.left + 1.5, 0.05);
        assert_near(x_of(t, "crate", 1), platform.left + 1.5, 0.05);
        assert_near(look_at(t, "walker", 0).box.bottom, platform.top, 0.05);
    }
}

TEST(a_crate_is_pushed_over_a_hill) {
    Trial *t = TRIAL("[middle]\n"
                     ".@.B../###\\.........\n"
                     "####################\n");
    play(t, "600 right");
    assert_between(x_of(t, "crate", 0), 13, 20);
    assert_near(look_at(t, "crate", 0).box.bottom, 1, 0.03);
}

TEST(a_crate_drops_into_a_hole_one_tile_wide) {
    Trial *t = TRIAL("[middle]\n"
                     ".@.B..........\n"
                     "######.#######\n"
                     "##############\n");
    play(t, "300 right");
    assert_near(x_of(t, "crate", 0), 6.5, 0.04);
    assert_near(look_at(t, "crate", 0).box.bottom, 1, 0.03);
    assert_between(t->world.hero.at.x, 10, 14);
}

TEST(a_lost_crate_comes_back_once_he_is_out_of_its_place) {
    Trial *t = TRIAL("[middle]\n"
                     ".@.B......\n"
                     "######....\n");
    play_to(t, "1 right", 5.7);
    play_to(t, "1 left", 3.8);
    play(t, "600");
    assert_false(look_at(t, "crate", 0).visible);
    play(t, "30 left");
    assert_true(look_at(t, "crate", 0).visible);
    assert_near(x_of(t, "crate", 0), 3.5, 0.01);
    assert_int_equal(t->world.deaths, 0);
}

TEST(a_crushed_crate_comes_back) {
    Trial *t = TRIAL("[things]\n"
                     "P = platform; path = 0,0 0,-3.4; pause = 2\n"
                     "[middle]\n"
                     ".....PPP..\n"
                     "..........\n"
                     "..........\n"
                     ".@....B...\n"
                     "##########\n");
    assert_true(play_until(t, "120", EVENT_SMASH));
    play(t, "200");
    assert_false(look_at(t, "crate", 0).visible);
    play(t, "200");
    assert_true(look_at(t, "crate", 0).visible);
}

TEST(a_crate_falls_with_its_crumbler) {
    Trial *t = TRIAL("[middle]\n"
                     ".@.....B..\n"
                     ".~~~~~~~..\n"
                     "..........\n"
                     "..........\n"
                     "##########\n");
    play(t, "150");
    assert_near(look_at(t, "crate", 0).box.bottom, 1, 0.03);
}

RUN_TESTS(TRIAL_CASE(a_pushed_crate_is_slow_stays_where_it_is_left_and_goes_home_on_respawn),
          TRIAL_CASE(a_line_of_crates_is_pushed_up_to_a_wall),
          TRIAL_CASE(a_stack_stands_still_under_him),
          TRIAL_CASE(he_rides_a_crate_that_rides_a_lift),
          TRIAL_CASE(what_is_placed_on_a_far_platform_is_on_it_whenever_he_comes),
          TRIAL_CASE(a_crate_is_pushed_over_a_hill),
          TRIAL_CASE(a_crate_drops_into_a_hole_one_tile_wide),
          TRIAL_CASE(a_lost_crate_comes_back_once_he_is_out_of_its_place),
          TRIAL_CASE(a_crushed_crate_comes_back), TRIAL_CASE(a_crate_falls_with_its_crumbler))
