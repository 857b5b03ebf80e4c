// Belts, wind, ice, blocks and false walls.
#include "stage_fixture.h"
#include "thing_trial.h"

#include "rowhopper/base/memory.h"

#include <stdio.h>

// How far he goes along in that many ticks of those words.
static double travel(Trial *trial, int ticks, const char *words) {
    double from = trial->hero->at.x;
    play(trial, "%d %s", ticks, words);
    return trial->hero->at.x - from;
}

// ---- Belts ----

TEST(a_belt_adds_its_speed_to_his_and_stays_where_it_is) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "Z = belt; speed = 5", ".{10}@\n.Z{58}");
        play(trial, "10");
        assert_near(travel(trial, 120, ""), 5, 1e-6);
        assert_int_equal(trial->hero->state, STATE_IDLE);
        play(trial, "30 right");
        assert_near(travel(trial, 120, "right"), 17, 1e-6);
        play(trial, "30 left");
        assert_near(travel(trial, 120, "left"), -7, 1e-6);
        assert_near(x_of(trial, "belt", 0), 30, 1e-9);
    }
}

TEST(a_jump_keeps_the_speed_of_a_belt) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "Z = belt; facing = left", ".{30}@\n.Z{58}");
        play(trial, "10");
        assert_near(travel(trial, 120, "jump"), -6, 0.11);
        assert_true(highest_y(trial) > 5);
    }
}

TEST(a_signal_runs_stops_or_reverses_a_belt) {
    static const struct {
        const char *when_on;
        double before, after;
    } CASES[] = {{"run", 0, 6}, {"stop", 6, 0}, {"reverse", 6, -6}};
    EACH_ROW(row) {
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            char things[99];
            snprintf(things, sizeof things, "Z = belt; when_on = %s\n1 = switch; link = Z",
                     CASES[i].when_on);
            Trial *trial = trial_in(row, things, ".{10}@.{20}1\n.Z{58}");
            play(trial, "10");
            assert_near(travel(trial, 120, ""), CASES[i].before, 1e-6);
            play_until(trial, "right", EVENT_MOTOR);
            play(trial, "60");
            assert_near(travel(trial, 120, ""), CASES[i].after, 1e-6);
        }
    }
}

TEST(a_belt_carries_crates_and_enemies_as_far_as_a_wall) {
    static const char *const RIDERS[] = {"crate", "hopper", "spitter", "shield_bearer"};
    EACH_ROW(row) {
        for (int i = 0; i < COUNT_OF(RIDERS); i++) {
            char things[99];
            snprintf(things, sizeof things, "1 = %s", RIDERS[i]);
            Trial *trial = trial_in(row, things, ".{20}#\n.{5}1.{14}#\n.@#Z{17}#");
            trial->tuning.assist.invincible = true;
            play(trial, "120");
            assert_near(x_of(trial, RIDERS[i], 0), 11.5, 0.15);
            play(trial, "400");
            assert_near(x_of(trial, RIDERS[i], 0), 19.5, 0.1);
        }
    }
}

TEST(a_crate_drops_off_the_end_of_a_belt_and_is_not_carried_out_of_sight) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "", ".{5}B\n.@..Z{6}");
        play(trial, "300");
        assert_near(look_at(trial, "crate", 0).box.bottom, 1, 0.02);

        trial = trial_in(row, "", ".{40}#\n.{20}B.{19}#\n.@..Z{36}#");
        play(trial, "1200");
        assert_between(x_of(trial, "crate", 0), 30, 39.6);
    }
}

// ---- Wind ----

static Trial *trial_in_wind(Row row, const char *properties) {
    char things[99];
    snprintf(things, sizeof things, "W = wind; size = 60,10; %s", properties);
    return trial_in(row, things, ".{29}@W");
}

TEST(wind_along_the_row_adds_its_speed_to_his) {
    EACH_ROW(row) {
        Trial *trial = trial_in_wind(row, "direction = left; speed = 5");
        play(trial, "60");
        assert_near(travel(trial, 120, ""), -5, 1e-6);
        assert_int_equal(trial->hero->state, STATE_IDLE);
        play(trial, "30 right");
        assert_near(travel(trial, 120, "right"), 7, 1e-6);
        assert_near(travel(trial, 60, "right jump"), 3.5, 1e-6);
        play(trial, "60 left");
        assert_near(travel(trial, 60, "left"), -8.5, 1e-6);
        assert_true(count_events(trial, EVENT_GUST) > 5);
    }
}

TEST(a_dash_and_a_slide_cut_through_wind) {
    EACH_ROW(row) {
        Trial *trial = trial_in_wind(row, "direction = left; speed = 14");
        play(trial, "10 right");
        assert_near(travel(trial, 12, "right dash"), 3.2, 1e-6);
        play(trial, "40 right");
        assert_near(travel(trial, 30, "right slide"), 4, 1e-6);
    }
}

TEST(an_updraft_lifts_him_to_its_top_and_a_downdraft_lowers_his_jump) {
    EACH_ROW(row) {
        Trial *trial = trial_in_wind(row, "direction = up");
        play(trial, "60");
        assert_near(trial->hero->velocity.y, 8, 1e-9);
        play(trial, "120");
        for (int i = 0; i < 240; i++) {
            play(trial, "1");
            assert_between(trial->hero->at.y, 10, 12);
            assert_int_equal(trial->hero->state, STATE_FALL);
        }
        play(trial, "120 slide");
        assert_true(trial->hero->grounded);
        trial = trial_in_wind(row, "direction = down");
        play(trial, "5; 100 jump");
        assert_between(highest_y(trial) - 1, 2.5, 3.5);
        assert_true(trial->hero->grounded);
    }
}

TEST(wind_keeps_to_its_row_unless_it_is_in_all) {
    EACH_ROW(row) {
        for (int all_rows = 0; all_rows <= 1; all_rows++) {
            Trial *trial = trial_in_wind(row, all_rows ? "all_rows = yes" : "");
            play(trial, "1 %s; 150", row == ROW_BACK ? "front" : "back");
            assert_int_not_equal(trial->hero->row, row);
            assert_int_equal(trial->hero->grounded, !all_rows);
        }
    }
}

TEST(he_does_not_feel_the_joint_between_two_winds) {
    Trial *trial = trial_in(ROW_MIDDLE, "1 = wind; direction = right\n2 = wind; direction = right",
                            "1{10}2{10}\n.@");
    play(trial, "30");
    assert_near(travel(trial, 180, ""), 12, 0.01);
}

TEST(a_signal_starts_or_stops_wind) {
    EACH_ROW(row) {
        for (int stops = 0; stops <= 1; stops++) {
            char things[199];
            snprintf(things, sizeof things,
                     "W = wind; direction = right; speed = 2; size = 40,4%s\n1 = switch; link = W",
                     stops ? "; shown = while_off" : "");
            Trial *trial = trial_in(row, things, ".@.{8}1.{9}W");
            play(trial, "60");
            assert_near(travel(trial, 120, ""), stops ? 2 : 0, 1e-6);
            run_to(trial, 12);
            play(trial, "60");
            assert_near(travel(trial, 120, ""), stops ? 0 : 2, 1e-6);
        }
    }
}

// ---- Ice ----

TEST(on_ice_he_is_slow_to_start_and_to_stop_and_braking_helps) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "I = ice; size = 60,1", ".@.{28}I");
        play(trial, "5; 12 right");
        assert_near(trial->hero->velocity.x, 3.75, 1e-6);
        play(trial, "60 right");
        assert_near(trial->hero->velocity.x, 12, 1e-6);
        assert_int_equal(count_events(trial, EVENT_SKID), 0);
        assert_near(travel(trial, 480, ""), 5.5, 0.1);
        assert_true(count_events(trial, EVENT_SKID) > 0);
        assert_int_equal(ticks_in_state(trial, STATE_RUN), 72);
        play(trial, "60 right");
        assert_near(travel(trial, 38, "left"), 1.9, 0.1);

        play(trial, "1 %s; 60 right", row == ROW_BACK ? "front" : "back");
        assert_between(travel(trial, 120, ""), 0, 0.4);
    }
}

TEST(he_slides_down_an_icy_slope_and_can_run_up_it) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "I = ice; size = 30,6",
                                ".{13}/#{9}\n.{12}/#{10}\n.{11}/#{11}\n.@.{7}I/#{12}");
        place(trial, 12.5, 4);
        play(trial, "600");
        assert_near(trial->hero->at.y, 1, 1e-6);
        assert_true(trial->hero->at.x < 9);
        run_to(trial, 16);
        assert_near(trial->hero->at.y, 5, 1e-6);
    }
}

// ---- Blocks ----

static Trial *trial_at_block(Row row, const char *broken_by) {
    char things[99];
    snprintf(things, sizeof things, "x = block; broken_by = %s; link = D", broken_by);
    return trial_in(row, things, ".{8}x\n.{8}x\n.@.{6}x.{9}D");
}

TEST(a_block_breaks_only_as_its_property_says_and_then_signals) {
    static const char *const WAYS[] = {"usual", "dash", "swipe", "signal"};
    EACH_ROW(row) {
        for (int way = 0; way < COUNT_OF(WAYS); way++) {
            for (int dashes = 0; dashes <= 1; dashes++) {
                Trial *trial = trial_at_block(row, WAYS[way]);
                play(trial, "120 right; 40 right %s", dashes ? "dash" : "attack");
                bool breaks = way == 0 || way == (dashes ? 1 : 2);
                assert_int_equal(count_events(trial, EVENT_BREAK), breaks);
                assert_int_equal(count_events(trial, EVENT_DEFLECT), !breaks);
                assert_int_equal(trial->hero->at.x > 9, breaks);
                assert_int_equal(look_at(trial, "door", 0).solid, !breaks);
            }
        }
    }
}

TEST(a_dash_loses_no_speed_in_blocks_and_spares_those_underfoot) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = block", "...x1x\n.@.x1x\n.1{9}");
        play(trial, "20");
        assert_near(travel(trial, 18, "right dash"), 4.8, 1e-6);
        play(trial, "60; 30 attack");
        assert_int_equal(count_events(trial, EVENT_BREAK), 3);
        assert_near(trial->hero->at.y, 2, 1e-6);
    }
}

TEST(a_strike_in_another_row_does_not_break_a_block) {
    EACH_ROW(row) {
        Trial *trial = trial_at_block(row, "usual");
        play(trial, "1 %s; 30", row == ROW_BACK ? "front" : "back");
        run_to(trial, 6);
        play(trial, "60 right dash");
        assert_true(look_at(trial, "block", 0).solid);
    }
}

TEST(a_signal_breaks_a_block_from_under_a_crate) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "x = block; broken_by = signal\n1 = switch; link = x",
                                ".{9}B\n.@.1.{5}x");
        play(trial, "120");
        run_to(trial, 3.5);
        play(trial, "60");
        assert_int_equal(count_events(trial, EVENT_BREAK), 1);
        assert_near(look_at(trial, "crate", 0).box.bottom, 1, 0.02);
    }
}

TEST(after_a_death_blocks_are_as_they_were_at_the_checkpoint) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "", ".@.x..C..x");
        play(trial, "5; 20 right dash");
        run_to(trial, 8);
        play(trial, "30 attack");
        assert_int_equal(count_events(trial, EVENT_BREAK), 2);
        die_and_respawn(trial);
        play(trial, "5");
        assert_false(look_at(trial, "block", 0).solid);
        assert_true(look_at(trial, "block", 1).solid);
    }
}

// ---- False walls ----

TEST(he_walks_through_a_false_wall_which_fades_only_while_he_is_in_it) {
    EACH_ROW(row) {
        Trial *trial =
            trial_in(row, ": = false_wall; link = D", ".{5}#{6}\n.{5}:{6}\n.@...:{6}.{9}D");
        assert_int_equal(terrain_cell(stage_painted_terrain(&trial->stage), row, 7, 1)->kind,
                         CELL_SOLID);
        run_to(trial, 4);
        play(trial, "60");
        assert_true(look_at(trial, "false_wall", 0).fade == 0 && look_at(trial, "door", 0).solid);
        run_to(trial, 7);
        play(trial, "60; 60 jump");
        assert_true(look_at(trial, "false_wall", 0).fade == 1);
        assert_true(highest_y(trial) < 1.5);
        run_to(trial, 13);
        play(trial, "30");
        assert_true(look_at(trial, "false_wall", 0).fade == 0 && !look_at(trial, "door", 0).solid);
        run_to(trial, 7);
        assert_int_equal(count_events(trial, EVENT_SECRET), 1);
    }
}

TEST(a_signal_exposes_a_false_wall_while_it_is_on) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "_ = plate; link = :", ".@._.{9}::");
        run_to(trial, 3.2);
        play(trial, "12");
        assert_between(look_at(trial, "false_wall", 0).fade, 0.1, 0.99);
        play(trial, "120");
        assert_true(look_at(trial, "false_wall", 0).fade == 1);
        run_to(trial, 7);
        play(trial, "30");
        assert_true(look_at(trial, "false_wall", 0).fade == 0);
    }
}

// ---- Advice ----

#define LEVEL(things, line) SKETCH "[things]\n" things "\n[middle]\n.@." line ".E\n##########\n"
#define AREA(type, y) "<object id='3' type='" type "' x='32' y='" y "' width='32' height='16'/>"

TEST(check_says_what_would_do_nothing) {
    static const struct {
        const char *level, *advice;
    } CASES[] = {
        {LEVEL("Z = belt; when_on = reverse", "ZZ"), "no signal switches it"},
        {LEVEL(": = false_wall; shown = while_on\n1 = switch; link = :", "1:"), "use a door"},
        {MAP(TILES("") ROW(FLOOR, START EXIT AREA("wind", "48"))), "wholly inside a wall"},
        {MAP(TILES("") ROW(FLOOR, START EXIT AREA("ice", "16"))), "has no floor in it"},
        {MAP(TILES("") ROW(FLOOR, START EXIT AREA("false_wall", "32"))), "covers no solid tile"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_non_null(strstr(findings(CASES[i].level), CASES[i].advice));
    }
    assert_string_equal(findings(LEVEL("", "ZWIx:")), "");
    assert_string_equal(findings(MAP(TILES("") ROW(FLOOR, START EXIT AREA("ice", "48")))), "");
    assert_string_equal(findings(MAP(TILES("") ROW(FLOOR, START EXIT AREA("false_wall", "48")))),
                        "");
}

RUN_TESTS(CASE(a_belt_adds_its_speed_to_his_and_stays_where_it_is),
          CASE(a_jump_keeps_the_speed_of_a_belt), CASE(a_signal_runs_stops_or_reverses_a_belt),
          CASE(a_belt_carries_crates_and_enemies_as_far_as_a_wall),
          CASE(a_crate_drops_off_the_end_of_a_belt_and_is_not_carried_out_of_sight),
          CASE(wind_along_the_row_adds_its_speed_to_his), CASE(a_dash_and_a_slide_cut_through_wind),
          CASE(an_updraft_lifts_him_to_its_top_and_a_downdraft_lowers_his_jump),
          CASE(wind_keeps_to_its_row_unless_it_is_in_all),
          CASE(he_does_not_feel_the_joint_between_two_winds), CASE(a_signal_starts_or_stops_wind),
          CASE(on_ice_he_is_slow_to_start_and_to_stop_and_braking_helps),
          CASE(he_slides_down_an_icy_slope_and_can_run_up_it),
          CASE(a_block_breaks_only_as_its_property_says_and_then_signals),
          CASE(a_dash_loses_no_speed_in_blocks_and_spares_those_underfoot),
          CASE(a_strike_in_another_row_does_not_break_a_block),
          CASE(a_signal_breaks_a_block_from_under_a_crate),
          CASE(after_a_death_blocks_are_as_they_were_at_the_checkpoint),
          CASE(he_walks_through_a_false_wall_which_fades_only_while_he_is_in_it),
          CASE(a_signal_exposes_a_false_wall_while_it_is_on),
          CASE(check_says_what_would_do_nothing))
