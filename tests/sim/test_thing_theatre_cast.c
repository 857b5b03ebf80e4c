// The shade and the marionette.
#include "enemy_trial.h"

#include "rowhopper/base/memory.h"

#define WALL(lamp, back)                                                                           \
    "[things]\n1 = shade\n2 = limelight; " lamp "\n[all]\n#{90}\n[front]\n.{20}2\n.\n"             \
    "[back]\n" back "\n.\n"
#define STAGE(row) "[things]\n1 = marionette\n[all]\n#{60}\n[middle]\n.{14}1\n.\n[" row "]\n"

TEST(a_shade_comes_through_a_wall_and_tells_its_lunge) {
    Trial *trial = trial_of(WALL("", ".{12}@.{5}###.{3}1"));
    int told = play_until(trial, "", EVENT_TELL);
    assert_between(play_until(trial, "", EVENT_DIE) - told, ticks_in(0.55), ticks_in(0.8));
}

TEST(a_jump_at_any_time_in_the_tell_clears_the_lunge) {
    for (int wait = 20; wait <= 55; wait += 5) {
        Trial *trial = trial_of(WALL("", ".{12}@.{10}1"));
        play_until(trial, "", EVENT_TELL);
        play(trial, "%d; 60 jump; 40", wait);
        assert_int_equal(count_events(trial, EVENT_DIE), 0);
    }
}

TEST(he_outruns_a_shade_and_it_stops_at_the_edge_of_the_pool) {
    Trial *trial = trial_of(WALL("reach = 5", ".{14}1.{4}@"));
    play(trial, "200 right; 240");
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
    assert_near(x_of(trial, "shade", 0), 30.5, 0.2);
}

TEST(a_hop_forward_sends_a_shade_home) {
    Trial *trial = trial_of(WALL("", ".{12}@.{10}1"));
    play_until(trial, "", EVENT_TELL);
    play(trial, "1 front; 600");
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
    assert_near(x_of(trial, "shade", 0), 23.5, 0.1);
    assert_string_equal(pose_of(trial, "shade", 0), "idle");
}

TEST(a_shade_is_gone_while_its_lamp_is_out) {
    Trial *trial = trial_of(WALL("period = 4", "@.{22}1"));
    play(trial, "200");
    assert_true(look_at(trial, "shade", 0).visible);
    play(trial, "200");
    assert_false(look_at(trial, "shade", 0).visible);
    play(trial, "200");
    assert_true(look_at(trial, "shade", 0).visible);
}

TEST(check_finds_a_shade_that_is_out_of_place) {
    assert_true(check_says("shade", ON_A_FLOOR, "put it in the back row"));
    assert_true(check_says("shade", ON_A_FLOOR, "never appears"));
    assert_false(check_says("shade; needs_light = no", ON_A_FLOOR, "never appears"));
}

TEST(the_solver_gets_past_a_shade) {
    play_solution(trial_of("[things]\n1 = shade; needs_light = no\n[back]\n"
                           ".{20}#\n.@.{12}1.{5}#.{14}E\n#{9}.{4}#{12}.{5}#{8}\n"),
                  2000000);
}

TEST(a_marionette_marks_his_row_and_then_drops_there) {
    const char *const sketches[] = {STAGE("back") ".{8}@\n.\n", STAGE("front") ".{8}@\n.\n"};
    for (int i = 0; i < COUNT_OF(sketches); i++) {
        Trial *trial = trial_of(sketches[i]);
        int told = play_until(trial, "", EVENT_TELL);
        Look marks[64];
        assert_int_equal(looks_named(trial, "drop_mark", marks), 1);
        assert_near(marks[0].depth, trial->hero->row, 0);
        assert_near(marks[0].box.bottom, trial->hero->at.y, 0.1);
        assert_between(play_until(trial, "", EVENT_DIE) - told, ticks_in(0.7), ticks_in(1));
    }
}

// He stands a little to the left of one that has just landed.
static Trial *called_down(void) {
    Trial *trial = trial_in(ROW_MIDDLE, "1 = marionette", ".{10}@.{3}1");
    play_until(trial, "", EVENT_TELL);
    play(trial, "24 left; 90; 1 right");
    assert_string_equal(pose_of(trial, "marionette", 0), "dance");
    return trial;
}

TEST(a_marionette_stays_down_for_as_long_as_he_bounces) {
    Trial *trial = called_down();
    play(trial, "20 jump; 24 jump right; 600");
    assert_true(count_events(trial, EVENT_LAUNCH) >= 4);
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
}

TEST(a_marionette_that_links_to_nothing_is_strung_again) {
    Trial *trial = called_down();
    play(trial, "20 jump; 14 jump right; 1 attack; 200");
    assert_string_equal(pose_of(trial, "marionette", 0), "heap");
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
    assert_true(comes_within(trial, 600, "", EVENT_TELL));
}

TEST(the_solver_calls_a_marionette_down_for_a_step) {
    play_solution(trial_of("[things]\n1 = marionette\n[middle]\n.{20}E\n.{14}=======\n"
                           ".\n.\n.\n.\n.\n.@...1\n#{22}\n"),
                  2000000);
}

TEST(the_solver_cuts_a_marionette_to_open_a_door) {
    play_solution(trial_of("[things]\n1 = marionette; link = 2\n2 = door; size = 1,14\n[middle]\n"
                           ".{16}2\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.@.....1.{12}E\n#{22}\n"),
                  4000000);
}

RUN_TESTS(CASE(a_shade_comes_through_a_wall_and_tells_its_lunge),
          CASE(a_jump_at_any_time_in_the_tell_clears_the_lunge),
          CASE(he_outruns_a_shade_and_it_stops_at_the_edge_of_the_pool),
          CASE(a_hop_forward_sends_a_shade_home), CASE(a_shade_is_gone_while_its_lamp_is_out),
          CASE(check_finds_a_shade_that_is_out_of_place), CASE(the_solver_gets_past_a_shade),
          CASE(a_marionette_marks_his_row_and_then_drops_there),
          CASE(a_marionette_stays_down_for_as_long_as_he_bounces),
          CASE(a_marionette_that_links_to_nothing_is_strung_again),
          CASE(the_solver_calls_a_marionette_down_for_a_step),
          CASE(the_solver_cuts_a_marionette_to_open_a_door))
