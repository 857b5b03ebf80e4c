#include "support/scene.h"

static double height_of_jump(int ticks_held) {
    Scene *scene = scene_of(FLAT);
    play(scene, "%d jump; 120", ticks_held);
    return highest_y(scene) - 1;
}

TEST(height_follows_how_long_jump_is_held) {
    assert_near(height_of_jump(1), 1.17, 0.035);
    assert_near(height_of_jump(10), 2.46, 0.07);
    assert_near(height_of_jump(120), 4.43, 0.13);
}

TEST(a_full_jump_peaks_and_lands_on_time) {
    Scene *scene = scene_of(FLAT);
    int landed = play_until(scene, "jump", EVENT_LAND);
    assert_near(scene->frames[1].hero.velocity.y, 26, 1e-9);
    assert_near(ticks_in_state(scene, STATE_JUMP) / 120.0, 0.38, 0.0114);
    assert_near(landed / 120.0, 0.71, 0.021);
    play(scene, "60 jump");
    assert_int_equal(count_events(scene, EVENT_JUMP), 1);
}

TEST(a_fall_is_capped) {
    Scene *scene = scene_of(FLAT);
    place(scene, 5, 40);
    play(scene, "100");
    assert_near(scene->hero->velocity.y, -25, 1e-9);
    play_until(scene, "", EVENT_LAND);
    assert_near(scene->hero->at.y, 1, 1e-9);
}

TEST(there_is_no_second_jump_at_any_time_in_the_air) {
    for (int gap = 1; gap < 15; gap++) {
        Scene *scene = scene_of(FLAT);
        play(scene, "8 jump; %d; 10 jump", gap);
        assert_int_equal(count_events(scene, EVENT_JUMP), 1);
    }
    Scene *scene = scene_of(FLAT);
    play(scene, "1 jump; 1; 100 jump");
    assert_int_equal(count_events(scene, EVENT_JUMP), 1);
}

static Scene *jump_after_the_ledge(int ticks) {
    Scene *scene = scene_with_wall(".@\n", "####.{30}", 12, "");
    do {
        play(scene, "1 right");
    } while (scene->hero->grounded);
    play(scene, "%d right; 30 right jump; 1 right; 20 right jump", ticks - 1);
    return scene;
}

TEST(coyote_time_lasts_a_tenth_of_a_second_and_gives_one_whole_jump) {
    Scene *scene = jump_after_the_ledge(12);
    assert_int_equal(count_events(scene, EVENT_JUMP), 1);
    assert_near(scene->frames[tick_of(scene, EVENT_JUMP)].hero.velocity.y, 26, 1e-9);
    assert_int_equal(count_events(jump_after_the_ledge(13), EVENT_JUMP), 0);
}

// The press comes this many ticks before the first tick on which he stands.
static Scene *press_before_landing(const char *word, int ticks) {
    Scene *scene = scene_of(FLAT);
    place(scene, 10, 8);
    int landed = play_until(scene, "", EVENT_LAND);
    scene = scene_of(FLAT);
    tune(scene, "[dash]\nair_count = 0");
    place(scene, 10, 8);
    play(scene, "%d; 60 %s", landed - ticks, word);
    return scene;
}

TEST(presses_wait_a_tenth_of_a_second_and_then_expire) {
    const EventKind MOVES[] = {EVENT_JUMP, EVENT_SLIDE, EVENT_DASH};
    for (int i = 0; i < 3; i++) {
        const char *word = EVENT_NAMES[MOVES[i]];
        assert_int_equal(count_events(press_before_landing(word, 12), MOVES[i]), 1);
        assert_int_equal(count_events(press_before_landing(word, 13), MOVES[i]), 0);
    }
}

static Scene *jump_under_a_corner(double overlap) {
    Scene *scene = scene_of("[middle]\n.....#####\n.\n.\n.\n.@\n##########\n");
    place(scene, 5 - 0.375 + overlap, 1);
    play(scene, "60 jump");
    return scene;
}

TEST(his_head_is_steered_round_a_corner_within_reach) {
    Scene *scene = jump_under_a_corner(0.39);
    assert_near(highest_y(scene), 5.43, 0.13);
    assert_near(scene->hero->at.x, 4.625, 1e-6);
    scene = jump_under_a_corner(0.41);
    assert_between(highest_y(scene), 3.2, 3.26);
}

TEST(a_ceiling_does_not_stop_steering) {
    Scene *scene = scene_of("[middle]\n#{40}\n.\n.@\n#{40}\n");
    play(scene, "20 right; 30 right jump");
    assert_int_equal(count_events(scene, EVENT_BONK), 1);
    for (int tick = 10; tick <= 50; tick++) {
        assert_near(scene->frames[tick].hero.velocity.x, 12, 1e-9);
    }
}

static const char ONE_WAY[] = "[middle]\n========\n.\n.@\n########\n";

TEST(he_jumps_up_through_a_one_way_and_stands_on_it) {
    Scene *scene = scene_of(ONE_WAY);
    play(scene, "120 jump");
    assert_near(highest_y(scene), 5.43, 0.13);
    assert_near(scene->hero->at.y, 4, 1e-9);
    assert_true(scene->hero->grounded);
}

TEST(slide_plus_jump_drops_through_a_one_way_and_nothing_else) {
    const char *const WAYS[] = {"1 slide jump", "4 slide; 1 slide jump"};
    for (int i = 0; i < 2; i++) {
        Scene *scene = scene_of(ONE_WAY);
        place(scene, 2, 4);
        play(scene, "5; %s; 60", WAYS[i]);
        assert_near(scene->hero->at.y, 1, 1e-9);
        assert_int_equal(count_events(scene, EVENT_JUMP), 0);
        play(scene, "1 slide jump");
        assert_int_equal(count_events(scene, EVENT_JUMP), 1);
    }
}

TEST(a_ramp_leads_onto_a_one_way) {
    for (int offset = 0; offset < 10; offset++) {
        Scene *scene = scene_of("[middle]\n..../={20}\n.@./#\n#{25}\n");
        place(scene, 1 + offset / 100.0, 1);
        play(scene, offset % 2 ? "100 right" : "15 right; 85 right dash");
        assert_near(scene->hero->at.y, 3, 1e-9);
    }
}

static const char LIFT[] = "[things]\nP = platform; path = 0,0 0,3; speed = 6; pause = 2\n"
                           "[middle]\n..@..\n.PPP.\n.....\n";

static double take_off_speed_after_the_lift_stops(int ticks) {
    Scene *scene = scene_of(LIFT);
    do {
        play(scene, "1");
    } while (scene->hero->at.y < 4 || scene->hero->carried.y > 0);
    play(scene, "%d; 1 jump", ticks - 2);
    return scene->hero->velocity.y;
}

TEST(a_platform_lends_its_speed_for_a_moment_after_it_stops) {
    assert_between(take_off_speed_after_the_lift_stops(19), 31, 32 + 1e-6);
    assert_near(take_off_speed_after_the_lift_stops(20), 26, 1e-9);
}

TEST(a_level_can_forbid_jumping) {
    Scene *scene = scene_of("[level]\nabilities = hop\n" FLAT);
    play(scene, "20 jump");
    assert_near(highest_y(scene), 1, 1e-9);
}

RUN_TESTS(CASE(height_follows_how_long_jump_is_held), CASE(a_full_jump_peaks_and_lands_on_time),
          CASE(a_fall_is_capped), CASE(there_is_no_second_jump_at_any_time_in_the_air),
          CASE(coyote_time_lasts_a_tenth_of_a_second_and_gives_one_whole_jump),
          CASE(presses_wait_a_tenth_of_a_second_and_then_expire),
          CASE(his_head_is_steered_round_a_corner_within_reach),
          CASE(a_ceiling_does_not_stop_steering),
          CASE(he_jumps_up_through_a_one_way_and_stands_on_it),
          CASE(slide_plus_jump_drops_through_a_one_way_and_nothing_else),
          CASE(a_ramp_leads_onto_a_one_way),
          CASE(a_platform_lends_its_speed_for_a_moment_after_it_stops),
          CASE(a_level_can_forbid_jumping))
