// The mole and its hills.
#include "enemy_trial.h"

#include "rowhopper/base/memory.h"

TEST(it_comes_up_where_he_stood_in_any_row_after_a_tell) {
    EACH_ROW(row) {
        Trial *trial = trial_of("[things]\n1 = mole\n[all]\n#{30}\n[middle]\n.{10}@.{7}1\n.\n");
        play(trial, "1 %s", row == ROW_MIDDLE ? "" : ROW_NAMES[row]);
        int told = play_until(trial, "", EVENT_TELL);
        assert_near(x_of(trial, "mole", 0), 10.5, 0.07);
        assert_near(look_at(trial, "mole", 0).depth, row, 0);
        assert_int_equal(play_until(trial, "", EVENT_DIE) - told, ticks_in(0.8));
    }
}

TEST(it_leaves_him_alone_beyond_its_range_and_on_slick_tiles) {
    Trial *trial = trial_in(ROW_BACK, "1 = mole; range = 6", ".{10}@.{7}1");
    assert_false(comes_within(trial, 600, "", EVENT_TELL));
    trial = trial_in(ROW_BACK, "1 = mole", ".{10}@\n.{10}%.{7}1");
    assert_false(comes_within(trial, 600, "", EVENT_TELL));
}

TEST(it_bursts_a_block_above_and_throws_a_crate_in_that_row) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = mole\n2 = block; broken_by = ram\n3 = crate",
                                ".{9}2\n.\n.\n.{10}@3.{6}1");
        play_until(trial, "", EVENT_TELL);
        play(trial, "1 %s", hop_from(row));
        play_until(trial, "", EVENT_BREAK);
        play(trial, "42");
        assert_between(look_at(trial, "crate", 0).box.bottom, 5.5, 6.2);
        assert_between(x_of(trial, "crate", 0), 12.3, 12.8);
        assert_int_equal(trial->world.deaths, 0);
    }
}

// Things tick from left to right, and a crate that is near him reads its speed from its body.
TEST(it_throws_a_crate_from_whichever_side_it_comes) {
    const char *const lines[] = {".{10}@B.{6}1", "...1.{6}@B"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Trial *trial = trial_in(ROW_MIDDLE, "1 = mole", lines[i]);
        play_until(trial, "", EVENT_TELL);
        play(trial, "1 front");
        play_until(trial, "", EVENT_SMASH);
        play(trial, "42");
        assert_between(look_at(trial, "crate", 0).box.bottom, 5.5, 6.2);
    }
}

TEST(it_comes_up_through_a_block_that_he_stood_on_and_digs_on_afterwards) {
    Trial *trial = trial_of("[things]\n1 = mole\n2 = block; broken_by = ram\n[front]\n#{30}\n"
                            "[middle]\n.{10}@.{7}1\n#{10}2#{19}\n");
    play_until(trial, "", EVENT_TELL);
    play(trial, "1 front");
    play_until(trial, "", EVENT_BREAK);
    play(trial, "60");
    assert_int_equal(looks_named(trial, "molehill", (Look[64]){0}), 0);
    play_until(trial, "", EVENT_TELL);
    assert_near(look_at(trial, "mole", 0).depth, ROW_FRONT, 0);
}

TEST(its_hill_launches_him_for_a_time) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = mole; rest = 3; time = 2", ".{10}@.{7}1");
        play_until(trial, "", EVENT_TELL);
        play(trial, "24 left; 130");
        assert_true(comes_within(trial, 40, "right", EVENT_LAUNCH));
        play(trial, "70 left; 170");
        assert_near(highest_y(trial), 9, 0.3);
        assert_int_equal(looks_named(trial, "molehill", (Look[64]){0}), 0);
        assert_int_equal(trial->world.deaths + trial->world.things.tally.near_misses, 0);
    }
}

TEST(the_solver_has_it_burst_a_block_and_raise_a_hill) {
    Trial *trial = trial_of("[level]\nabilities = hop jump\n"
                            "[things]\n1 = mole; range = 24\n2 = block; broken_by = ram\n"
                            "[all]\n%{32}\n.{12}%\n.{12}%\n.{12}%.{16}E\n.{12}%.{13}%{6}\n"
                            ".{12}%.{13}%{6}\n.{12}%.{13}%{6}\n.{12}%.{13}%{6}\n.{12}%.{13}%{6}\n"
                            ".{12}%.{13}%{6}\n#{32}\n"
                            "[back]\n.{12}2\n.{12}2\n.\n[middle]\n.@.{4}1\n.\n");
    play_solution(trial, 1500000);
    assert_true(count_events(trial, EVENT_BREAK) > 0 && count_events(trial, EVENT_LAUNCH) > 0);
}

TEST(check_warns_of_ground_that_it_cannot_dig) {
    assert_false(check_says("mole; range = 4", ON_A_FLOOR, "mole"));
    assert_true(check_says("mole", ".@...1..E\n#####%###", "only in plain tiles"));
}

RUN_TESTS(CASE(it_comes_up_where_he_stood_in_any_row_after_a_tell),
          CASE(it_leaves_him_alone_beyond_its_range_and_on_slick_tiles),
          CASE(it_bursts_a_block_above_and_throws_a_crate_in_that_row),
          CASE(it_throws_a_crate_from_whichever_side_it_comes),
          CASE(it_comes_up_through_a_block_that_he_stood_on_and_digs_on_afterwards),
          CASE(its_hill_launches_him_for_a_time),
          CASE(the_solver_has_it_burst_a_block_and_raise_a_hill),
          CASE(check_warns_of_ground_that_it_cannot_dig))
