#include "support/trial.h"

static const char TUNNEL[] = "[all]\n....#{20}\n.@\n#{40}\n";

TEST(a_slide_is_a_timed_burst_in_the_low_capsule) {
    Trial *trial = trial_of(FLAT);
    play(trial, "120 slide");
    assert_int_equal(ticks_in_state(trial, STATE_SLIDE), 54);
    assert_near(trial->frames[54].hero.at.x - 10.5, 16 * 0.45, 1e-6);
    assert_true(trial->frames[54].hero.low && !trial->frames[55].hero.low);
}

TEST(a_jump_cancels_a_slide_and_keeps_its_speed) {
    Trial *trial = trial_of(FLAT);
    play(trial, "10 slide right; 12 jump right");
    assert_int_equal(trial->frames[11].hero.state, STATE_JUMP);
    assert_false(trial->hero->low);
    assert_near(trial->hero->velocity.x, 16 - 1, 1e-6);
}

TEST(only_a_slide_gets_into_a_tunnel_and_he_crawls_out_either_way) {
    Trial *trial = trial_of(TUNNEL);
    play(trial, "60 right");
    assert_true(trial->hero->at.x < 3.7);
    play(trial, "100 slide; 20 right");
    assert_int_equal(trial->hero->state, STATE_SLIDE);
    assert_near(trial->hero->velocity.x, 4, 1e-9);
    World inside = trial->world;
    play(trial, "450 right");
    assert_true(trial->hero->at.x > 25 && !trial->hero->low);
    trial->world = inside;
    play(trial, "300 left");
    assert_true(trial->hero->at.x < 3.7 && !trial->hero->low);
}

TEST(nothing_stands_him_up_in_a_tunnel) {
    Trial *trial = trial_of(TUNNEL);
    play(trial, "80 slide; 30 jump; 60 dash; 30 back; 30 attack; 30 jump grab up");
    for (int tick = 1; tick < trial->frame_count; tick++) {
        const Hero *hero = &trial->frames[tick].hero;
        assert_true(hero->low && (hero->state == STATE_SLIDE || hero->state == STATE_DASH));
        assert_between(hero->at.y, 1 - 1e-9, 1.15 + 1e-9);
    }
    assert_int_equal(trial->hero->row, ROW_BACK);
}

TEST(a_dash_is_level_timed_and_leaves_him_fast) {
    Trial *trial = trial_of(FLAT);
    play(trial, "20 jump; 30 right dash");
    assert_int_equal(ticks_in_state(trial, STATE_DASH), 18);
    assert_near(trial->frames[38].hero.at.x - 10.5, 32 * 0.15, 1e-6);
    assert_near(trial->frames[38].hero.at.y, trial->frames[20].hero.at.y, 1e-9);
    assert_near(trial->frames[39].hero.velocity.x, 20, 0.1);
}

TEST(he_has_one_dash_in_the_air_until_he_lands) {
    Trial *trial = trial_of(FLAT);
    place(trial, 10, 30);
    play(trial, "1 dash; 60; 1 dash; 20");
    assert_int_equal(count_events(trial, EVENT_DASH), 1);
    play_until(trial, "", EVENT_LAND);
    play(trial, "10 jump; 1 dash");
    assert_int_equal(count_events(trial, EVENT_DASH), 2);
}

TEST(the_cooldown_runs_from_the_end_of_a_dash) {
    Trial *trial = trial_of(FLAT);
    play(trial, "1 dash; 35");
    assert_int_equal(play_until(trial, "dash", EVENT_DASH), 1 + 18 + 24);
}

TEST(nothing_but_death_interrupts_a_dash) {
    Trial *trial = trial_of(FLAT);
    play(trial, "1 dash; 1 left jump; 1 left slide; 1 left attack; 14 left grab");
    assert_int_equal(ticks_in_state(trial, STATE_DASH), 18);
    assert_near(trial->hero->at.x, 10.5 + 4.8, 1e-6);

    trial = trial_of("[middle]\n.@.^.....\n#########\n");
    play(trial, "18 dash");
    assert_int_equal(trial->hero->state, STATE_DEAD);
}

TEST(there_is_no_dash_in_an_attack) {
    Trial *trial = trial_of(FLAT);
    play(trial, "1 attack; 60 dash");
    assert_int_equal(ticks_in_state(trial, STATE_ATTACK), 24);
    assert_int_equal(count_events(trial, EVENT_DASH), 0);
}

TEST(he_runs_and_jumps_through_an_attack) {
    Trial *trial = trial_of(FLAT);
    play(trial, "1 attack; 20 right jump");
    assert_int_equal(trial->hero->state, STATE_ATTACK);
    assert_true(trial->hero->at.x > 11 && trial->hero->at.y > 3);
}

static double x_after_dashing_at(const char *sketch, double y) {
    Trial *trial = trial_of(sketch);
    place(trial, 3, y);
    play(trial, "18 dash");
    return trial->hero->at.x;
}

TEST(a_dash_is_steered_round_a_corner_within_reach) {
    const char *block = "[middle]\n.....#{9}\n.....#{9}\n.\n.\n.@\n#{14}\n";
    assert_near(x_after_dashing_at(block, 6 - 0.49), 7.8, 1e-6);
    assert_true(x_after_dashing_at(block, 6 - 0.51) < 4.7);
    assert_near(x_after_dashing_at(block, 4 - 1.75 + 0.49), 7.8, 1e-6);
    assert_true(x_after_dashing_at(block, 4 - 1.75 + 0.51) < 4.7);
}

static double y_after_dashing_under_a_one_way(double below) {
    Trial *trial = trial_of("[middle]\n.....={20}\n.\n.\n.@\n#{25}\n");
    place(trial, 3, 5 - below);
    play(trial, "90 dash");
    return trial->hero->at.y;
}

TEST(a_dash_pops_up_onto_a_one_way_within_reach) {
    assert_near(y_after_dashing_under_a_one_way(0.74), 5, 1e-9);
    assert_near(y_after_dashing_under_a_one_way(0.76), 1, 1e-9);
}

TEST(extra_speed_bleeds_fast_on_the_ground_and_slowly_in_the_air) {
    Trial *trial = trial_of(FLAT);
    play(trial, "18 right dash; 12 right");
    assert_near(trial->hero->velocity.x, 20 - 5.5, 1e-6);
    trial = trial_of(FLAT);
    play(trial, "18 right dash; 12 right jump");
    assert_near(trial->hero->velocity.x, 20 - 1, 1e-6);
}

TEST(a_jump_on_landing_keeps_the_speed) {
    Trial *trial = trial_of(FLAT);
    play(trial, "18 right dash; 1 right jump; 18 right; 29 right jump");
    assert_int_equal(count_events(trial, EVENT_JUMP), 2);
    assert_near(trial->hero->velocity.x, 20 - 4, 1e-6);
}

TEST(a_level_can_forbid_each_of_these) {
    Trial *trial = trial_of("[level]\nabilities = hop, jump\n" FLAT);
    play(trial, "20 slide; 20 dash; 20 attack");
    assert_int_equal(ticks_in_state(trial, STATE_IDLE), 60);
}

RUN_TESTS(CASE(a_slide_is_a_timed_burst_in_the_low_capsule),
          CASE(a_jump_cancels_a_slide_and_keeps_its_speed),
          CASE(only_a_slide_gets_into_a_tunnel_and_he_crawls_out_either_way),
          CASE(nothing_stands_him_up_in_a_tunnel), CASE(a_dash_is_level_timed_and_leaves_him_fast),
          CASE(he_has_one_dash_in_the_air_until_he_lands),
          CASE(the_cooldown_runs_from_the_end_of_a_dash), CASE(nothing_but_death_interrupts_a_dash),
          CASE(there_is_no_dash_in_an_attack), CASE(he_runs_and_jumps_through_an_attack),
          CASE(a_dash_is_steered_round_a_corner_within_reach),
          CASE(a_dash_pops_up_onto_a_one_way_within_reach),
          CASE(extra_speed_bleeds_fast_on_the_ground_and_slowly_in_the_air),
          CASE(a_jump_on_landing_keeps_the_speed), CASE(a_level_can_forbid_each_of_these))
