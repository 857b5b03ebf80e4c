// Carts, and whatever waits for the hero and then runs its path.
#include "thing_trial.h"

TEST(a_loose_cart_waits_then_rolls_over_hills_and_stops_harmless_at_a_wall) {
    Trial *trial = trial_of("[all]\n"
                            "########################################\n"
                            "[middle]\n"
                            ".@......................................\n"
                            "........................................\n"
                            "[back]\n"
                            "....#...................................\n"
                            "....#.........../###\\.........K.........\n"
                            "........................................\n");
    play(trial, "120");
    assert_near(x_of(trial, "cart", 0), 30.5, 1e-9);
    assert_true(comes_within(trial, 200, "right", EVENT_RUMBLE));
    play(trial, "180");
    assert_near(look_at(trial, "cart", 0).box.bottom, 2, 0.02);
    play(trial, "300");
    assert_between(look_at(trial, "cart", 0).box.left, 4.99, 5.5);
    assert_near(look_at(trial, "cart", 0).box.bottom, 1, 0.02);
    assert_false(look_at(trial, "cart", 0).hazard);
}

TEST(a_carts_roof_can_be_ridden) {
    Trial *trial = trial_of("[things]\n"
                            "K = cart; path = 0,0 20,0; speed = 6\n"
                            "[middle]\n"
                            "...@..........................\n"
                            "..............................\n"
                            "..K...........................\n"
                            "##############################\n");
    play(trial, "30");
    double seat = trial->hero->at.x - x_of(trial, "cart", 0);
    play(trial, "1000");
    assert_int_equal(trial->world.deaths, 0);
    assert_near(trial->hero->at.x - x_of(trial, "cart", 0), seat, 0.02);
}

static const char CHASE[] = "[things]\n"
                            "O = saw; path = 0,0 50,0; speed = 10; starts = passed; distance = 6\n"
                            "[middle]\n"
                            "O..@..........................C...........................C..\n"
                            "#############################################################\n";

TEST(a_pursuer_waits_to_be_passed_runs_once_and_goes_home_on_respawn) {
    Trial *trial = trial_of(CHASE);
    assert_false(comes_within(trial, 240, "", EVENT_RUMBLE));
    assert_true(comes_within(trial, 60, "right", EVENT_RUMBLE));
    assert_near(trial->hero->at.x, 6.5, 0.11);
    assert_true(comes_within(trial, 120, "", EVENT_DIE));
    play(trial, "400");
    assert_near(x_of(trial, "saw", 0), 0.5, 1e-9);
    play(trial, "700 right; 200");
    assert_near(x_of(trial, "saw", 0), 50.5, 1e-9);
    die_and_respawn(trial);
    play(trial, "20 left; 360");
    assert_near(x_of(trial, "saw", 0), 50.5, 1e-9);
    assert_int_equal(trial->world.deaths, 2);
}

TEST(a_chase_resumes_behind_a_checkpoint_once_he_moves) {
    Trial *trial = trial_of(CHASE);
    run_to(trial, 32);
    assert_true(comes_within(trial, 240, "", EVENT_RESPAWN));
    assert_false(comes_within(trial, 360, "", EVENT_DIE));
    assert_near(x_of(trial, "saw", 0), 30.5 - 6, 0.1);
    assert_true(comes_within(trial, 30, "right", EVENT_RUMBLE));
    assert_false(comes_within(trial, 400, "right", EVENT_DIE));
}

// A ride from a station at each end, over a pit. A ledge in the back row lies beside its middle.
#define LINE(returns, length)                                                                      \
    "[things]\n"                                                                                   \
    "K = cart; path = 0,0 " length ",0; speed = 10; starts = passed; distance = 0; "               \
    "returns = " returns "\n"                                                                      \
    "[back]\n"                                                                                     \
    ".{60}#{5}\n"                                                                                  \
    "[middle]\n"                                                                                   \
    "...@\n"                                                                                       \
    "######\n"                                                                                     \
    "######.K.{102}#{10}\n"

static void step_on_and_off(Trial *trial) {
    play_until(trial, "x=0.5", EVENT_RUMBLE);
    play(trial, "30 left jump; 60");
    assert_between(trial->hero->at.x, 1, 6);
}

TEST(a_missed_cart_comes_home_only_if_it_returns) {
    Trial *trial = trial_of(LINE("no", "100"));
    step_on_and_off(trial);
    play(trial, "2400");
    assert_near(x_of(trial, "cart", 0), 107.5, 1e-9);

    const char *const lines[] = {LINE("yes", "100"), LINE("yes", "12")};
    for (int i = 0; i < 2; i++) {
        trial = trial_of(lines[i]);
        for (int miss = 0; miss < 3; miss++) {
            step_on_and_off(trial);
            play(trial, "300");
            assert_near(x_of(trial, "cart", 0), 7.5, 1e-9);
        }
        assert_int_equal(trial->world.deaths, 0);
    }
}

TEST(a_returning_cart_stays_under_its_rider_and_at_the_end_once_he_is_there) {
    Trial *trial = trial_of(LINE("yes", "100"));
    play_until(trial, "x=0.5", EVENT_RUMBLE);
    play(trial, "1500");
    assert_near(trial->hero->at.x, 107.5, 1);
    play(trial, "40 right jump; 600");
    assert_between(trial->hero->at.x, 110, 120);
    assert_near(x_of(trial, "cart", 0), 107.5, 1e-9);
    assert_int_equal(count_events(trial, EVENT_RUMBLE), 1);
}

TEST(a_cart_comes_round_again_from_out_of_sight_for_one_who_got_off_on_the_way) {
    Trial *trial = trial_of(LINE("yes", "100"));
    play_until(trial, "x=0.5", EVENT_RUMBLE);
    while (trial->hero->at.x < 60.5 && trial->world.deaths == 0) {
        play(trial, "1");
    }
    play(trial, "1 back; 60");
    for (int lap = 0; lap < 3; lap++) {
        play_until(trial, "", EVENT_RUMBLE);
        assert_between(trial->hero->at.x - look_at(trial, "cart", 0).box.right, 25, 27);
    }
    while (x_of(trial, "cart", 0) < trial->hero->at.x - 5 && trial->world.tick < 6000) {
        play(trial, "1");
    }
    play(trial, "20 jump; 30 jump front; 600");
    assert_near(trial->hero->at.x, 107.5, 2);
    assert_int_equal(trial->world.deaths, 0);
}

RUN_TESTS(CASE(a_loose_cart_waits_then_rolls_over_hills_and_stops_harmless_at_a_wall),
          CASE(a_carts_roof_can_be_ridden),
          CASE(a_pursuer_waits_to_be_passed_runs_once_and_goes_home_on_respawn),
          CASE(a_chase_resumes_behind_a_checkpoint_once_he_moves),
          CASE(a_missed_cart_comes_home_only_if_it_returns),
          CASE(a_returning_cart_stays_under_its_rider_and_at_the_end_once_he_is_there),
          CASE(a_cart_comes_round_again_from_out_of_sight_for_one_who_got_off_on_the_way))
