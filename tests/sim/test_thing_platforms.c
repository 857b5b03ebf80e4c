// Platforms, crumblers and springs.
#include "thing_trial.h"

#include <stdio.h>

static Trial *platform_with(const char *properties, const char *grid) {
    char sketch[1024];
    (void)snprintf(sketch, sizeof sketch, "[things]\nP = platform; %s\n[middle]\n%s", properties,
                   grid);
    return trial_of(sketch);
}

static const char RIDING[] = ".........@..........\n"
                             "........PPP.........\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "####################\n";

// As if he had been standing on it since before the first tick.
static void seat_him(Trial *trial) {
    trial->hero->arriving = false;
    trial->hero->grounded = true;
    trial->hero->ground_normal = vec(0, 1);
    trial->hero->support = look_at(trial, "platform", 0).thing;
}

TEST(he_idles_ten_laps_on_any_path_without_drifting_or_leaving_it) {
    const char *const paths[] = {"path = 0,0 6,0; speed = 6",
                                 "path = 0,0 0,6; speed = 12",
                                 "path = 0,0 0,-5; speed = 30",
                                 "path = 0,0 -5,4; speed = 30; pause = 0.1",
                                 "path = 0,0 3,1 3,-2 -1,-3 loop; speed = 9",
                                 "path = 0,0 4,-4; speed = 20; one_way = yes"};
    for (int i = 0; i < 6; i++) {
        Trial *trial = platform_with(paths[i], RIDING);
        seat_him(trial);
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            play(trial, "1");
            Box platform = look_at(trial, "platform", 0).box;
            assert_true(trial->hero->grounded);
            assert_near(trial->hero->at.x, box_centre(platform).x, 0.02);
            assert_near(trial->hero->at.y, platform.top, 0.02);
        }
    }
}

// Puts him in the air over one end of the platform, wherever it is, moving inwards.
TEST(he_boards_from_each_side_at_each_phase) {
    const char *const paths[] = {"0,0 4,0", "0,0 0,5", "0,0 4,-3"};
    for (int run = 0; run < 3 * 2 * 2 * 12; run++) {
        char properties[128];
        int side = run % 2 ? 1 : -1;
        int twelfths = run / 12;
        (void)snprintf(properties, sizeof properties,
                       "path = %s; speed = 4; one_way = %d; phase = %f", paths[run / 4 % 3],
                       run / 2 % 2, twelfths / 12.0);
        Trial *trial = platform_with(properties, RIDING);
        Box platform = look_at(trial, "platform", 0).box;
        place(trial, box_centre(platform).x + side * 1.4, platform.top + 0.6);
        trial->hero->velocity.x = -side * 12;
        play(trial, "8 %s; 300", side > 0 ? "left" : "right");
        assert_int_equal(trial->hero->support, look_at(trial, "platform", 0).thing);
        assert_near(trial->hero->at.y, look_at(trial, "platform", 0).box.top, 0.02);
    }
}

TEST(a_platform_keeps_its_speed_pause_and_phase) {
    Trial *trial = platform_with("path = 0,0 4,0; speed = 4; pause = 0.5; phase = 0.5", RIDING);
    const double expected[] = {13.5, 11.5, 9.5, 9.5, 11.5, 13.5, 13.5};
    for (int i = 0; i < 7; i++) {
        assert_near(x_of(trial, "platform", 0), expected[i], 1e-6);
        play(trial, "60");
    }
}

TEST(a_platform_lends_its_speed_to_a_jump) {
    Trial *trial = platform_with("path = 0,0 9,0; speed = 6", RIDING);
    play(trial, "20");
    assert_true(comes_within(trial, 100, "jump", EVENT_LAND));
    assert_int_equal(trial->hero->support, look_at(trial, "platform", 0).thing);
    assert_near(trial->hero->at.x, x_of(trial, "platform", 0), 0.5);
}

TEST(a_waiting_platform_leaves_when_stood_on_and_comes_back_by_itself) {
    Trial *trial = platform_with("path = 0,0 6,0; speed = 6; waits = yes", ".@..............\n"
                                                                           "####PPP.........\n"
                                                                           "................\n"
                                                                           "################\n");
    play(trial, "200");
    assert_near(x_of(trial, "platform", 0), 5.5, 0);
    run_to(trial, 4.5);
    play(trial, "60; 30 left");
    assert_between(x_of(trial, "platform", 0), 9.5, 11.5);
    play(trial, "600");
    assert_near(x_of(trial, "platform", 0), 5.5, 0);
}

TEST(a_fast_lift_under_open_sky_never_crushes) {
    for (int wait = 0; wait < 48; wait += 3) {
        Trial *trial = platform_with("path = 0,0 0,6; speed = 30", RIDING);
        for (int tick = 0; tick < 600; tick++) {
            play(trial, "1 %s", tick > wait && (tick - wait) % 70 < 30 ? "jump" : "");
            assert_between(trial->hero->at.y - look_at(trial, "platform", 0).box.top, -0.02,
                           INFINITY);
        }
        assert_int_equal(trial->world.deaths, 0);
    }
}

TEST(only_a_platform_that_leaves_no_room_crushes) {
    const char *under = "..PPP..\n"
                        ".......\n"
                        ".......\n"
                        ".......\n"
                        "...@...\n"
                        "#######\n";
    assert_true(comes_within(platform_with("path = 0,0 0,-4.5", under), 240, "", EVENT_DIE));
    assert_false(comes_within(platform_with("path = 0,0 0,-2.7", under), 600, "", EVENT_DIE));
    Trial *trial = platform_with("path = 0,0 0,-4.5; one_way = yes", under);
    assert_false(comes_within(trial, 600, "", EVENT_DIE));

    const char *beside = "PP...@...#..\n"
                         "############\n";
    trial = platform_with("path = 0,0 6,0", beside);
    assert_false(comes_within(trial, 600, "", EVENT_DIE));
    assert_between(trial->hero->at.x, 8.2, 8.65);
    assert_true(comes_within(platform_with("path = 0,0 7,0", beside), 240, "", EVENT_DIE));
}

TEST(a_crumbler_shakes_falls_and_returns_only_when_he_is_clear) {
    Trial *trial = trial_of("[middle]\n"
                            "..@.......\n"
                            ".~~~......\n"
                            "##########\n");
    assert_true(comes_within(trial, 5, "", EVENT_CRACK));
    assert_false(comes_within(trial, 58, "", EVENT_CRUMBLE));
    assert_true(comes_within(trial, 3, "", EVENT_CRUMBLE));
    play(trial, "600");
    assert_near(trial->hero->at.y, 1, 0.02);
    assert_string_equal(pose_of(trial, "crumbler", 0), "gone");
    play(trial, "40 right");
    assert_string_equal(pose_of(trial, "crumbler", 0), "idle");
    assert_int_equal(trial->world.deaths, 0);
}

// It has room, or it waits: there is no thickness at which it comes back and crushes him.
TEST(a_crumbler_that_returns_just_over_his_head_does_no_harm) {
    for (int thousandths = 1140; thousandths <= 1180; thousandths++) {
        char sketch[120];
        snprintf(sketch, sizeof sketch,
                 "[things]\n1 = crumbler; size = 3,%g\n[middle]\n..@\n.\n..1#\n....#\n######\n",
                 thousandths / 1000.0);
        Trial *trial = trial_of(sketch);
        play(trial, "120; 360 slide right");
        assert_int_equal(count_events(trial, EVENT_CRUMBLE), 1);
        assert_int_equal(trial->world.deaths, 0);
    }
}

TEST(a_crumbler_cracks_when_he_clings_to_it_but_not_when_he_brushes_it) {
    Trial *trial = trial_of("[things]\n"
                            "1 = crumbler; size = 1,7\n"
                            "[middle]\n"
                            "...1....\n"
                            "........\n"
                            "........\n"
                            "........\n"
                            "........\n"
                            "........\n"
                            ".@......\n"
                            "########\n");
    assert_false(comes_within(trial, 120, "right jump", EVENT_CRACK));
    assert_true(comes_within(trial, 20, "grab up", EVENT_CRACK));
}

TEST(he_can_start_on_a_lift_that_is_rising) {
    Trial *trial = platform_with("path = 0,0 0,6; speed = 30", RIDING);
    play(trial, "12");
    assert_near(trial->hero->at.y, 7 + 3, 0.02);
}

TEST(a_spring_throws_him_to_its_height_whether_or_not_jump_is_held) {
    for (int held = 0; held < 2; held++) {
        Trial *trial = trial_of("[things]\n"
                                "J = spring; height = 9\n"
                                "[middle]\n"
                                ".@.J....\n"
                                "########\n");
        assert_true(comes_within(trial, 60, "right", EVENT_LAUNCH));
        double apex = 0;
        for (int tick = 0; tick < 80; tick++) {
            play(trial, "1 %s", held && tick > 15 ? "jump" : "");
            apex = greater(apex, trial->hero->at.y);
        }
        assert_near(apex, 1 + 9, 0.3);
        assert_int_equal(count_events(trial, EVENT_LAUNCH), 1);
    }
}

RUN_TESTS(CASE(he_idles_ten_laps_on_any_path_without_drifting_or_leaving_it),
          CASE(he_boards_from_each_side_at_each_phase),
          CASE(a_platform_keeps_its_speed_pause_and_phase),
          CASE(a_platform_lends_its_speed_to_a_jump),
          CASE(a_waiting_platform_leaves_when_stood_on_and_comes_back_by_itself),
          CASE(a_fast_lift_under_open_sky_never_crushes),
          CASE(only_a_platform_that_leaves_no_room_crushes),
          CASE(a_crumbler_shakes_falls_and_returns_only_when_he_is_clear),
          CASE(a_crumbler_that_returns_just_over_his_head_does_no_harm),
          CASE(a_crumbler_cracks_when_he_clings_to_it_but_not_when_he_brushes_it),
          CASE(he_can_start_on_a_lift_that_is_rising),
          CASE(a_spring_throws_him_to_its_height_whether_or_not_jump_is_held))
