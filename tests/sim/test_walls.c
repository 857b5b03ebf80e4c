#include "support/trial.h"

#include <stdio.h>

// He starts against a wall whose top is at y = height + 1.
static Trial *at_a_wall(int height) {
    Trial *trial = trial_with_wall("", ".{12}#{8}", height - 1, ".@.{10}#{8}\n#{20}\n");
    place(trial, 11.625, 1);
    return trial;
}

TEST(he_climbs_holds_and_climbs_down) {
    Trial *trial = at_a_wall(30);
    play(trial, "120 grab up");
    assert_near(trial->hero->at.y, 8, 1e-6);
    play(trial, "60 grab");
    assert_near(trial->hero->at.y, 8, 1e-6);
    play(trial, "60 grab down");
    assert_near(trial->hero->at.y, 4.5, 1e-6);
    assert_int_equal(ticks_in_state(trial, STATE_CLIMB), 240);
    play(trial, "1");
    assert_int_equal(trial->hero->state, STATE_FALL);
}

TEST(on_a_wall_the_hop_keys_climb_and_nothing_hops) {
    Trial *trial = at_a_wall(30);
    play(trial, "30 grab up back; 5 grab down front; 30");
    assert_int_equal(count_events(trial, EVENT_HOP), 0);
}

TEST(a_hop_on_the_tick_that_he_lets_go_counts) {
    Trial *trial = at_a_wall(30);
    play(trial, "30 grab up; 2 back");
    assert_int_equal(count_events(trial, EVENT_HOP), 1);
}

// At a height of 1 he starts on the ground.
static Trial *on_the_way_to_a_wall(double gap, double height, const char *words) {
    Trial *trial = at_a_wall(30);
    place(trial, 11.625 - gap, height);
    play(trial, "60 right grab %s", words);
    return trial;
}

static int hops_on_the_way_to_a_wall(double gap, double height, const char *words) {
    return count_events(on_the_way_to_a_wall(gap, height, words), EVENT_HOP);
}

TEST(the_climb_key_pressed_just_before_the_wall_does_not_hop) {
    assert_int_equal(hops_on_the_way_to_a_wall(1.49, 1, "up back"), 0);
    assert_int_equal(hops_on_the_way_to_a_wall(1.51, 1, "up back"), 1);
    assert_int_equal(hops_on_the_way_to_a_wall(1.49, 1, "back"), 1); // a key that only hops
}

TEST(nor_does_it_while_he_flies_to_the_wall) {
    assert_int_equal(hops_on_the_way_to_a_wall(5, 20, "up back"), 0);
    assert_int_equal(hops_on_the_way_to_a_wall(5, 20, "down front"), 0);
    assert_int_equal(hops_on_the_way_to_a_wall(8, 20, "up back"), 1);
    assert_int_equal(hops_on_the_way_to_a_wall(5, 2, "up back"), 1); // he lands short of it
}

TEST(a_press_that_has_hopped_does_not_go_on_to_climb) {
    Trial *trial = on_the_way_to_a_wall(3, 1, "up back");
    assert_int_equal(trial->hero->state, STATE_CLIMB);
    assert_near(trial->hero->at.y, 1, 1e-9);
    play(trial, "1 grab; 60 grab up back");
    assert_near(trial->hero->at.y, 4.5, 1e-6);

    trial = at_a_wall(30);
    place(trial, 11.625, 20);
    play(trial, "1 down front; 60 grab down front");
    assert_int_equal(count_events(trial, EVENT_HOP), 1);
    assert_near(trial->hero->at.y, 20, 0.02);
}

TEST(he_holds_on_where_the_wall_turns_slick) {
    Trial *trial = trial_of("[all]\n..%\n..%\n..%\n..%\n..#\n..#\n.@#\n###\n");
    play(trial, "200 right grab up");
    assert_int_equal(count_events(trial, EVENT_GRAB), 1);
    assert_int_equal(trial->hero->state, STATE_CLIMB);
    assert_between(trial->hero->at.y, 2.5, 4);
}

TEST(a_rising_platform_that_he_climbs_against_bonks_him_once) {
    static const double SPEEDS[] = {0.3, 1, 2, 3};
    for (int i = 0; i < 4; i++) {
        Bytes sketch = {0};
        bytes_printf(&sketch,
                     "[things]\n1 = platform; path = 0,0 0,12; speed = %g\n[middle]\n"
                     "..#\n..#\n..#\n..#\n..#\n..#\n..#\n..#\n11#\n..#\n.@#\n###\n",
                     SPEEDS[i]);
        Trial *trial = trial_of(sketch.data);
        free(sketch.data);
        play(trial, "240 right grab up");
        assert_int_equal(count_events(trial, EVENT_BONK), 1);
    }
}

TEST(he_mantles_the_top) {
    for (int height = 1; height <= 6; height++) {
        Trial *trial = at_a_wall(height);
        play(trial, "180 grab up");
        assert_int_equal(count_events(trial, EVENT_MANTLE), 1);
        assert_int_equal(trial->hero->state, STATE_IDLE);
        assert_near(trial->hero->at.y, height + 1, 1e-9);
        assert_between(trial->hero->at.x, 11.7, 12.6);
    }
}

TEST(spent_he_slips_and_the_ground_refills_him) {
    Trial *trial = at_a_wall(30);
    play(trial, "330 grab up");
    assert_near(ticks_in_state(trial, STATE_CLIMB), 300, 1);
    assert_near(trial->hero->velocity.y, -6, 1e-9);
    play_until(trial, "grab up", EVENT_LAND);
    play(trial, "120 grab up");
    assert_near(trial->hero->at.y, 8, 1e-6);
}

TEST(a_climb_jump_goes_straight_up_and_costs_stamina) {
    Trial *trial = at_a_wall(30);
    play(trial, "60 grab up");
    double used = trial->hero->stamina_used;
    play(trial, "20 grab jump");
    assert_near(trial->frames[61].hero.velocity.y, 26, 1e-9);
    assert_near(trial->hero->at.x, 11.625, 1e-9);
    assert_near(trial->hero->stamina_used - used, 0.6, 1e-9);
}

static Trial *steer_away_after_a_climb_jump(int ticks) {
    Trial *trial = at_a_wall(30);
    play(trial, "60 grab up; %d grab jump; 1 jump left", ticks);
    return trial;
}

TEST(steering_away_soon_enough_makes_it_a_wall_jump) {
    Trial *trial = steer_away_after_a_climb_jump(24);
    assert_near(trial->hero->velocity.x, -17, 1e-9);
    assert_near(trial->hero->stamina_used, 0.5, 0.01);
    trial = steer_away_after_a_climb_jump(25);
    assert_true(trial->hero->velocity.x > -2);
    assert_near(trial->hero->stamina_used, 1.1, 0.01);
}

static Trial *jump_beside_the_wall(double gap) {
    Trial *trial = at_a_wall(30);
    place(trial, 11.625 - gap, 15);
    play(trial, "5; 40 jump right");
    return trial;
}

TEST(a_wall_jump_needs_a_wall_within_reach_and_steers_him_off_it) {
    Trial *trial = jump_beside_the_wall(0.34);
    assert_near(trial->frames[6].hero.velocity.x, -17, 1e-9);
    assert_near(trial->frames[6].hero.velocity.y, 26, 1e-9);
    assert_near(trial->frames[23].hero.velocity.x, -17 + 17 / 12.0, 1e-6);
    assert_true(trial->frames[24].hero.velocity.x > trial->frames[23].hero.velocity.x + 0.8);

    trial = at_a_wall(30);
    place(trial, 11.625 - 0.36, 15);
    play(trial, "5; 40 jump");
    assert_int_equal(count_events(trial, EVENT_JUMP), 0);
}

TEST(away_plus_jump_from_a_climb_is_a_wall_jump) {
    Trial *trial = at_a_wall(30);
    play(trial, "60 grab up; 5 grab left; 10 grab left jump");
    assert_int_equal(tick_of(trial, EVENT_WALL_JUMP), 66);
    assert_int_equal(trial->hero->state, STATE_JUMP);
}

TEST(a_lift_that_overtakes_his_mantle_does_not_land_him_over_and_over) {
    for (int rise = 15; rise <= 20; rise++) {
        char sketch[128];
        snprintf(sketch, sizeof sketch,
                 "[things]\nP = platform; size = 1,1; path = 0,0 5,%d; speed = 9\n"
                 "[middle]\n......#\n......#\n.\n.....P\n.@\n#{20}\n",
                 rise);
        Trial *trial = trial_of(sketch);
        place(trial, 5.625, 3);
        play(trial, "29 right; 14 right grab up");
        assert_true(count_events(trial, EVENT_MANTLE) <= 1);
        play(trial, "30 right grab up");
        assert_true(trial->hero->at.x > 6 && highest_y(trial) >= 6);
    }
}

TEST(slick_walls_and_the_edges_give_no_grip) {
    for (int side = 0; side < 2; side++) {
        Trial *trial = trial_with_wall("", "...%", 20, ".@.%\n####\n");
        place(trial, side ? 2.625 : 0.375, 18);
        const char *towards = side ? "right" : "left";
        play(trial, "10 %s grab up; 20 %s jump", towards, towards);
        assert_int_equal(ticks_in_state(trial, STATE_FALL), 30);
    }
}

static Trial *beside_a_face(const char *row, char tile) {
    Bytes sketch = {0};
    bytes_printf(&sketch, "[middle]\n.@.{78}\n#{6}\n.\n.\n.\n[%s]\n", row);
    for (int i = 0; i < 20; i++) {
        bytes_printf(&sketch, ".{8}%c{52}\n", tile);
    }
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    play(trial, "40 right; 30 right jump");
    return trial;
}

TEST(he_runs_level_along_a_face_behind_or_in_front_for_as_long_as_it_lasts) {
    for (int row = ROW_BACK; row <= ROW_FRONT; row += 2) {
        Trial *trial = beside_a_face(ROW_NAMES[row], '#');
        int began = play_until(trial, "right grab", EVENT_WALL_RUN);
        play(trial, "480 right grab");
        assert_int_equal(trial->hero->state, STATE_WALL_RUN);
        assert_true(trial->frames[began + 10].hero.velocity.y != 0);
        assert_near(trial->hero->at.y, trial->frames[began + 11].hero.at.y, 1e-9);
        play(trial, "50 right grab");
        assert_int_equal(trial->hero->state, STATE_FALL);
    }
}

TEST(a_wall_run_needs_grab_speed_and_a_face_with_grip) {
    const struct {
        char tile;
        const char *script;
    } WAYS[] = {{'%', "40 right grab"},
                {'=', "40 right grab"},
                {'#', "40 right"},
                {'#', "20; 20 x=0.49 grab"}};
    for (int i = 0; i < 4; i++) {
        Trial *trial = beside_a_face("back", WAYS[i].tile);
        play(trial, "%s", WAYS[i].script);
        assert_int_equal(ticks_in_state(trial, STATE_WALL_RUN), 0);
    }
}

TEST(he_can_jump_off_a_wall_run_but_not_take_the_face_again_higher) {
    Trial *trial = beside_a_face("back", '#');
    play(trial, "40 right grab");
    double height = trial->hero->at.y;
    int left = play_until(trial, "right grab jump", EVENT_JUMP);
    int again = play_until(trial, "right grab jump", EVENT_WALL_RUN);
    assert_near(highest_y(trial), height + 4.43, 0.13);
    assert_true(again > left + 80 && trial->frames[again].hero.at.y <= height);
}

TEST(he_can_dash_off_a_wall_run) {
    Trial *trial = beside_a_face("back", '#');
    play(trial, "40 right grab; 18 right grab dash");
    assert_int_equal(ticks_in_state(trial, STATE_DASH), 18);
}

TEST(a_wall_run_can_be_given_a_time_limit) {
    Trial *trial = beside_a_face("back", '#');
    tune(trial, "[wall_run]\ntime_limit = 0.5");
    play(trial, "140 right grab");
    assert_int_equal(ticks_in_state(trial, STATE_WALL_RUN), 60);
}

TEST(a_level_can_forbid_each_of_these) {
    Trial *trial = beside_a_face("back", '#');
    trial->stage.abilities &= ~(1U << ABILITY_WALL_RUN);
    play(trial, "40 right grab");
    assert_int_equal(ticks_in_state(trial, STATE_WALL_RUN), 0);

    trial = at_a_wall(30);
    trial->stage.abilities = 1U << ABILITY_JUMP;
    place(trial, 11.625, 15);
    play(trial, "10 grab up; 10 jump");
    assert_int_equal(ticks_in_state(trial, STATE_FALL), 20);
}

RUN_TESTS(CASE(he_climbs_holds_and_climbs_down),
          CASE(on_a_wall_the_hop_keys_climb_and_nothing_hops),
          CASE(a_hop_on_the_tick_that_he_lets_go_counts),
          CASE(the_climb_key_pressed_just_before_the_wall_does_not_hop),
          CASE(nor_does_it_while_he_flies_to_the_wall),
          CASE(a_press_that_has_hopped_does_not_go_on_to_climb),
          CASE(he_holds_on_where_the_wall_turns_slick),
          CASE(a_rising_platform_that_he_climbs_against_bonks_him_once), CASE(he_mantles_the_top),
          CASE(spent_he_slips_and_the_ground_refills_him),
          CASE(a_climb_jump_goes_straight_up_and_costs_stamina),
          CASE(steering_away_soon_enough_makes_it_a_wall_jump),
          CASE(a_wall_jump_needs_a_wall_within_reach_and_steers_him_off_it),
          CASE(away_plus_jump_from_a_climb_is_a_wall_jump),
          CASE(a_lift_that_overtakes_his_mantle_does_not_land_him_over_and_over),
          CASE(slick_walls_and_the_edges_give_no_grip),
          CASE(he_runs_level_along_a_face_behind_or_in_front_for_as_long_as_it_lasts),
          CASE(a_wall_run_needs_grab_speed_and_a_face_with_grip),
          CASE(he_can_jump_off_a_wall_run_but_not_take_the_face_again_higher),
          CASE(he_can_dash_off_a_wall_run), CASE(a_wall_run_can_be_given_a_time_limit),
          CASE(a_level_can_forbid_each_of_these))
