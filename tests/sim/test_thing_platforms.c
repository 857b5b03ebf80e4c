// Platforms, crumblers and springs.
#include "trial.h"

#include <stdio.h>

static Trial *platform_with(void **state, const char *properties, const char *grid) {
    char sketch[1024];
    (void)snprintf(sketch, sizeof sketch, "[things]\nP = platform; %s\n[middle]\n%s", properties,
                   grid);
    return TRIAL(sketch);
}

static const char RIDING[] = ".........@..........\n"
                             "........PPP.........\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "....................\n"
                             "####################\n";

TEST(he_idles_ten_laps_on_any_path_without_drifting_or_leaving_it) {
    const char *const paths[] = {"path = 0,0 6,0; speed = 6",
                                 "path = 0,0 0,6; speed = 12",
                                 "path = 0,0 0,-5; speed = 30",
                                 "path = 0,0 -5,4; speed = 30; pause = 0.1",
                                 "path = 0,0 3,1 3,-2 -1,-3 loop; speed = 9",
                                 "path = 0,0 4,-4; speed = 20; one_way = yes"};
    for (int i = 0; i < 6; i++) {
        Trial *t = platform_with(state, paths[i], RIDING);
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            step(t, (Input){0});
            Box platform = look_at(t, "platform", 0).box;
            assert_true(t->world.hero.grounded);
            assert_near(t->world.hero.at.x, box_centre(platform).x, 0.02);
            assert_near(t->world.hero.at.y, platform.top, 0.02);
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
        Trial *t = platform_with(state, properties, RIDING);
        Box platform = look_at(t, "platform", 0).box;
        t->world.hero.at = vec(box_centre(platform).x + side * 1.4, platform.top + 0.6);
        t->world.hero.velocity.x = -side * 12;
        t->world.hero.grounded = false;
        t->world.hero.support = ID_NOTHING;
        play(t, side > 0 ? "8 left\n300" : "8 right\n300");
        assert_int_equal(t->world.hero.support, look_at(t, "platform", 0).thing);
        assert_near(t->world.hero.at.y, look_at(t, "platform", 0).box.top, 0.02);
    }
}

TEST(a_platform_keeps_its_speed_pause_and_phase) {
    Trial *t = platform_with(state, "path = 0,0 4,0; speed = 4; pause = 0.5; phase = 0.5", RIDING);
    const double expected[] = {13.5, 11.5, 9.5, 9.5, 11.5, 13.5, 13.5};
    for (int i = 0; i < 7; i++) {
        assert_near(x_of(t, "platform", 0), expected[i], 1e-6);
        play(t, "60");
    }
}

TEST(a_platform_lends_its_speed_to_a_jump) {
    Trial *t = platform_with(state, "path = 0,0 9,0; speed = 6", RIDING);
    assert_true(play_until(t, "20\n100 jump", EVENT_LAND));
    assert_int_equal(t->world.hero.support, look_at(t, "platform", 0).thing);
    assert_near(t->world.hero.at.x, x_of(t, "platform", 0), 0.5);
}

TEST(a_waiting_platform_leaves_when_stood_on_and_comes_back_by_itself) {
    Trial *t = platform_with(state, "path = 0,0 6,0; speed = 6; waits = yes",
                             ".@..............\n"
                             "####PPP.........\n"
                             "................\n"
                             "################\n");
    play(t, "200");
    assert_near(x_of(t, "platform", 0), 5.5, 0);
    play_to(t, "1 right", 4.5);
    play(t, "60\n30 left");
    assert_between(x_of(t, "platform", 0), 9.5, 11.5);
    play(t, "600");
    assert_near(x_of(t, "platform", 0), 5.5, 0);
}

TEST(a_fast_lift_under_open_sky_never_crushes) {
    for (int wait = 0; wait < 48; wait += 3) {
        Trial *t = platform_with(state, "path = 0,0 0,6; speed = 30", RIDING);
        for (int tick = 0; tick < 600; tick++) {
            step(t, (Input){tick > wait && (tick - wait) % 70 < 30 ? BUTTON_JUMP : 0});
            assert_true(t->world.hero.at.y > look_at(t, "platform", 0).box.top - 0.02);
        }
        assert_int_equal(t->world.deaths, 0);
    }
}

TEST(only_a_platform_that_leaves_no_room_crushes) {
    const char *under = "..PPP..\n"
                        ".......\n"
                        ".......\n"
                        ".......\n"
                        "...@...\n"
                        "#######\n";
    assert_true(play_until(platform_with(state, "path = 0,0 0,-4.5", under), "240", EVENT_DIE));
    assert_false(play_until(platform_with(state, "path = 0,0 0,-2.7", under), "600", EVENT_DIE));
    Trial *t = platform_with(state, "path = 0,0 0,-4.5; one_way = yes", under);
    assert_false(play_until(t, "600", EVENT_DIE));

    const char *beside = "PP...@...#..\n"
                         "############\n";
    t = platform_with(state, "path = 0,0 6,0", beside);
    assert_false(play_until(t, "600", EVENT_DIE));
    assert_between(t->world.hero.at.x, 8.2, 8.65);
    assert_true(play_until(platform_with(state, "path = 0,0 7,0", beside), "240", EVENT_DIE));
}

TEST(a_crumbler_shakes_falls_and_returns_only_when_he_is_clear) {
    Trial *t = TRIAL("[middle]\n"
                     "..@.......\n"
                     ".~~~......\n"
                     "##########\n");
    assert_true(play_until(t, "5", EVENT_CRACK));
    assert_false(play_until(t, "58", EVENT_CRUMBLE));
    assert_true(play_until(t, "3", EVENT_CRUMBLE));
    play(t, "600");
    assert_near(t->world.hero.at.y, 1, 0.02);
    assert_string_equal(pose_of(t, "crumbler", 0), "gone");
    play(t, "40 right");
    assert_string_equal(pose_of(t, "crumbler", 0), "idle");
    assert_int_equal(t->world.deaths, 0);
}

TEST(a_spring_throws_him_to_its_height_whether_or_not_jump_is_held) {
    for (int held = 0; held < 2; held++) {
        Trial *t = TRIAL("[things]\n"
                         "J = spring; height = 9\n"
                         "[middle]\n"
                         ".@.J....\n"
                         "########\n");
        assert_true(play_until(t, "60 right", EVENT_SPRING));
        double apex = 0;
        for (int tick = 0; tick < 80; tick++) {
            step(t, (Input){held && tick > 15 ? BUTTON_JUMP : 0});
            apex = greater(apex, t->world.hero.at.y);
        }
        assert_near(apex, 1 + 9, 0.3);
        assert_int_equal(t->seen[EVENT_SPRING], 1);
    }
}

RUN_TESTS(TRIAL_CASE(he_idles_ten_laps_on_any_path_without_drifting_or_leaving_it),
          TRIAL_CASE(he_boards_from_each_side_at_each_phase),
          TRIAL_CASE(a_platform_keeps_its_speed_pause_and_phase),
          TRIAL_CASE(a_platform_lends_its_speed_to_a_jump),
          TRIAL_CASE(a_waiting_platform_leaves_when_stood_on_and_comes_back_by_itself),
          TRIAL_CASE(a_fast_lift_under_open_sky_never_crushes),
          TRIAL_CASE(only_a_platform_that_leaves_no_room_crushes),
          TRIAL_CASE(a_crumbler_shakes_falls_and_returns_only_when_he_is_clear),
          TRIAL_CASE(a_spring_throws_him_to_its_height_whether_or_not_jump_is_held))
