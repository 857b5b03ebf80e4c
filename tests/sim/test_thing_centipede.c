// The centipede, and with it pieces.
#include "enemy_trial.h"

TEST(its_body_stays_whole_and_keeps_to_two_rows) {
    static const Row SECOND[] = {ROW_MIDDLE, ROW_FRONT, ROW_MIDDLE};
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = centipede", ".@.{18}1");
        unsigned rows = 0;
        for (int step = 0; step < 120; step++) {
            play(trial, "10");
            Look body[64], ahead = look_at(trial, "centipede", 0);
            assert_int_equal(looks_named(trial, "centipede_segment", body), 12);
            for (int i = 0; i < 12; ahead = body[i++]) {
                assert_true(fabs(box_centre(body[i].box).x - box_centre(ahead.box).x) < 0.55);
                assert_true(fabs(body[i].depth - ahead.depth) < 0.35);
                rows |= 1U << (int)floor(body[i].depth) | 1U << (int)ceil(body[i].depth);
            }
        }
        assert_int_equal(rows, 1 << row | 1 << SECOND[row]);
    }
}

TEST(it_hurts_in_both_of_its_rows_and_not_in_the_third) {
    EACH_ROW(row) {
        Trial *trial = trial_of("[things]\n1 = centipede; into = back\n[all]\n#{40}\n"
                                "[middle]\n.@.{18}1\n.\n");
        play(trial, "1 %s; 20", row == ROW_MIDDLE ? "" : ROW_NAMES[row]);
        place(trial, 23, 1);
        assert_int_equal(comes_within(trial, 1200, "", EVENT_DIE), row != ROW_FRONT);
    }
}

TEST(its_body_hurts_and_bounces_him_far_from_its_head) {
    EACH_ROW(row) {
        for (int from_above = 0; from_above < 2; from_above++) {
            Trial *trial = trial_in(row, "1 = centipede; bend = 0", ".@.{18}1");
            play(trial, "300");
            place(trial, x_of(trial, "centipede", 0) - 3, from_above ? 3 : 1);
            play(trial, "40");
            assert_int_equal(count_events(trial, EVENT_LAUNCH), from_above);
            assert_int_equal(count_events(trial, EVENT_DIE), !from_above);
        }
    }
}

TEST(it_climbs_a_path) {
    Trial *trial = trial_in(ROW_BACK, "1 = centipede; path = 0,0 4,0 4,8", ".@.{8}1");
    play(trial, "240");
    assert_string_equal(pose_of(trial, "centipede", 0), "rise");
    assert_near(look_at(trial, "centipede", 0).box.bottom, 5, 0.1);
}

TEST(the_solver_crosses_spikes_on_its_back) {
    Trial *trial = trial_of("[level]\nabilities = hop jump\n[things]\n1 = centipede; length = 12\n"
                            "[all]\n.\n.\n.\n.\n.@.{4}^{18}...E\n%{30}\n[back]\n.{14}1\n.\n");
    play_solution(trial, 1500000);
    assert_true(count_events(trial, EVENT_LAUNCH) > 0);
}

TEST(check_warns_of_a_wall_in_its_way_and_of_too_little_room) {
    assert_false(check_says("centipede", ON_A_FLOOR, "centipede"));
    assert_true(check_says("centipede", BY_A_WALL, "crawls through a wall"));
    assert_true(check_says("centipede; range = 1; length = 9", ON_A_FLOOR, "longer than"));
    assert_false(check_says("centipede; length = 9; path = 0,0 6,0", ON_A_FLOOR, "longer than"));
}

RUN_TESTS(CASE(its_body_stays_whole_and_keeps_to_two_rows),
          CASE(it_hurts_in_both_of_its_rows_and_not_in_the_third),
          CASE(its_body_hurts_and_bounces_him_far_from_its_head), CASE(it_climbs_a_path),
          CASE(the_solver_crosses_spikes_on_its_back),
          CASE(check_warns_of_a_wall_in_its_way_and_of_too_little_room))
