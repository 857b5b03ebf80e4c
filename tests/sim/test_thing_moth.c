#include "enemy_trial.h"

enum { ROW_DELAY = 42 };
static const double HOME = 12.5;

// He starts in the back row, 8 tiles to the left of the egg.
static Trial *trial_with(const char *properties) {
    char things[128];
    (void)snprintf(things, sizeof things, "1 = moth; height = 2; %s", properties);
    return trial_in(ROW_BACK, things, ".\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n.\n....@.......1");
}

static Look age(const Trial *trial, const char *name) {
    Look found[64];
    assert_int_equal(looks_named(trial, name, found), 1);
    return found[0];
}

static double x_of_age(const Trial *trial, const char *name) {
    return box_centre(age(trial, name).box).x;
}

static bool sleeps(const Trial *trial, const char *name) {
    return age(trial, name).pose != 0;
}

static void assert_all_at(const Trial *trial, double x) {
    assert_near(x_of_age(trial, "moth_egg"), x, 1e-4);
    assert_near(x_of_age(trial, "caterpillar"), x, 1e-4);
    assert_near(x_of_age(trial, "moth"), x, 1e-4);
}

static void swipe_from_the_left(Trial *trial) {
    run_to(trial, HOME - 2.3);
    play(trial, "12 attack");
}

TEST(a_knock_rolls_the_egg_to_the_end_and_each_age_follows_in_its_turn) {
    Trial *trial = trial_with("patrol = 0");
    swipe_from_the_left(trial);
    assert_true(x_of_age(trial, "moth_egg") > HOME);
    assert_near(x_of_age(trial, "caterpillar"), HOME, 0);
    assert_true(looks_named(trial, "spark", (Look[64]){0}) > 0);
    play(trial, "%d", ROW_DELAY);
    assert_true(x_of_age(trial, "caterpillar") > HOME);
    assert_near(x_of_age(trial, "moth"), HOME, 0);
    play(trial, "240");
    assert_all_at(trial, HOME + 8);
}

TEST(a_dash_knocks_it_too) {
    Trial *trial = trial_with("patrol = 0; range = 20");
    run_to(trial, HOME - 4);
    play(trial, "12 dash; 400");
    assert_all_at(trial, HOME + 20);
}

TEST(he_rolls_it_by_walking_and_it_stops_soon_after_he_does) {
    Trial *trial = trial_with("patrol = 0; range = 20");
    run_to(trial, HOME + 4);
    play(trial, "240");
    double x = x_of_age(trial, "moth_egg");
    assert_near(x, HOME + 6.5, 1);
    assert_all_at(trial, x);
}

TEST(it_stops_at_a_ledge_and_he_can_knock_it_back_from_a_wall) {
    Trial *trial = trial_of("[things]\n1 = moth; range = 30\n[middle]\n#{20}\n"
                            "[back]\n........#\n....@.1.#\n..#######\n");
    play(trial, "120 right; 3 left; 12 attack; 240");
    assert_near(x_of_age(trial, "moth_egg"), 2.5, 0.01);
}

TEST(with_a_pause_it_rolls_home) {
    Trial *trial = trial_with("patrol = 0; pause = 1");
    swipe_from_the_left(trial);
    play(trial, "180");
    assert_all_at(trial, HOME + 8);
    play(trial, "240");
    assert_all_at(trial, HOME);
}

TEST(the_caterpillar_patrols_and_hurts_even_from_above) {
    Trial *trial = trial_with("patrol = 3; period = 2");
    assert_near(x_of_age(trial, "caterpillar"), HOME - 3, 0.1);
    play(trial, "120");
    assert_near(x_of_age(trial, "caterpillar"), HOME + 3, 0.1);
    trial = trial_with("patrol = 0");
    play(trial, "30 front");
    assert_true(comes_within(trial, 90, "right jump", EVENT_DIE));
}

TEST(a_swipe_at_the_caterpillar_puts_the_moth_to_sleep_and_leaves_the_egg) {
    Trial *trial = trial_with("patrol = 0; time = 2");
    play(trial, "30 front");
    swipe_from_the_left(trial);
    assert_true(sleeps(trial, "caterpillar") && !sleeps(trial, "moth"));
    play(trial, "%d right", ROW_DELAY);
    assert_true(sleeps(trial, "moth"));
    assert_all_at(trial, HOME);
    play(trial, "240");
    assert_false(sleeps(trial, "caterpillar") || sleeps(trial, "moth"));
    assert_int_equal(trial->world.deaths, 0);
}

TEST(the_moth_bounces_him_and_its_dust_hurts) {
    Trial *trial = trial_with("rise = 0");
    play(trial, "20 front; 5; 20 front");
    assert_true(comes_within(trial, 90, "right jump", EVENT_LAUNCH));
    double top = 0;
    for (int i = 0; i < 90; i++) {
        play(trial, "1");
        top = greater(top, trial->hero->at.y);
    }
    assert_near(top - age(trial, "moth").box.bottom, 7, 0.3);
    trial = trial_with("rise = 0");
    play(trial, "20 front; 5; 20 front");
    assert_true(comes_within(trial, 90, "right", EVENT_DIE));
}

TEST(asleep_it_carries_him_and_it_bounces_him_when_it_wakes) {
    Trial *trial = trial_with("patrol = 0; rise = 1");
    play(trial, "30 front");
    swipe_from_the_left(trial);
    run_to(trial, HOME - 0.5);
    play(trial, "40; 20 front; 60 jump");
    for (int i = 0; i < 10; i++) {
        play(trial, "24");
        assert_near(trial->hero->at.y, age(trial, "moth").box.top, 0.05);
    }
    assert_true(comes_within(trial, 240, "", EVENT_LAUNCH));
    play(trial, "600");
    assert_int_equal(trial->world.deaths, 0);
}

TEST(a_respawn_puts_all_three_back) {
    Trial *trial = trial_with("patrol = 0");
    swipe_from_the_left(trial);
    play(trial, "%d", ROW_DELAY);
    die_and_respawn(trial);
    play(trial, "120");
    assert_all_at(trial, HOME);
}

TEST(in_a_later_row_it_has_no_earlier_ages) {
    Trial *trial = trial_in(ROW_FRONT, "1 = moth", "..........1\n.\n.\n.@");
    assert_int_equal(looks_named(trial, "caterpillar", (Look[64]){0}), 0);
    trial = trial_in(ROW_MIDDLE, "1 = moth", ".@........1");
    assert_int_equal(looks_named(trial, "moth_egg", (Look[64]){0}), 0);
    assert_near(age(trial, "moth").box.bottom - age(trial, "caterpillar").box.bottom, 4, 1e-9);
}

TEST(check_warns_of_one_with_no_floor_or_no_egg) {
    assert_true(check_says("moth", OVER_A_PIT, "needs a level floor"));
    assert_true(check_says("moth; pause = 2", ON_A_FLOOR, "has no egg"));
    assert_false(check_says("moth", ON_A_FLOOR, "moth"));
}

RUN_TESTS(CASE(a_knock_rolls_the_egg_to_the_end_and_each_age_follows_in_its_turn),
          CASE(a_dash_knocks_it_too), CASE(he_rolls_it_by_walking_and_it_stops_soon_after_he_does),
          CASE(it_stops_at_a_ledge_and_he_can_knock_it_back_from_a_wall),
          CASE(with_a_pause_it_rolls_home), CASE(the_caterpillar_patrols_and_hurts_even_from_above),
          CASE(a_swipe_at_the_caterpillar_puts_the_moth_to_sleep_and_leaves_the_egg),
          CASE(the_moth_bounces_him_and_its_dust_hurts),
          CASE(asleep_it_carries_him_and_it_bounces_him_when_it_wakes),
          CASE(a_respawn_puts_all_three_back), CASE(in_a_later_row_it_has_no_earlier_ages),
          CASE(check_warns_of_one_with_no_floor_or_no_egg))
