// Platforms, crumblers and springs.
#include "thing_scene.h"

#include <stdio.h>

static Scene *platform_with(const char *properties, const char *grid) {
    char sketch[1024];
    (void)snprintf(sketch, sizeof sketch, "[things]\nP = platform; %s\n[middle]\n%s", properties,
                   grid);
    return scene_of(sketch);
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
static void seat_him(Scene *scene) {
    scene->hero->arriving = false;
    scene->hero->grounded = true;
    scene->hero->ground_normal = vec(0, 1);
    scene->hero->support = look_at(scene, "platform", 0).thing;
}

TEST(he_idles_ten_laps_on_any_path_without_drifting_or_leaving_it) {
    const char *const paths[] = {"path = 0,0 6,0; speed = 6",
                                 "path = 0,0 0,6; speed = 12",
                                 "path = 0,0 0,-5; speed = 30",
                                 "path = 0,0 -5,4; speed = 30; pause = 0.1",
                                 "path = 0,0 3,1 3,-2 -1,-3 loop; speed = 9",
                                 "path = 0,0 4,-4; speed = 20; one_way = yes"};
    for (int i = 0; i < 6; i++) {
        Scene *scene = platform_with(paths[i], RIDING);
        seat_him(scene);
        for (int tick = 0; tick < 20 * TICKS_PER_SECOND; tick++) {
            play(scene, "1");
            Box platform = look_at(scene, "platform", 0).box;
            assert_true(scene->hero->grounded);
            assert_near(scene->hero->at.x, box_centre(platform).x, 0.02);
            assert_near(scene->hero->at.y, platform.top, 0.02);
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
        Scene *scene = platform_with(properties, RIDING);
        Box platform = look_at(scene, "platform", 0).box;
        place(scene, box_centre(platform).x + side * 1.4, platform.top + 0.6);
        scene->hero->velocity.x = -side * 12;
        play(scene, "8 %s; 300", side > 0 ? "left" : "right");
        assert_int_equal(scene->hero->support, look_at(scene, "platform", 0).thing);
        assert_near(scene->hero->at.y, look_at(scene, "platform", 0).box.top, 0.02);
    }
}

TEST(a_platform_keeps_its_speed_pause_and_phase) {
    Scene *scene = platform_with("path = 0,0 4,0; speed = 4; pause = 0.5; phase = 0.5", RIDING);
    const double expected[] = {13.5, 11.5, 9.5, 9.5, 11.5, 13.5, 13.5};
    for (int i = 0; i < 7; i++) {
        assert_near(x_of(scene, "platform", 0), expected[i], 1e-6);
        play(scene, "60");
    }
}

TEST(a_platform_lends_its_speed_to_a_jump) {
    Scene *scene = platform_with("path = 0,0 9,0; speed = 6", RIDING);
    play(scene, "20");
    assert_true(comes_within(scene, 100, "jump", EVENT_LAND));
    assert_int_equal(scene->hero->support, look_at(scene, "platform", 0).thing);
    assert_near(scene->hero->at.x, x_of(scene, "platform", 0), 0.5);
}

TEST(a_waiting_platform_leaves_when_stood_on_and_comes_back_by_itself) {
    Scene *scene = platform_with("path = 0,0 6,0; speed = 6; waits = yes", ".@..............\n"
                                                                           "####PPP.........\n"
                                                                           "................\n"
                                                                           "################\n");
    play(scene, "200");
    assert_near(x_of(scene, "platform", 0), 5.5, 0);
    run_to(scene, 4.5);
    play(scene, "60; 30 left");
    assert_between(x_of(scene, "platform", 0), 9.5, 11.5);
    play(scene, "600");
    assert_near(x_of(scene, "platform", 0), 5.5, 0);
}

TEST(a_fast_lift_under_open_sky_never_crushes) {
    for (int wait = 0; wait < 48; wait += 3) {
        Scene *scene = platform_with("path = 0,0 0,6; speed = 30", RIDING);
        for (int tick = 0; tick < 600; tick++) {
            play(scene, "1 %s", tick > wait && (tick - wait) % 70 < 30 ? "jump" : "");
            assert_between(scene->hero->at.y - look_at(scene, "platform", 0).box.top, -0.02,
                           INFINITY);
        }
        assert_int_equal(scene->world.deaths, 0);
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
    Scene *scene = platform_with("path = 0,0 0,-4.5; one_way = yes", under);
    assert_false(comes_within(scene, 600, "", EVENT_DIE));

    const char *beside = "PP...@...#..\n"
                         "############\n";
    scene = platform_with("path = 0,0 6,0", beside);
    assert_false(comes_within(scene, 600, "", EVENT_DIE));
    assert_between(scene->hero->at.x, 8.2, 8.65);
    assert_true(comes_within(platform_with("path = 0,0 7,0", beside), 240, "", EVENT_DIE));
}

TEST(a_crumbler_shakes_falls_and_returns_only_when_he_is_clear) {
    Scene *scene = scene_of("[middle]\n"
                            "..@.......\n"
                            ".~~~......\n"
                            "##########\n");
    assert_true(comes_within(scene, 5, "", EVENT_CRACK));
    assert_false(comes_within(scene, 58, "", EVENT_CRUMBLE));
    assert_true(comes_within(scene, 3, "", EVENT_CRUMBLE));
    play(scene, "600");
    assert_near(scene->hero->at.y, 1, 0.02);
    assert_string_equal(pose_of(scene, "crumbler", 0), "gone");
    play(scene, "40 right");
    assert_string_equal(pose_of(scene, "crumbler", 0), "idle");
    assert_int_equal(scene->world.deaths, 0);
}

TEST(a_crumbler_cracks_when_he_clings_to_it_but_not_when_he_brushes_it) {
    Scene *scene = scene_of("[things]\n"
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
    assert_false(comes_within(scene, 120, "right jump", EVENT_CRACK));
    assert_true(comes_within(scene, 20, "grab up", EVENT_CRACK));
}

TEST(he_can_start_on_a_lift_that_is_rising) {
    Scene *scene = platform_with("path = 0,0 0,6; speed = 30", RIDING);
    play(scene, "12");
    assert_near(scene->hero->at.y, 7 + 3, 0.02);
}

TEST(a_spring_throws_him_to_its_height_whether_or_not_jump_is_held) {
    for (int held = 0; held < 2; held++) {
        Scene *scene = scene_of("[things]\n"
                                "J = spring; height = 9\n"
                                "[middle]\n"
                                ".@.J....\n"
                                "########\n");
        assert_true(comes_within(scene, 60, "right", EVENT_SPRING));
        double apex = 0;
        for (int tick = 0; tick < 80; tick++) {
            play(scene, "1 %s", held && tick > 15 ? "jump" : "");
            apex = greater(apex, scene->hero->at.y);
        }
        assert_near(apex, 1 + 9, 0.3);
        assert_int_equal(count_events(scene, EVENT_SPRING), 1);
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
          CASE(a_crumbler_cracks_when_he_clings_to_it_but_not_when_he_brushes_it),
          CASE(he_can_start_on_a_lift_that_is_rising),
          CASE(a_spring_throws_him_to_its_height_whether_or_not_jump_is_held))
