#include "support/trial.h"

static double height_of_jump(int ticks_held) {
    Trial *trial = trial_of(FLAT);
    play(trial, "%d jump; 120", ticks_held);
    return highest_y(trial) - 1;
}

TEST(height_follows_how_long_jump_is_held) {
    assert_near(height_of_jump(1), 1.17, 0.035);
    assert_near(height_of_jump(10), 2.46, 0.07);
    assert_near(height_of_jump(120), 4.43, 0.13);
}

TEST(a_full_jump_peaks_and_lands_on_time) {
    Trial *trial = trial_of(FLAT);
    int landed = play_until(trial, "jump", EVENT_LAND);
    assert_near(trial->frames[1].hero.velocity.y, 26, 1e-9);
    assert_near(ticks_in_state(trial, STATE_JUMP) / 120.0, 0.38, 0.0114);
    assert_near(landed / 120.0, 0.71, 0.021);
    play(trial, "60 jump");
    assert_int_equal(count_events(trial, EVENT_JUMP), 1);
}

TEST(a_fall_is_capped) {
    Trial *trial = trial_of(FLAT);
    place(trial, 5, 40);
    play(trial, "100");
    assert_near(trial->hero->velocity.y, -25, 1e-9);
    play_until(trial, "", EVENT_LAND);
    assert_near(trial->hero->at.y, 1, 1e-9);
}

TEST(there_is_no_second_jump_at_any_time_in_the_air) {
    for (int gap = 1; gap < 15; gap++) {
        Trial *trial = trial_of(FLAT);
        play(trial, "8 jump; %d; 10 jump", gap);
        assert_int_equal(count_events(trial, EVENT_JUMP), 1);
    }
    Trial *trial = trial_of(FLAT);
    play(trial, "1 jump; 1; 100 jump");
    assert_int_equal(count_events(trial, EVENT_JUMP), 1);
}

static Trial *jump_after_the_ledge(int ticks) {
    Trial *trial = trial_with_wall(".@\n", "####.{30}", 12, "");
    do {
        play(trial, "1 right");
    } while (trial->hero->grounded);
    play(trial, "%d right; 30 right jump; 1 right; 20 right jump", ticks - 1);
    return trial;
}

TEST(coyote_time_lasts_a_tenth_of_a_second_and_gives_one_whole_jump) {
    Trial *trial = jump_after_the_ledge(12);
    assert_int_equal(count_events(trial, EVENT_JUMP), 1);
    assert_near(trial->frames[tick_of(trial, EVENT_JUMP)].hero.velocity.y, 26, 1e-9);
    assert_int_equal(count_events(jump_after_the_ledge(13), EVENT_JUMP), 0);
}

// The press comes this many ticks before the first tick on which he stands.
static Trial *press_before_landing(const char *word, int ticks) {
    Trial *trial = trial_of(FLAT);
    place(trial, 10, 8);
    int landed = play_until(trial, "", EVENT_LAND);
    trial = trial_of(FLAT);
    tune(trial, "[dash]\nair_count = 0");
    place(trial, 10, 8);
    play(trial, "%d; 60 %s", landed - ticks, word);
    return trial;
}

TEST(presses_wait_a_tenth_of_a_second_and_then_expire) {
    const EventKind MOVES[] = {EVENT_JUMP, EVENT_SLIDE, EVENT_DASH};
    for (int i = 0; i < 3; i++) {
        const char *word = EVENT_NAMES[MOVES[i]];
        assert_int_equal(count_events(press_before_landing(word, 12), MOVES[i]), 1);
        assert_int_equal(count_events(press_before_landing(word, 13), MOVES[i]), 0);
    }
}

static Trial *jump_under_a_corner(double overlap) {
    Trial *trial = trial_of("[middle]\n.....#####\n.\n.\n.\n.@\n##########\n");
    place(trial, 5 - 0.375 + overlap, 1);
    play(trial, "60 jump");
    return trial;
}

TEST(his_head_is_steered_round_a_corner_within_reach) {
    Trial *trial = jump_under_a_corner(0.39);
    assert_near(highest_y(trial), 5.43, 0.13);
    assert_near(trial->hero->at.x, 4.625, 1e-6);
    trial = jump_under_a_corner(0.41);
    assert_between(highest_y(trial), 3.2, 3.26);
}

TEST(a_ceiling_does_not_stop_steering) {
    Trial *trial = trial_of("[middle]\n#{40}\n.\n.@\n#{40}\n");
    play(trial, "20 right; 30 right jump");
    assert_int_equal(count_events(trial, EVENT_BONK), 1);
    for (int tick = 10; tick <= 50; tick++) {
        assert_near(trial->frames[tick].hero.velocity.x, 12, 1e-9);
    }
}

static const char ONE_WAY[] = "[middle]\n========\n.\n.@\n########\n";

TEST(he_jumps_up_through_a_one_way_and_stands_on_it) {
    Trial *trial = trial_of(ONE_WAY);
    play(trial, "120 jump");
    assert_near(highest_y(trial), 5.43, 0.13);
    assert_near(trial->hero->at.y, 4, 1e-9);
    assert_true(trial->hero->grounded);
}

TEST(slide_plus_jump_drops_through_a_one_way_and_nothing_else) {
    const char *const WAYS[] = {"1 slide jump", "4 slide; 1 slide jump"};
    for (int i = 0; i < 2; i++) {
        Trial *trial = trial_of(ONE_WAY);
        place(trial, 2, 4);
        play(trial, "5; %s; 60", WAYS[i]);
        assert_near(trial->hero->at.y, 1, 1e-9);
        assert_int_equal(count_events(trial, EVENT_JUMP), 0);
        play(trial, "1 slide jump");
        assert_int_equal(count_events(trial, EVENT_JUMP), 1);
    }
}

TEST(a_ramp_leads_onto_a_one_way) {
    for (int offset = 0; offset < 10; offset++) {
        Trial *trial = trial_of("[middle]\n..../={20}\n.@./#\n#{25}\n");
        place(trial, 1 + offset / 100.0, 1);
        play(trial, offset % 2 ? "100 right" : "15 right; 85 right dash");
        assert_near(trial->hero->at.y, 3, 1e-9);
    }
}

static const char LIFT[] = "[things]\nP = platform; path = 0,0 0,3; speed = 6; pause = 2\n"
                           "[middle]\n..@..\n.PPP.\n.....\n";

static double take_off_speed_after_the_lift_stops(int ticks) {
    Trial *trial = trial_of(LIFT);
    do {
        play(trial, "1");
    } while (trial->hero->at.y < 4 || trial->hero->carried.y > 0);
    play(trial, "%d; 1 jump", ticks - 2);
    return trial->hero->velocity.y;
}

TEST(a_platform_lends_its_speed_for_a_moment_after_it_stops) {
    assert_between(take_off_speed_after_the_lift_stops(19), 31, 32 + 1e-6);
    assert_near(take_off_speed_after_the_lift_stops(20), 26, 1e-9);
}

TEST(a_level_can_forbid_jumping) {
    Trial *trial = trial_of("[level]\nabilities = hop\n" FLAT);
    play(trial, "20 jump");
    assert_near(highest_y(trial), 1, 1e-9);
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
