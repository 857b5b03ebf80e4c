// The inspector, his timetable and his lamp.
#include "enemy_trial.h"

#include "rowhopper/base/memory.h"

#define STARING "1 = inspector; period = 0"

static Box beam_of(const Trial *trial) {
    Look found[64];
    assert_int_equal(looks_named(trial, "lamp_beam", found), 1);
    return found[0].box;
}

TEST(he_whistles_and_then_his_lamp_hurts) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, STARING, ".{11}@.{8}1");
        int told = play_until(trial, "", EVENT_TELL);
        assert_between(play_until(trial, "", EVENT_DIE) - told, ticks_in(0.6), ticks_in(0.62));
    }
}

TEST(a_hop_a_slide_a_jump_or_a_retreat_saves_the_fox) {
    const char *const escapes[] = {"1 front; 90", "50 slide; 1 front; 40", "70 jump", "90 left"};
    for (int i = 0; i < COUNT_OF(escapes); i++) {
        Trial *trial = trial_in(ROW_MIDDLE, STARING, ".{11}@.{8}1");
        play_until(trial, "", EVENT_TELL);
        play(trial, "36; %s", escapes[i]);
        assert_int_equal(count_events(trial, EVENT_SHOOT), 1);
        assert_int_equal(count_events(trial, EVENT_DIE), 0);
    }
}

TEST(the_beam_is_drawn_as_far_as_he_sees) {
    Trial *trial = trial_in(ROW_BACK, STARING, ".{5}@.{14}1");
    play_until(trial, "right", EVENT_TELL);
    assert_near(beam_of(trial).right - beam_of(trial).left, 9, 1e-6);
    assert_near(hero_hurt_box(trial->hero, &trial->tuning).right, beam_of(trial).left, 0.11);
}

TEST(a_wall_a_door_or_a_crate_stops_the_beam) {
    const char *const lines[] = {".{13}@.#....1", ".{13}@.2....1", ".{13}@.3....1"};
    const char *const things[] = {STARING, STARING "\n2 = door", STARING "\n3 = crate"};
    for (int i = 0; i < COUNT_OF(lines); i++) {
        Trial *trial = trial_in(ROW_FRONT, things[i], lines[i]);
        assert_false(comes_within(trial, 200, "", EVENT_TELL));
        assert_near(beam_of(trial).left, 16, 0.05);
    }
    Trial *asleep = trial_in(ROW_FRONT, STARING, ".@.{43}#....1");
    assert_near(beam_of(asleep).left, 46, 0.13);
}

TEST(no_rush_from_the_front_gets_past_him_indoors) {
    const char *const moves[] = {"1 right dash", "50 right slide", "40 right jump",
                                 "1 right attack", "14 right jump; 1 right jump dash"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        for (int wait = 20; wait < 140; wait += 8) {
            Trial *trial = trial_in(ROW_MIDDLE, STARING, "#{40}\n.\n.\n.\n.{5}@.{14}1");
            play(trial, "%d right; %s", wait, moves[i]);
            assert_true(count_events(trial, EVENT_DIE) ||
                        comes_within(trial, 200, "right", EVENT_DIE));
        }
    }
}

TEST(a_swipe_from_behind_or_a_hop_topples_him_and_sends_his_signal) {
    const char *const moves[] = {"40 left; 1 attack", "1 front; 30; 54 left; 10; 1 back"};
    for (int i = 0; i < COUNT_OF(moves); i++) {
        Trial *trial = trial_in(ROW_MIDDLE, STARING "; link = 2\n2 = lamp", ".2.{18}1....@");
        play(trial, "%s; 20", moves[i]);
        assert_string_equal(pose_of(trial, "inspector", 0), "topple");
        play(trial, "200");
        assert_string_equal(pose_of(trial, "lamp", 0), "lit");
        assert_int_equal(count_events(trial, EVENT_DIE), 0);
        die_and_respawn(trial);
        assert_true(look_at(trial, "inspector", 0).visible);
    }
}

TEST(he_keeps_his_timetable_through_an_alarm_and_a_death) {
    Trial *trial = trial_in(ROW_MIDDLE, "1 = inspector; phase = 0.25", ".{9}@.{10}1");
    play_until(trial, "", EVENT_DIE);
    play_until(trial, "", EVENT_RESPAWN);
    play(trial, "1 front");
    play(trial, "%d", ticks_in(5.5) - (int)trial->world.tick);
    assert_near(x_of(trial, "inspector", 0), 24.5, 0.1);
    assert_string_equal(pose_of(trial, "inspector", 0), "turn");
    play(trial, "%d", ticks_in(0.45));
    assert_int_equal(look_at(trial, "inspector", 0).facing, 1);
    play(trial, "%d", ticks_in(0.1));
    assert_int_equal(look_at(trial, "inspector", 0).facing, -1);
}

TEST(he_wakes_on_his_own_side_of_a_wall) {
    Trial *trial = trial_in(ROW_MIDDLE, "1 = inspector; range = 8", ".@.{18}1..#");
    play(trial, "2");
    assert_between(x_of(trial, "inspector", 0), 22, 22.5);
}

TEST(he_paces_a_fast_wagon_as_he_does_the_ground) {
    Trial *still = trial_in(ROW_MIDDLE, "1 = inspector", ".{22}@#.{8}1");
    Trial *riding = trial_aboard("1 = inspector", "..@#.{8}1");
    for (int i = 0; i < 200; i++) {
        play(still, "10");
        play(riding, "10");
        assert_near(x_aboard(riding, "inspector"), x_of(still, "inspector", 0) - 20, 0.02);
        assert_near(y_aboard(riding, "inspector"), 1, 0.02);
    }
}

TEST(his_lamp_hurts_aboard_a_wagon_that_is_far_from_home) {
    Trial *trial = trial_aboard(STARING, "..@.{13}1");
    play(trial, "300; 50 right");
    assert_true(comes_within(trial, 100, "", EVENT_DIE));
}

TEST(the_solver_goes_round_him_and_topples_him_to_open_a_door) {
    Trial *trial = trial_of("[things]\n1 = inspector; link = 2\n2 = door\n"
                            "[all]\n#{40}\n.\n.\n.\n.\n#{40}\n"
                            "[back]\n#{40}\n#{40}\n#{40}\n#{40}\n.\n"
                            "[front]\n.{28}#{12}\n.{28}#{12}\n.{28}#{12}\n.{28}#{12}\n.\n"
                            "[middle]\n.{30}2\n.{30}2\n.{30}2\n..@.{17}1.{9}2....E\n.\n");
    play_solution(trial, 1500000);
    assert_int_equal(count_events(trial, EVENT_DEFEAT), 1);
}

TEST(check_warns_of_a_range_or_a_period_that_he_cannot_use) {
    assert_false(check_says("inspector; distance = 2", ON_A_FLOOR, "inspector"));
    assert_true(check_says("inspector; period = 1", ON_A_FLOOR, "no time to turn"));
    assert_true(check_says("inspector; paces = no; range = 3", ON_A_FLOOR, "does not pace"));
}

RUN_TESTS(CASE(he_whistles_and_then_his_lamp_hurts),
          CASE(a_hop_a_slide_a_jump_or_a_retreat_saves_the_fox),
          CASE(the_beam_is_drawn_as_far_as_he_sees), CASE(a_wall_a_door_or_a_crate_stops_the_beam),
          CASE(no_rush_from_the_front_gets_past_him_indoors),
          CASE(a_swipe_from_behind_or_a_hop_topples_him_and_sends_his_signal),
          CASE(he_keeps_his_timetable_through_an_alarm_and_a_death),
          CASE(he_wakes_on_his_own_side_of_a_wall),
          CASE(he_paces_a_fast_wagon_as_he_does_the_ground),
          CASE(his_lamp_hurts_aboard_a_wagon_that_is_far_from_home),
          CASE(the_solver_goes_round_him_and_topples_him_to_open_a_door),
          CASE(check_warns_of_a_range_or_a_period_that_he_cannot_use))
