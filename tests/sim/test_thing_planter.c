// The planter, its bush and its topiary.
#include "age_trial.h"

#include "rowhopper/base/memory.h"

#define GARDEN(properties, rows)                                                                   \
    "[things]\n1 = planter; " properties "\n[all]\n.\n.\n.\n.\n.\n.\n.\n.\n#{70}\n" rows
#define BEHIND_POT "[back]\n.{16}@...1\n#{70}\n"

static const double HOME = 20.5;

static void assert_all_at(const Trial *trial, double x) {
    EACH_ROW(row) {
        assert_near(x_in(trial, row), x, 1e-9);
    }
}

TEST(each_age_trails_the_one_before_and_ends_where_it_does) {
    Trial *trial = trial_of(GARDEN("range = 20", BEHIND_POT));
    play(trial, "150 right");
    assert_near(x_in(trial, ROW_BACK) - x_in(trial, ROW_MIDDLE), 12 * 0.35, 0.3);
    assert_near(x_in(trial, ROW_MIDDLE) - x_in(trial, ROW_FRONT), 12 * 0.35, 0.3);
    assert_int_equal(count_events(trial, EVENT_RIPPLE), 2);
    play(trial, "150 right; 100");
    assert_all_at(trial, HOME + 20);
    assert_true(trial->hero->at.x > HOME + 21); // He has walked through the pot.
}

TEST(a_push_today_leaves_yesterday_alone_until_that_overrules_it) {
    Trial *trial =
        trial_of(GARDEN("range = 6", "[back]\n.{20}1\n#{70}\n[middle]\n.{16}@\n#{70}\n"));
    play(trial, "120 right; 100");
    assert_near(x_in(trial, ROW_BACK), HOME, 1e-9);
    assert_near(x_in(trial, ROW_MIDDLE), HOME + 6, 1e-9);
    assert_near(x_in(trial, ROW_FRONT), HOME + 6, 1e-9);
    play(trial, "20 back; 60 left; 250");
    assert_true(x_in(trial, ROW_BACK) < HOME);
    assert_all_at(trial, x_in(trial, ROW_BACK));
}

TEST(a_shove_sends_it_rolling_and_it_comes_back) {
    Trial *trial = trial_of(GARDEN("range = 12; speed = 8", BEHIND_POT));
    play(trial, "40 right; 270");
    assert_all_at(trial, HOME + 12);
    play(trial, "400");
    assert_all_at(trial, HOME);
}

TEST(the_bush_carries_him_if_he_hops_on_in_time) {
    Trial *trial = trial_of(GARDEN("range = 20; speed = 8", BEHIND_POT));
    play(trial, "38 right; 30 jump; 20 jump front right; 20 jump; 300");
    assert_near(trial->hero->at.y, 4, 0.05);
    assert_near(trial->hero->at.x, HOME + 20, 1.4);
}

TEST(a_hedge_that_would_crush_him_waits_and_then_lets_him_through) {
    Trial *trial = trial_of(
        GARDEN("range = 20; speed = 8", BEHIND_POT "[middle]\n.{26}#\n.{26}#\n.{26}#\n#{70}\n"));
    play(trial, "85 right; 1 front; 200");
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
    assert_near(x_in(trial, ROW_MIDDLE), 25, 1e-9);
    assert_near(x_in(trial, ROW_FRONT), 25, 1e-9);
    assert_false(age_in(trial, ROW_MIDDLE).solid);
    play(trial, "40 left");
    assert_true(age_in(trial, ROW_MIDDLE).solid);
}

TEST(a_respawn_puts_every_age_back) {
    for (int ticks = 40; ticks < 200; ticks += 30) {
        Trial *trial = trial_of(GARDEN("range = 8", BEHIND_POT));
        play(trial, "%d right", ticks);
        die_and_respawn(trial);
        play(trial, "100");
        assert_all_at(trial, HOME);
    }
}

TEST(each_age_stands_on_its_own_floor_and_presses_plates) {
    Trial *trial = trial_of("[things]\n1 = planter; range = 8\n2 = plate; link = D\n"
                            "[back]\n.\n.\n.\n.\n.{6}@...1\n#{40}\n#{40}\n#{40}\n"
                            "[middle]\n#{40}\n#{40}\n"
                            "[front]\n.{30}D\n.{30}D\n.{20}2.{9}D\n#{40}\n");
    play(trial, "150 right; 100");
    EACH_ROW(row) {
        assert_near(age_in(trial, row).box.bottom, 3 - row, 1e-9);
    }
    assert_string_equal(pose_of(trial, "door", 0), "open");
}

TEST(placed_today_it_has_no_pot) {
    Trial *trial = trial_of(GARDEN("shape = elephant", "[middle]\n.{16}@...1\n#{70}\n"));
    play(trial, "120 right; 100");
    assert_null(age_in(trial, ROW_BACK).kind);
    assert_near(x_in(trial, ROW_FRONT), HOME + 6, 1e-9);
}

TEST(every_topiary_is_anticlockwise_either_way_round) {
    const char *const shapes[] = {"stair", "arch", "elephant", "peacock"};
    for (int i = 0; i < 2 * COUNT_OF(shapes); i++) {
        Bytes sketch = {0};
        bytes_printf(&sketch, GARDEN("shape = %s; facing = %s", BEHIND_POT), shapes[i / 2],
                     i % 2 ? "right" : "left");
        assert_true(polygon_area(age_in(trial_of(sketch.data), ROW_FRONT).polygon) > 20);
        free(sketch.data);
    }
}

RUN_TESTS(CASE(each_age_trails_the_one_before_and_ends_where_it_does),
          CASE(a_push_today_leaves_yesterday_alone_until_that_overrules_it),
          CASE(a_shove_sends_it_rolling_and_it_comes_back),
          CASE(the_bush_carries_him_if_he_hops_on_in_time),
          CASE(a_hedge_that_would_crush_him_waits_and_then_lets_him_through),
          CASE(a_respawn_puts_every_age_back),
          CASE(each_age_stands_on_its_own_floor_and_presses_plates),
          CASE(placed_today_it_has_no_pot), CASE(every_topiary_is_anticlockwise_either_way_round))
