// The charger, and with it ramming and bouncing.
#include "enemy_trial.h"

TEST(it_paws_and_then_charges_along_its_own_row) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = charger", ".{10}@.{9}1");
        int told = play_until(trial, "", EVENT_TELL);
        play(trial, "%d", ticks_in(0.65));
        assert_near(x_of(trial, "charger", 0), 20.5, 1e-9);
        assert_between(play_until(trial, "", EVENT_DIE) - told, ticks_in(1.1), ticks_in(1.4));
    }
}

TEST(it_sees_neither_into_another_row_nor_through_a_wall) {
    Trial *trial =
        trial_of("[things]\n1 = charger\n[all]\n#{30}\n[back]\n.{9}1\n.\n[middle]\n.{5}@\n.\n");
    assert_false(comes_within(trial, 400, "", EVENT_TELL));
    trial = trial_in(ROW_FRONT, "1 = charger", ".{7}#\n.{5}@.#..1");
    assert_false(comes_within(trial, 400, "", EVENT_TELL));
}

TEST(a_hop_dodges_it_and_it_stops_at_its_range_and_comes_home) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = charger; range = 11", ".{12}@.{7}1");
        play_until(trial, "", EVENT_TELL);
        play(trial, "1 %s; 190", hop_from(row));
        assert_string_equal(pose_of(trial, "charger", 0), "skid");
        assert_near(x_of(trial, "charger", 0), 9.5, 0.06);
        play(trial, "480");
        assert_near(x_of(trial, "charger", 0), 20.5, 0.06);
        assert_int_equal(trial->world.deaths, 0);
    }
}

TEST(it_goes_through_blocks_and_enemies_and_is_dazed_by_a_wall) {
    EACH_ROW(row) {
        Trial *trial = trial_in(
            row, "1 = charger; range = 20\n2 = block; broken_by = ram\n3 = walker; speed = 0",
            "...#\n...#..2..3..@.{7}1");
        play_until(trial, "", EVENT_TELL);
        play(trial, "1 %s", hop_from(row));
        play_until(trial, "", EVENT_QUAKE);
        assert_int_equal(count_events(trial, EVENT_BREAK), 1);
        assert_int_equal(count_events(trial, EVENT_DEFEAT), 1);
        assert_string_equal(pose_of(trial, "charger", 0), "dazed");
        assert_near(look_at(trial, "charger", 0).box.left, 4, 0.06);
        assert_false(look_at(trial, "charger", 0).hazard);
    }
}

TEST(it_shoves_a_crate_and_stops_at_a_ledge) {
    Trial *trial = trial_of("[things]\n1 = charger; range = 20\n2 = crate\n[all]\n#{30}\n#{30}\n"
                            "[middle]\n.{10}2.@.{7}1\n.{30}\n.{30}\n");
    play_until(trial, "", EVENT_TELL);
    play(trial, "1 front; 400");
    assert_true(x_of(trial, "crate", 0) < 2);

    trial = trial_of("[things]\n1 = charger\n[front]\n#{30}\n[middle]\n.{14}@.{5}1\n.{12}#{18}\n");
    play_until(trial, "", EVENT_TELL);
    play(trial, "1 front; 170");
    assert_between(x_of(trial, "charger", 0), 12, 13);
    assert_near(look_at(trial, "charger", 0).box.bottom, 1, 0.01);
}

TEST(one_that_does_not_return_can_be_parked_on_a_plate) {
    Trial *trial = trial_in(ROW_BACK, "1 = charger; returns = no\n2 = plate; link = 3\n3 = lamp",
                            ".{9}#\n.3.{7}#2..@.{6}1");
    play_until(trial, "", EVENT_TELL);
    play(trial, "1 front; 900");
    assert_string_equal(pose_of(trial, "lamp", 0), "lit");
}

TEST(a_block_that_waits_for_a_signal_stops_it) {
    Trial *trial =
        trial_in(ROW_BACK, "1 = charger\n2 = block; broken_by = signal", ".{10}2..@.{6}1");
    play_until(trial, "", EVENT_TELL);
    play(trial, "1 front");
    play_until(trial, "", EVENT_QUAKE);
    assert_int_equal(count_events(trial, EVENT_BREAK), 0);
}

// The plate that it runs over takes away the ground where it stops, over a ditch or over nothing.
TEST(one_that_is_dropped_reappears_at_home) {
    for (int has_ditch = 0; has_ditch < 2; has_ditch++) {
        char sketch[400];
        (void)snprintf(sketch, sizeof sketch,
                       "[things]\n1 = charger\n2 = plate; link = 3\n3 = block\n"
                       "[front]\n#{30}\n.\n.\n.\n[middle]\n.{8}#\n.{8}#2...@.{6}1\n"
                       "#{9}333#{18}\n.\n.\n%s\n",
                       has_ditch ? "#{14}" : ".");
        Trial *trial = trial_of(sketch);
        play_until(trial, "", EVENT_TELL);
        play(trial, "1 front");
        play_until(trial, "", EVENT_BREAK);
        play(trial, "40");
        assert_true(look_at(trial, "charger", 0).box.bottom < 3);
        play(trial, "900");
        assert_near(x_of(trial, "charger", 0), 20.5, 0.06);
        assert_near(look_at(trial, "charger", 0).box.bottom, 4, 0.01);
    }
}

TEST(its_back_throws_him_as_high_as_it_says) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = charger; bounce = 9", ".@.{28}1");
        place(trial, 30.5, 4);
        play(trial, "100");
        assert_int_equal(count_events(trial, EVENT_LAUNCH), 1);
        assert_near(highest_y(trial), 10, 0.3);
    }
}

// It starts behind him, too far away to see the block until he has led it there.
TEST(the_solver_lures_it_through_a_block) {
    Trial *trial = trial_of("[things]\n1 = charger; range = 24\n2 = block; broken_by = ram\n"
                            "[all]\n%{36}\n.{24}%\n.{24}%\n.{24}%\n.{24}%\n%{36}\n"
                            "[back]\n.{24}2\n..1.{21}2.{8}E\n.\n[middle]\n.{18}@\n.\n");
    play_solution(trial, 1500000);
    assert_true(count_events(trial, EVENT_BREAK) > 0);
}

TEST(the_solver_lures_it_under_a_ledge_and_bounces_up) {
    Trial *trial = trial_of("[level]\nabilities = hop jump\n[things]\n1 = charger; range = 30\n"
                            "[all]\n.{30}\n.{27}E\n.{24}%{6}\n.{24}%{6}\n.{24}%{6}\n.{24}%{6}\n"
                            ".{24}%{6}\n.{24}%{6}\n%{30}\n[front]\n..1\n.\n[middle]\n.{16}@\n.\n");
    play_solution(trial, 1500000);
    assert_true(count_events(trial, EVENT_LAUNCH) > 0);
}

TEST(check_warns_of_one_with_no_ground_or_with_two_bounds) {
    assert_false(check_says("charger; distance = 2", ON_A_FLOOR, "charger"));
    assert_true(check_says("charger", OVER_A_PIT, "has no ground under it"));
    assert_true(check_says("charger; range = 3; path = 0,0 4,0", ON_A_FLOOR, "range does nothing"));
}

RUN_TESTS(CASE(it_paws_and_then_charges_along_its_own_row),
          CASE(it_sees_neither_into_another_row_nor_through_a_wall),
          CASE(a_hop_dodges_it_and_it_stops_at_its_range_and_comes_home),
          CASE(it_goes_through_blocks_and_enemies_and_is_dazed_by_a_wall),
          CASE(it_shoves_a_crate_and_stops_at_a_ledge),
          CASE(one_that_does_not_return_can_be_parked_on_a_plate),
          CASE(a_block_that_waits_for_a_signal_stops_it),
          CASE(one_that_is_dropped_reappears_at_home), CASE(its_back_throws_him_as_high_as_it_says),
          CASE(the_solver_lures_it_through_a_block),
          CASE(the_solver_lures_it_under_a_ledge_and_bounces_up),
          CASE(check_warns_of_one_with_no_ground_or_with_two_bounds))
