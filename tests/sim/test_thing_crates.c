#include "thing_scene.h"

TEST(a_pushed_crate_is_slow_stays_where_it_is_left_and_goes_home_on_respawn) {
    Scene *scene = scene_of(
        "[all]\n"
        "################################################################################\n"
        "[middle]\n"
        ".@.B............................................................................\n"
        "................................................................................\n");
    play(scene, "120 right; 60");
    double left_at = x_of(scene, "crate", 0);
    assert_between(left_at, 7, 3.5 + 6.5);
    play(scene, "20 back; 800 right");
    assert_near(x_of(scene, "crate", 0), left_at, 1e-9);
    play(scene, "800 left");
    assert_near(x_of(scene, "crate", 0), left_at, 1e-9);
    die_and_respawn(scene);
    assert_near(x_of(scene, "crate", 0), 3.5, 1e-9);
}

TEST(a_line_of_crates_is_pushed_up_to_a_wall) {
    Scene *scene = scene_of("[middle]\n"
                            ".@.B.B.B....#.\n"
                            "##############\n");
    play(scene, "600 right");
    for (int i = 0; i < 3; i++) {
        assert_near(x_of(scene, "crate", i), 12 - 0.47 - 0.94 * (2 - i), 0.05);
    }
    assert_int_equal(count_events(scene, EVENT_SMASH), 0);
}

TEST(a_stack_stands_still_under_him) {
    Scene *scene = scene_of("[middle]\n"
                            "..@..\n"
                            ".....\n"
                            "..B..\n"
                            "..B..\n"
                            "..B..\n"
                            "#####\n");
    play(scene, "1200");
    assert_true(scene->hero->grounded);
    assert_near(scene->hero->at.y, 1 + 3 * 0.99, 0.04);
    for (int i = 0; i < 3; i++) {
        assert_near(x_of(scene, "crate", i), 2.5, 0.001);
    }
}

TEST(he_rides_a_crate_that_rides_a_lift) {
    Scene *scene = scene_of("[things]\n"
                            "P = platform; path = 0,0 4,5; speed = 8\n"
                            "[middle]\n"
                            "..@.......\n"
                            "..B.......\n"
                            ".PPP......\n"
                            "..........\n");
    play(scene, "30");
    double seat = scene->hero->at.x - x_of(scene, "platform", 0);
    play(scene, "2000");
    assert_near(x_of(scene, "crate", 0), x_of(scene, "platform", 0), 0.02);
    assert_near(scene->hero->at.x - x_of(scene, "platform", 0), seat, 0.02);
    assert_near(scene->hero->at.y, look_at(scene, "platform", 0).box.top + 0.99, 0.04);
    assert_int_equal(count_events(scene, EVENT_SMASH) + scene->world.deaths, 0);
}

TEST(what_is_placed_on_a_far_platform_is_on_it_whenever_he_comes) {
    Scene *scene = scene_of(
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
        play(scene, "1 %s", tick / 800 % 2 ? "left" : "right");
        Box platform = look_at(scene, "platform", 0).box;
        assert_near(x_of(scene, "crate", 0), platform.left + 1.5, 0.05);
        assert_near(x_of(scene, "crate", 1), platform.left + 1.5, 0.05);
        assert_near(look_at(scene, "walker", 0).box.bottom, platform.top, 0.05);
    }
}

TEST(a_crate_pushed_along_a_cart_is_still_on_it_after_he_has_been_far_away) {
    Scene *scene = scene_of(
        "[things]\n"
        "K = cart; path = 0,0 6,0; speed = 1\n"
        "[all]\n"
        "################################################################################\n"
        "[middle]\n"
        "..@.B...........................................................................\n"
        "................................................................................\n"
        ".KKKKKKKKK......................................................................\n"
        "................................................................................\n");
    play(scene, "30; 30 right; 30");
    double seat = x_of(scene, "crate", 0) - x_of(scene, "cart", 0);
    assert_between(seat, -0.9, 3);
    play(scene, "20 back; 900 right; 900 left");
    assert_near(x_of(scene, "crate", 0) - x_of(scene, "cart", 0), seat, 0.05);
}

TEST(a_crate_is_pushed_over_a_hill) {
    Scene *scene = scene_of("[middle]\n"
                            ".@.B../###\\.........\n"
                            "####################\n");
    play(scene, "600 right");
    assert_between(x_of(scene, "crate", 0), 13, 20);
    assert_near(look_at(scene, "crate", 0).box.bottom, 1, 0.03);
}

TEST(a_crate_drops_into_a_hole_one_tile_wide) {
    for (int offset = 0; offset < 20; offset++) {
        Scene *scene = scene_of("[middle]\n"
                                ".@.B..........\n"
                                "######.#######\n"
                                "##############\n");
        play(scene, "%d right; 20; 300 right", 20 + offset);
        assert_near(x_of(scene, "crate", 0), 6.5, 0.04);
        assert_near(look_at(scene, "crate", 0).box.bottom, 1, 0.03);
        assert_between(scene->hero->at.x, 10, 14);
    }
}

TEST(a_lost_crate_comes_back_once_he_is_out_of_its_place) {
    Scene *scene = scene_of("[middle]\n"
                            ".@.B......\n"
                            "######....\n");
    run_to(scene, 5.7);
    run_to(scene, 3.8);
    play(scene, "600");
    assert_false(look_at(scene, "crate", 0).visible);
    play(scene, "30 left");
    assert_true(look_at(scene, "crate", 0).visible);
    assert_near(x_of(scene, "crate", 0), 3.5, 0.01);
    assert_int_equal(scene->world.deaths, 0);
}

TEST(a_crushed_crate_comes_back) {
    Scene *scene = scene_of("[things]\n"
                            "P = platform; path = 0,0 0,-3.4; pause = 2\n"
                            "[middle]\n"
                            ".....PPP..\n"
                            "..........\n"
                            "..........\n"
                            ".@....B...\n"
                            "##########\n");
    assert_true(comes_within(scene, 120, "", EVENT_SMASH));
    play(scene, "200");
    assert_false(look_at(scene, "crate", 0).visible);
    play(scene, "200");
    assert_true(look_at(scene, "crate", 0).visible);
}

TEST(a_crate_falls_with_its_crumbler) {
    Scene *scene = scene_of("[middle]\n"
                            ".@.....B..\n"
                            ".~~~~~~~..\n"
                            "..........\n"
                            "..........\n"
                            "##########\n");
    play(scene, "150");
    assert_near(look_at(scene, "crate", 0).box.bottom, 1, 0.03);
}

RUN_TESTS(CASE(a_pushed_crate_is_slow_stays_where_it_is_left_and_goes_home_on_respawn),
          CASE(a_line_of_crates_is_pushed_up_to_a_wall), CASE(a_stack_stands_still_under_him),
          CASE(he_rides_a_crate_that_rides_a_lift),
          CASE(what_is_placed_on_a_far_platform_is_on_it_whenever_he_comes),
          CASE(a_crate_pushed_along_a_cart_is_still_on_it_after_he_has_been_far_away),
          CASE(a_crate_is_pushed_over_a_hill), CASE(a_crate_drops_into_a_hole_one_tile_wide),
          CASE(a_lost_crate_comes_back_once_he_is_out_of_its_place),
          CASE(a_crushed_crate_comes_back), CASE(a_crate_falls_with_its_crumbler))
