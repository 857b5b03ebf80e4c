#include "support/trial.h"

TEST(a_hop_takes_its_time_and_keeps_his_velocity) {
    Trial *hopping = trial_of(FLAT), *plain = trial_of(FLAT);
    play(hopping, "20 right jump; 30 right jump back");
    play(plain, "50 right jump");
    assert_true(hopping->hero->at.x == plain->hero->at.x &&
                hopping->hero->at.y == plain->hero->at.y);
    assert_int_equal(tick_of(hopping, EVENT_HOP), 21);
    assert_int_equal(hopping->frames[28].hero.row, ROW_MIDDLE);
    assert_int_equal(hopping->frames[29].hero.row, ROW_BACK);
    assert_true(hopping->frames[36].hero.depth > 0 && hopping->frames[37].hero.depth == 0);
}

TEST(the_eased_curve_starts_gently_passes_halfway_early_and_ends_on_time) {
    Trial *trial = trial_of(FLAT);
    tune(trial, "[hop]\ncurve = eased");
    play(trial, "17 front");
    assert_between(trial->frames[1].hero.depth, 1.001, 1 + 1 / 17.0);
    assert_int_equal(trial->frames[6].hero.row, ROW_FRONT);
    for (int tick = 2; tick <= 17; tick++) {
        assert_true(trial->frames[tick].hero.depth > trial->frames[tick - 1].hero.depth);
    }
    assert_true(trial->hero->depth == 2);
}

TEST(two_quick_presses_cross_two_rows_and_there_is_no_fourth) {
    Trial *trial = trial_of(FLAT);
    play(trial, "30 back; 1 front; 1; 1 front; 40; 1 front; 30");
    assert_int_equal(trial->hero->row, ROW_FRONT);
    assert_int_equal(count_events(trial, EVENT_HOP), 3);
    assert_int_equal(count_events(trial, EVENT_BLOCKED), 0);
}

TEST(what_is_in_another_row_does_nothing) {
    Trial *trial = trial_of("[all]\n#{20}\n[back]\n...#\n...#.o.^.E\n.\n"
                            "[front]\n...#\n...#.o.^.E\n.\n[middle]\n.@\n.\n");
    play(trial, "150 right");
    assert_true(trial->hero->at.x > 15);
    for (int tick = 1; tick <= 150; tick++) {
        assert_int_equal(trial->frames[tick].events, 0);
    }
}

static const char WALL_BEHIND[] =
    "[all]\n#{30}\n[back]\n#{10}\n#{10}\n#{10}\n#{10}\n.\n[middle]\n.@\n.\n";

static Trial *hop_back_from(double x) {
    Trial *trial = trial_of(WALL_BEHIND);
    place(trial, x, 1);
    play(trial, "1 back; 40");
    return trial;
}

TEST(a_hop_into_a_solid_is_refused_once) {
    Trial *trial = hop_back_from(5);
    assert_int_equal(trial->hero->row, ROW_MIDDLE);
    assert_int_equal(tick_of(trial, EVENT_BLOCKED), 1);
    assert_int_equal(count_events(trial, EVENT_BLOCKED), 1);
    assert_int_equal(count_events(trial, EVENT_HOP), 0);
}

TEST(a_nudge_frees_a_hop_that_is_nearly_clear) {
    Trial *trial = hop_back_from(10.375 - 0.39);
    assert_int_equal(trial->hero->row, ROW_BACK);
    assert_between(trial->hero->at.x, 10.375, 10.43);
    assert_int_equal(hop_back_from(10.375 - 0.41)->hero->row, ROW_MIDDLE);
}

static Trial *hop_before_the_gap(int ticks) {
    Trial *trial = trial_of(WALL_BEHIND);
    play(trial, "20 right");
    while (trial->hero->at.x + ticks * 0.1 < 10.375 - 0.4) {
        play(trial, "1 right");
    }
    play(trial, "40 right back");
    return trial;
}

TEST(a_hop_pressed_just_before_a_gap_waits_for_it_without_a_bump) {
    Trial *trial = hop_before_the_gap(12);
    assert_int_equal(trial->hero->row, ROW_BACK);
    assert_int_equal(count_events(trial, EVENT_BLOCKED), 0);
    trial = hop_before_the_gap(13);
    assert_int_equal(trial->hero->row, ROW_MIDDLE);
    assert_int_equal(count_events(trial, EVENT_BLOCKED), 1);
}

TEST(the_new_row_blocks_at_once_and_the_old_until_halfway) {
    Trial *trial = trial_of("[all]\n#{20}\n[back]\n.....#\n.....#\n.\n[middle]\n.@\n.\n");
    play(trial, "33 right; 8 right back");
    assert_int_equal(trial->hero->row, ROW_MIDDLE);
    assert_near(trial->hero->at.x, 4.625, 0.006);

    trial = trial_of("[middle]\n.@.\n###\n");
    play(trial, "20 back");
    assert_true(trial->frames[8].hero.grounded);
    assert_false(trial->frames[9].hero.grounded);
}

TEST(hazards_count_in_the_nearer_row) {
    Trial *trial = trial_of("[all]\n###\n[back]\n.^.\n.\n[middle]\n.@.\n.\n");
    play(trial, "20 back");
    assert_int_equal(tick_of(trial, EVENT_DIE), 9);
}

TEST(a_one_way_never_refuses_a_hop) {
    Trial *trial = trial_of("[all]\n###\n[back]\n===\n===\n.\n[middle]\n.@.\n.\n");
    play(trial, "30 back");
    assert_int_equal(trial->hero->row, ROW_BACK);
    assert_near(trial->hero->at.y, 1, 1e-9);
}

TEST(a_hop_ends_neither_a_slide_nor_a_dash) {
    Trial *trial = trial_of(FLAT);
    play(trial, "2 slide; 70 back; 2 dash; 30 front");
    assert_int_equal(count_events(trial, EVENT_HOP), 2);
    assert_int_equal(ticks_in_state(trial, STATE_SLIDE), 54);
    assert_int_equal(ticks_in_state(trial, STATE_DASH), 18);
}

TEST(he_hops_from_one_ride_to_the_next) {
    Trial *trial = trial_of("[things]\nP = platform; path = 0,0 20,0; speed = 5\n"
                            "[all]\n.PPP.{26}\n.\n[middle]\n..@\n.\n.\n");
    play(trial, "60; 60 front; 60 back");
    for (int tick = 2; tick <= 180; tick++) {
        assert_true(trial->frames[tick].hero.grounded);
    }
    assert_int_equal(count_events(trial, EVENT_HOP), 2);
    assert_near(trial->hero->at.x, 2.5 + 7.5, 0.1);
}

TEST(a_level_can_forbid_hopping) {
    Trial *trial = trial_of("[level]\nabilities = jump\n" FLAT);
    play(trial, "30 back");
    assert_int_equal(trial->hero->row, ROW_MIDDLE);
}

TEST(nothing_gets_him_off_spikes_that_he_has_hopped_into) {
    static const char *const ESCAPES[] = {"jump", "dash right", "slide right", "front"};
    for (int i = 0; i < 4 * 9; i++) {
        Trial *trial = trial_of("[all]\n#####\n[back]\n.^\n.\n[middle]\n.@\n.\n");
        for (int tick = 0; tick < 9; tick++) {
            play(trial, "1 back %s",
                 tick >= i / 4 && (tick > 0 || i % 4 < 3) ? ESCAPES[i % 4] : "");
        }
        assert_int_equal(count_events(trial, EVENT_DIE), 1);
    }
}

TEST(a_hop_that_a_lift_would_crush_against_the_other_row_is_undone) {
    int undone = 0;
    for (int wait = 80; wait < 110; wait++) {
        Trial *trial = trial_of("[things]\n1 = platform; path = 0,0 0,12; speed = 4\n[all]\n#####\n"
                                "[back]\n#####\n.\n.\n.\n.\n.\n.\n.\n[middle]\n..@\n.111\n.\n");
        play(trial, "%d; 1 back; 40", wait);
        assert_int_equal(count_events(trial, EVENT_DIE), 0);
        assert_near(trial->hero->depth, trial->hero->row, 0);
        for (int i = 1; i < trial->frame_count; i++) {
            assert_near(trial->frames[i].hero.depth, trial->frames[i - 1].hero.depth, 0.06);
        }
        undone += count_events(trial, EVENT_HOP) && trial->hero->row == ROW_MIDDLE;
    }
    assert_in_range(undone, 5, 9);
}

RUN_TESTS(CASE(nothing_gets_him_off_spikes_that_he_has_hopped_into),
          CASE(a_hop_that_a_lift_would_crush_against_the_other_row_is_undone),
          CASE(a_hop_takes_its_time_and_keeps_his_velocity),
          CASE(the_eased_curve_starts_gently_passes_halfway_early_and_ends_on_time),
          CASE(two_quick_presses_cross_two_rows_and_there_is_no_fourth),
          CASE(what_is_in_another_row_does_nothing), CASE(a_hop_into_a_solid_is_refused_once),
          CASE(a_nudge_frees_a_hop_that_is_nearly_clear),
          CASE(a_hop_pressed_just_before_a_gap_waits_for_it_without_a_bump),
          CASE(the_new_row_blocks_at_once_and_the_old_until_halfway),
          CASE(hazards_count_in_the_nearer_row), CASE(a_one_way_never_refuses_a_hop),
          CASE(a_hop_ends_neither_a_slide_nor_a_dash), CASE(he_hops_from_one_ride_to_the_next),
          CASE(a_level_can_forbid_hopping))
