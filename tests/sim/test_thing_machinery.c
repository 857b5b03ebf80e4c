// Tilted platforms, seesaws, pulleys, pendulums and barrels.
#include "stage_fixture.h"
#include "thing_trial.h"

#include "rowhopper/base/memory.h"

#include <stdio.h>

static double y_of(const Trial *trial, const char *name, int ordinal) {
    return look_at(trial, name, ordinal).box.bottom;
}

// ---- Tilted platforms ----

TEST(a_tilted_platform_is_a_slope_that_he_rests_on_and_runs_up) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "P = platform; rotation = -30; path = 0,0 6,2",
                                "....@\n.\n..P{12}\n.\n.\n.\n.");
        play(trial, "60");
        double along = trial->hero->at.x - x_of(trial, "platform", 0);
        assert_near(trial->hero->ground_normal.x, -0.5, 1e-3);
        play(trial, "1200");
        assert_near(trial->hero->at.x - x_of(trial, "platform", 0), along, 1e-6);
        double height = trial->hero->at.y - y_of(trial, "platform", 0);
        play(trial, "40 right");
        double run = trial->hero->at.x - x_of(trial, "platform", 0) - along;
        assert_true(run > 3 && trial->hero->grounded);
        assert_near(trial->hero->at.y - y_of(trial, "platform", 0) - height, run / sqrt(3), 0.01);
    }
}

TEST(a_tilted_one_way_that_sinks_towards_a_wall_keeps_him_on_top) {
    Trial *trial = trial_in(
        ROW_MIDDLE, "P = platform; rotation = 40; size = 6,1; one_way = yes; path = 0,0 2,-6",
        ".......#\n....P..#\n.......#\n.......#\n.......#\n.......#\n.......#\n.......#\n.@.....#");
    place(trial, 6.625, 10.5);
    play_until(trial, "", EVENT_LAND);
    int falling = ticks_in_state(trial, STATE_FALL);
    play(trial, "90");
    assert_int_equal(ticks_in_state(trial, STATE_FALL), falling);
    assert_true(trial->hero->on_one_way);
}

TEST(a_one_way_face_too_steep_to_stand_on_passes_him_by) {
    Trial *trial = trial_in(
        ROW_MIDDLE,
        "P = platform; rotation = 305; size = 4,1; one_way = yes; path = 0,0 -8,0; speed = 3",
        ".\n....@...P");
    play(trial, "10");
    int falling = ticks_in_state(trial, STATE_FALL);
    Vec stood = trial->hero->at;
    play(trial, "300");
    assert_int_equal(ticks_in_state(trial, STATE_FALL), falling);
    assert_near(trial->hero->at.y, stood.y, 1e-9);
}

TEST(a_tilted_one_way_that_lifts_him_to_a_ceiling_lets_him_through_once) {
    Trial *trial = trial_in(
        ROW_MIDDLE,
        "P = platform; rotation = 39; size = 6,1; one_way = yes; path = 0,0 -5,2; speed = 4",
        "#{16}\n.\n.\n......P\n.\n.\n.\n.@");
    place(trial, 7, 6.2);
    play(trial, "230");
    assert_true(trial->hero->at.y < 4);
    assert_in_range(count_events(trial, EVENT_LAND), 1, 3);
}

TEST(he_slides_off_a_steep_platform_and_jumps_up_through_a_tilted_one_way) {
    EACH_ROW(row) {
        Trial *steep =
            trial_in(row, "P = platform; rotation = 65", "....@\n.\n.\n.\n..PPPPPP\n.\n.\n.\n.");
        play(steep, "240");
        assert_near(steep->hero->at.y, 1, 1e-6);
        Trial *one_way =
            trial_in(row, "P = platform; rotation = 20; one_way = yes", "..PPPPPP\n.\n.....@");
        play(one_way, "10; 120 jump");
        assert_true(one_way->hero->grounded);
        assert_between(one_way->hero->at.y, 3, 4.5);
    }
}

// A thicker platform leaves a narrower notch.
TEST(he_stands_still_in_any_notch_between_a_lip_and_a_steep_platform) {
    for (int hundredths = 130; hundredths <= 190; hundredths++) {
        char things[80];
        snprintf(things, sizeof things, "P = platform; rotation = -54; size = 6,%g",
                 hundredths / 100.0);
        Trial *trial = trial_in(ROW_MIDDLE, things, ".....P\n.@\n###");
        place(trial, 3.2, 4.5);
        play(trial, "240 right");
        assert_in_range(count_events(trial, EVENT_LAND), 1, 2);
    }
}

// ---- Seesaws ----

static double tilt_of(const Trial *trial) {
    return look_at(trial, "seesaw", 0).rotation.degrees;
}

#define PLANK "\n..1{10}\n.\n.\n."

TEST(a_seesaw_tips_his_way_to_its_drop_and_levels_when_he_leaves) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = seesaw; drop = 2", ".{10}@" PLANK);
        play(trial, "240");
        assert_near(tilt_of(trial), asin(2.0 / 5) * 180 / M_PI, 0.1);
        assert_near(trial->hero->at.x, 10.5, 1e-6);
        assert_int_equal(ticks_in_state(trial, STATE_FALL), 0);
        assert_int_equal(count_events(trial, EVENT_CREAK), 1);
        assert_int_equal(count_events(trial, EVENT_CLUNK), 1);
        run_to(trial, 4);
        play(trial, "300");
        assert_true(tilt_of(trial) < -23);
        run_to(trial, 0.5);
        play(trial, "1200");
        assert_near(tilt_of(trial), 0, 0.5);
    }
}

TEST(a_seesaw_balances_by_weight_and_arm) {
    // A crate is half his weight.
    static const struct {
        const char *load;
        int way;
    } CASES[] = {{"...B......@", 1}, {"...B...@", -1}, {"...B\n...B......@", 0}};
    EACH_ROW(row) {
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            char lines[80];
            snprintf(lines, sizeof lines, "%s" PLANK, CASES[i].load);
            Trial *trial = trial_in(row, "1 = seesaw", lines);
            play(trial, "480");
            assert_near(tilt_of(trial), CASES[i].way * 17.5, 1);
        }
    }
}

TEST(a_seesaw_stops_on_the_ground_and_on_him) {
    EACH_ROW(row) {
        Trial *grounded = trial_in(row, "1 = seesaw; drop = 3", ".{10}@\n..1{10}\n.");
        play(grounded, "300");
        assert_near(y_of(grounded, "seesaw", 0), 1, 0.15);
        Trial *under = trial_in(row, "1 = seesaw; drop = 3", ".{9}B\n..1{10}\n.\n.{10}@");
        play(under, "600");
        assert_int_equal(under->world.deaths, 0);
        assert_between(tilt_of(under), 5, 20);
    }
}

// ---- Pulleys ----

#define PANS "1 = pulley; partner = 2\n2 = pulley; drop = 2"
#define UNDER_PANS "\n.111..222\n.\n.\n.\n.\n."

TEST(a_pan_sinks_under_him_lifts_its_partner_and_returns) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, PANS, "..@" UNDER_PANS);
        play(trial, "240");
        assert_near(trial->hero->at.y, 3, 1e-6);
        assert_near(y_of(trial, "pulley", 1), 10.5, 1e-6);
        assert_int_equal(ticks_in_state(trial, STATE_FALL), 0);
        run_to(trial, 12);
        play(trial, "1800");
        assert_near(y_of(trial, "pulley", 0), 6.5, 0.05);
    }
}

TEST(crates_on_the_other_pan_balance_him_or_lift_him) {
    static const struct {
        const char *load;
        double feet;
    } CASES[] = {{"..@....B", 3}, {"..@...BB", 7}, {"......BB\n..@...BB", 9}};
    EACH_ROW(row) {
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            char lines[80];
            snprintf(lines, sizeof lines, "%s" UNDER_PANS, CASES[i].load);
            Trial *trial = trial_in(row, PANS, lines);
            play(trial, "600");
            assert_near(trial->hero->at.y, CASES[i].feet, 0.1);
        }
    }
}

TEST(pans_work_across_rows_and_can_stay_where_they_are_left) {
    EACH_ROW(row) {
        char sketch[300];
        snprintf(sketch, sizeof sketch,
                 "[things]\n1 = pulley; partner = 2; returns = no\n2 = pulley\n[all]\n#{90}\n"
                 "[%s]\n..@\n.111\n.\n.\n.\n.\n.\n.\n[%s]\n......222\n.\n.\n",
                 ROW_NAMES[row], ROW_NAMES[(row + 1) % ROW_COUNT]);
        Trial *trial = trial_of(sketch);
        play(trial, "240; 800 right; 120");
        assert_near(y_of(trial, "pulley", 1), 6.5, 1e-6);
    }
}

TEST(a_pan_rests_on_his_head_and_holds_its_partner_still) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, PANS, "..B\n.111..222\n.\n.\n..@");
        play(trial, "600");
        assert_int_equal(trial->world.deaths, 0);
        assert_near(y_of(trial, "pulley", 0), 1 + trial->tuning.hero.height, 0.05);
        assert_near(y_of(trial, "pulley", 0) + y_of(trial, "pulley", 1), 9, 1e-9);
    }
}

TEST(a_pan_does_not_sink_into_a_crate_that_is_frozen_out_of_sight) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = pulley; partner = 2; weight = 3\n2 = pulley",
                                ".111.222\n.\n.\n..B.{34}@");
        play(trial, "240");
        run_to(trial, 10);
        play(trial, "120");
        assert_int_equal(count_events(trial, EVENT_SMASH), 0);
        assert_near(y_of(trial, "pulley", 0), 2, 0.05);
    }
}

// ---- Pendulums ----

// The furthest that it gets to either side of x in that many ticks.
static double widest_swing(Trial *trial, double x, int ticks) {
    double widest = 0;
    for (int i = 0; i < ticks; i++) {
        play(trial, "1");
        widest = greater(widest, fabs(x_of(trial, "pendulum", 0) - x));
    }
    return widest;
}

TEST(a_pendulum_keeps_its_swing_and_its_rider_for_minutes) {
    EACH_ROW(row) {
        Trial *trial =
            trial_in(row, "1 = pendulum; length = 5; swing = 3", ".{13}@\n.\n.{9}111\n.\n.");
        play(trial, "60");
        double along = trial->hero->at.x - x_of(trial, "pendulum", 0);
        play(trial, "%d", 120 * TICKS_PER_SECOND);
        assert_near(widest_swing(trial, 10.5, 400), 3, 0.1);
        assert_near(trial->hero->at.x - x_of(trial, "pendulum", 0), along, 1e-6);
    }
}

TEST(a_pendulum_that_was_stopped_takes_up_its_swing_again) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = pendulum; swing = 3", ".{9}111\n.@");
        play(trial, "20");
        Actor *bob = trial->world.things.actors;
        bob->at = trial->stage.things[bob->thing].at;
        memset(bob->state, 0, sizeof bob->state);
        play(trial, "1200");
        assert_near(widest_swing(trial, 10.5, 400), 3, 0.2);
    }
}

TEST(a_still_pendulum_swings_when_he_lands_on_it_and_less_if_it_is_heavy) {
    EACH_ROW(row) {
        double swings[2];
        for (int heavy = 0; heavy <= 1; heavy++) {
            Trial *trial = trial_in(row, heavy ? "1 = pendulum; weight = 6" : "1 = pendulum",
                                    ".@\n###.....111\n.\n.");
            play(trial, "15 right; 25 right jump");
            play_until(trial, "right", EVENT_LAND);
            swings[heavy] = widest_swing(trial, 9.5, 240);
            play(trial, "4800");
            assert_true(widest_swing(trial, 9.5, 400) < 0.05);
        }
        assert_between(swings[0], 2, 4);
        assert_between(swings[1], 0.3, swings[0] / 2);
    }
}

TEST(he_pushes_a_sandbag_aside_and_it_never_crushes_him) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = pendulum", ".....11\n.@...11");
        play(trial, "120 right");
        assert_true(x_of(trial, "pendulum", 0) > 7.5);
        trial = trial_in(row, "1 = pendulum; swing = 4; weight = 20", "...#.11\n...#@11");
        play(trial, "1200");
        assert_int_equal(trial->world.deaths, 0);
    }
}

TEST(he_pushes_a_sandbag_at_a_crawl_where_he_cannot_stand) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = pendulum", "..###.......\n..###1......\n@....1......");
        play(trial, "30 right; 360 slide right");
        assert_true(x_of(trial, "pendulum", 0) > 6.5);
    }
}

// ---- Barrels ----

TEST(a_barrel_rolls_on_after_a_push_and_comes_to_rest) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = barrel", ".@.1");
        play(trial, "50 right");
        double let_go = x_of(trial, "barrel", 0);
        play(trial, "1200");
        double rest = x_of(trial, "barrel", 0);
        assert_true(rest > let_go + 5 && count_events(trial, EVENT_ROLL) > 3);
        play(trial, "120");
        assert_true(x_of(trial, "barrel", 0) == rest);
    }
}

TEST(a_barrel_or_a_crate_that_pins_him_breaks_only_once_he_struggles) {
    static const char *const KINDS[] = {"1 = barrel", "1 = crate"};
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        Trial *trial = trial_in(ROW_MIDDLE, KINDS[i],
                                "..#1#\n..#.#\n..#.#\n..#.#\n..#.#\n..#.#\n..#.#\n..#.#\n.@..#");
        play(trial, "22 slide right; 240");
        assert_true(trial->hero->low && count_events(trial, EVENT_SMASH) == 0);
        play(trial, "60 right");
        assert_true(!trial->hero->low && count_events(trial, EVENT_SMASH) == 1);
    }
}

TEST(a_barrel_rolls_down_a_slope_and_turns_as_it_goes) {
    EACH_ROW(row) {
        Trial *barrel = trial_in(row, "B = barrel", "@.B\n##Ff\n####Ff");
        play(barrel, "150");
        double x = x_of(barrel, "barrel", 0);
        int turned = look_at(barrel, "barrel", 0).pose_ticks;
        play(barrel, "20");
        turned = (look_at(barrel, "barrel", 0).pose_ticks - turned + TICKS_PER_SECOND) %
                 TICKS_PER_SECOND;
        assert_true(x > 6);
        assert_near(turned * M_PI / TICKS_PER_SECOND, x_of(barrel, "barrel", 0) - x, 0.1);
    }
}

TEST(a_barrel_rolls_out_from_under_him_and_weighs_on_plates_and_machines) {
    EACH_ROW(row) {
        Trial *trodden = trial_in(row, "1 = barrel", ".@..1");
        place(trodden, 4.3, 2.2);
        play(trodden, "360");
        assert_true(x_of(trodden, "barrel", 0) > 5);
        Trial *plate = trial_in(row, "1 = barrel; speed = 6\n_ = plate; link = D", ".@.1...._#.D");
        play(plate, "600");
        assert_false(look_at(plate, "door", 0).solid);
        Trial *seesaw = trial_in(row, "1 = seesaw\n2 = barrel", ".{8}2" PLANK "@");
        play(seesaw, "120");
        assert_true(tilt_of(seesaw) > 2);
        play(seesaw, "360");
        assert_true(x_of(seesaw, "barrel", 0) > 12);
    }
}

// ---- Advice ----

#define LEVEL(things, line)                                                                        \
    SKETCH "[things]\n" things "\n[middle]\n" line "\n.\n.\n.@.......E\n##########\n"

TEST(check_says_what_is_amiss) {
    static const struct {
        const char *level, *advice;
    } CASES[] = {
        {LEVEL("1 = seesaw; rotation = 35; drop = 0.5", "....111111"),
         "turned further than it can tip"},
        {LEVEL("1 = seesaw; size = 1,1", "....1"), "too short to tip"},
        {LEVEL("1 = pulley; drop = 0", "....111"), "can neither sink nor rise"},
        {LEVEL(PANS, "....111..............................222"), "so far from its partner"},
        {LEVEL("1 = pulley; partner = P", "....111.P"), "which is not another pulley"},
        {LEVEL("1 = pulley; partner = 2\n2 = pulley", "...1.2.1"), "makes three of one pulley"},
        {LEVEL("1 = pulley; partner = 2", "....111"), "no \"2\" for it to be tied to"},
        {LEVEL("1 = pendulum; length = 2; swing = 3", "....111"), "cannot swing so far"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(findings(CASES[i].level), CASES[i].advice);
    }
    assert_string_equal(
        findings(LEVEL(PANS "\n3 = seesaw\n4 = pendulum\n5 = barrel", "...12.333.45")), "");
}

TEST(a_barrel_that_corners_him_at_a_crawl_breaks) {
    Trial *cornered = trial_in(ROW_MIDDLE, "1 = barrel; speed = -4", "#@.1");
    play(cornered, "120 slide left; 120 slide right");
    assert_int_equal(count_events(cornered, EVENT_SMASH), 1);
    Trial *in_the_open = trial_in(ROW_MIDDLE, "1 = barrel; speed = -4", "#@..1");
    play(in_the_open, "240 slide right");
    assert_int_equal(count_events(in_the_open, EVENT_SMASH), 0);
}

RUN_TESTS(CASE(a_tilted_platform_is_a_slope_that_he_rests_on_and_runs_up),
          CASE(a_tilted_one_way_that_sinks_towards_a_wall_keeps_him_on_top),
          CASE(a_one_way_face_too_steep_to_stand_on_passes_him_by),
          CASE(a_tilted_one_way_that_lifts_him_to_a_ceiling_lets_him_through_once),
          CASE(he_slides_off_a_steep_platform_and_jumps_up_through_a_tilted_one_way),
          CASE(he_stands_still_in_any_notch_between_a_lip_and_a_steep_platform),
          CASE(a_seesaw_tips_his_way_to_its_drop_and_levels_when_he_leaves),
          CASE(a_seesaw_balances_by_weight_and_arm), CASE(a_seesaw_stops_on_the_ground_and_on_him),
          CASE(a_pan_sinks_under_him_lifts_its_partner_and_returns),
          CASE(crates_on_the_other_pan_balance_him_or_lift_him),
          CASE(pans_work_across_rows_and_can_stay_where_they_are_left),
          CASE(a_pan_rests_on_his_head_and_holds_its_partner_still),
          CASE(a_pan_does_not_sink_into_a_crate_that_is_frozen_out_of_sight),
          CASE(a_pendulum_keeps_its_swing_and_its_rider_for_minutes),
          CASE(a_pendulum_that_was_stopped_takes_up_its_swing_again),
          CASE(a_still_pendulum_swings_when_he_lands_on_it_and_less_if_it_is_heavy),
          CASE(he_pushes_a_sandbag_aside_and_it_never_crushes_him),
          CASE(he_pushes_a_sandbag_at_a_crawl_where_he_cannot_stand),
          CASE(a_barrel_rolls_on_after_a_push_and_comes_to_rest),
          CASE(a_barrel_or_a_crate_that_pins_him_breaks_only_once_he_struggles),
          CASE(a_barrel_rolls_down_a_slope_and_turns_as_it_goes),
          CASE(a_barrel_rolls_out_from_under_him_and_weighs_on_plates_and_machines),
          CASE(check_says_what_is_amiss), CASE(a_barrel_that_corners_him_at_a_crawl_breaks))
