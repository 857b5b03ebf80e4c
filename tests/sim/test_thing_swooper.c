// The swooper and its mark.
#include "enemy_trial.h"

TEST(it_crosses_all_three_rows_and_is_low_only_in_its_own) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = swooper", ".@.{10}1");
        unsigned crossed = 0, low = 0;
        for (int tick = 0; tick < 600; tick++) {
            play(trial, "1");
            Look bird = look_at(trial, "swooper", 0);
            crossed |= 1U << lrint(bird.depth);
            low |= bird.box.bottom < 2.75 ? 1U << lrint(bird.depth) : 0;
        }
        assert_int_equal(crossed, 7);
        assert_int_equal(low, 1 << row);
    }
}

TEST(it_hits_him_at_its_mark_after_a_tell_and_a_hop_dodges_it) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = swooper", ".@.{10}1");
        place(trial, 12.5, 1);
        int told = play_until(trial, "", EVENT_TELL);
        assert_true(play_until(trial, "", EVENT_DIE) - told > ticks_in(0.8));

        trial = trial_in(row, "1 = swooper", ".@.{10}1");
        place(trial, 12.5, 1);
        play(trial, "1 %s", hop_from(row));
        assert_false(comes_within(trial, 600, "", EVENT_DIE));
    }
}

TEST(one_that_aims_marks_his_row_and_comes_down_there) {
    EACH_ROW(row) {
        Trial *trial = trial_of("[things]\n1 = swooper; aims = yes\n[all]\n#{30}\n"
                                "[front]\n.{12}1\n.\n[middle]\n.{10}@\n.\n");
        play(trial, "1 %s", row == ROW_MIDDLE ? "" : ROW_NAMES[row]);
        play_until(trial, "", EVENT_TELL);
        Look marks[64];
        assert_int_equal(looks_named(trial, "swoop_mark", marks), 1);
        assert_near(marks[0].depth, row, 0);
        assert_near(box_centre(marks[0].box).x, 10.5, 0.1);
        assert_true(comes_within(trial, 200, "", EVENT_DIE));
    }
}

TEST(he_bounces_off_it_and_it_comes_back) {
    Trial *trial = trial_in(ROW_BACK, "1 = swooper", ".@.{10}1");
    for (int bounce = 1; bounce <= 2; bounce++) {
        play_until(trial, "", EVENT_TELL);
        play(trial, "150");
        place(trial, 12.5, 3);
        assert_true(comes_within(trial, 30, "", EVENT_LAUNCH));
        play(trial, "50");
        place(trial, 1.5, 1);
    }
    assert_near(highest_y(trial), 7, 0.3);
    assert_int_equal(trial->world.deaths, 0);
}

TEST(the_solver_crosses_a_pit_on_it) {
    Trial *trial = trial_of("[level]\nabilities = hop jump\n[things]\n1 = swooper\n"
                            "[all]\n.\n.\n.\n.\n.\n.\n.@.{24}E\n%{8}.{13}%{8}\n%{8}.{13}%{8}\n"
                            "[back]\n.{14}1\n.\n.\n");
    play_solution(trial, 1500000);
    assert_true(count_events(trial, EVENT_LAUNCH) > 0);
}

TEST(check_warns_of_one_that_flies_through_a_wall) {
    assert_false(check_says("swooper", ON_A_FLOOR, "swooper"));
    assert_true(check_says("swooper", BY_A_WALL, "flies through a wall"));
}

RUN_TESTS(CASE(it_crosses_all_three_rows_and_is_low_only_in_its_own),
          CASE(it_hits_him_at_its_mark_after_a_tell_and_a_hop_dodges_it),
          CASE(one_that_aims_marks_his_row_and_comes_down_there),
          CASE(he_bounces_off_it_and_it_comes_back), CASE(the_solver_crosses_a_pit_on_it),
          CASE(check_warns_of_one_that_flies_through_a_wall))
