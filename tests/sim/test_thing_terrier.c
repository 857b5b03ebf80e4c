// The terrier, on the ground and aboard a wagon.
#include "enemy_trial.h"

#include "rowhopper/base/memory.h"

#define BESIDE_HIM(lines) "[all]\n#{90}\n[back]\n" lines "\n.\n[middle]\n.{10}@\n.\n"
#define DOG "[things]\n1 = terrier; range = 60\n"

static double lead(const Trial *trial) {
    return trial->hero->at.x - x_of(trial, "terrier", 0);
}

TEST(it_keeps_level_with_him_and_so_shuts_its_row) {
    for (int run = 0; run < 200; run += 13) {
        Trial *trial = trial_of(DOG BESIDE_HIM(".{14}1"));
        play(trial, "90; %d right", run + 1);
        assert_near(lead(trial), 0, 0.5);
        play(trial, "1 right back");
        assert_true(comes_within(trial, 20, "right", EVENT_DIE));
    }
}

TEST(a_dash_shakes_it_off) {
    Trial *trial = trial_of(DOG BESIDE_HIM(".{14}1"));
    play(trial, "90; 30 right; 1 right dash; 60 right; 1 right back; 200 right");
    assert_int_equal(trial->hero->row, ROW_BACK);
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
}

TEST(it_stops_at_a_ledge_or_a_wall_and_yaps) {
    const char *const sketches[] = {
        DOG BESIDE_HIM(".{14}1.{5}#"),
        DOG "[back]\n.{14}1\n#{20}\n[middle]\n.{10}@\n#{60}\n",
    };
    for (int i = 0; i < COUNT_OF(sketches); i++) {
        Trial *trial = trial_of(sketches[i]);
        play(trial, "150 right; 60");
        assert_between(x_of(trial, "terrier", 0), 19, 20);
        assert_string_equal(pose_of(trial, "terrier", 0), "yap");
    }
}

TEST(in_its_own_row_it_crouches_first_and_can_be_jumped) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = terrier", ".{10}@.{8}1");
        int told = play_until(trial, "", EVENT_TELL);
        assert_between(play_until(trial, "", EVENT_DIE) - told, ticks_in(0.6), ticks_in(0.9));
    }
    for (int wait = 10; wait <= 70; wait += 10) {
        Trial *trial = trial_in(ROW_MIDDLE, "1 = terrier", ".{10}@.{8}1");
        play_until(trial, "", EVENT_TELL);
        play(trial, "%d; 60 jump right; 60 right", wait);
        assert_int_equal(count_events(trial, EVENT_DIE), 0);
    }
}

TEST(it_stays_under_him_from_one_bounce_to_the_next) {
    Trial *trial = trial_of(DOG BESIDE_HIM(".{14}1"));
    play(trial, "90; 20 jump; 1 jump back; 400 right");
    assert_true(count_events(trial, EVENT_LAUNCH) >= 3);
    assert_near(highest_y(trial), 8, 0.2);
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
}

TEST(it_can_be_left_on_a_plate) {
    Trial *trial = trial_of(DOG "2 = plate; link = 3\n3 = lamp\n" BESIDE_HIM(".3.{12}1....2#"));
    play(trial, "400 right");
    assert_string_equal(pose_of(trial, "lamp", 0), "lit");
}

TEST(it_keeps_its_place_on_a_fast_wagon) {
    Trial *trial = trial_aboard("1 = terrier; distance = 2", "..@.{17}1");
    play(trial, "2000");
    assert_near(x_aboard(trial, "terrier"), 20.5, 0.02);
    assert_near(y_aboard(trial, "terrier"), 1, 0.02);
}

TEST(it_follows_him_along_a_fast_wagon_within_its_range) {
    Trial *trial = trial_aboard("1 = terrier; range = 5", "..@\n.{30}\n={30}\n.\n.{12}1");
    for (int i = 0; i < 5; i++) {
        play(trial, "200 right; 30");
        assert_near(x_aboard(trial, "terrier"), 17.5, 0.1);
        play(trial, "200 left; 30");
        assert_near(x_aboard(trial, "terrier"), 7.5, 0.1);
        assert_near(y_aboard(trial, "terrier"), 1, 0.02);
    }
}

TEST(it_goes_on_with_a_wagon_that_leaves_him_behind) {
    Trial *trial = trial_aboard("1 = terrier", ".{6}@\n.\n={30}\n.\n.{12}1");
    play(trial, "100 left");
    place(trial, 1, 1);
    for (int i = 0; i < 40; i++) {
        play(trial, "10");
        assert_near(y_aboard(trial, "terrier"), 1, 0.02);
    }
}

TEST(it_bounces_him_again_and_again_on_a_fast_wagon) {
    Trial *trial = trial_aboard("1 = terrier", ".{12}@\n.\n.\n.{12}1");
    play(trial, "450");
    assert_true(count_events(trial, EVENT_LAUNCH) >= 3);
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
}

TEST(the_solver_leads_it_under_a_ledge_and_bounces_up) {
    Trial *trial = trial_of("[level]\nabilities = hop jump\n[things]\n1 = terrier; range = 30\n"
                            "[all]\n.{30}\n.{27}E\n.{24}%{6}\n.{24}%{6}\n.{24}%{6}\n"
                            ".{24}%{6}\n.{24}%{6}\n.{24}%{6}\n%{30}\n"
                            "[front]\n..1\n.\n[middle]\n.{16}@\n.\n");
    play_solution(trial, 1500000);
    assert_true(count_events(trial, EVENT_LAUNCH) > 0);
}

RUN_TESTS(CASE(it_keeps_level_with_him_and_so_shuts_its_row), CASE(a_dash_shakes_it_off),
          CASE(it_stops_at_a_ledge_or_a_wall_and_yaps),
          CASE(in_its_own_row_it_crouches_first_and_can_be_jumped),
          CASE(it_stays_under_him_from_one_bounce_to_the_next), CASE(it_can_be_left_on_a_plate),
          CASE(it_keeps_its_place_on_a_fast_wagon),
          CASE(it_follows_him_along_a_fast_wagon_within_its_range),
          CASE(it_goes_on_with_a_wagon_that_leaves_him_behind),
          CASE(it_bounces_him_again_and_again_on_a_fast_wagon),
          CASE(the_solver_leads_it_under_a_ledge_and_bounces_up))
