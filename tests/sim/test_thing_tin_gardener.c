// The tin gardener at its three ages.
#include "age_trial.h"

#define GARDEN "[things]\n1 = tin_gardener; range = 6\n[all]\n.\n.\n.\n.\n.\n.\n#{60}\n"
#define YESTERDAY GARDEN "[back]\n..@.{17}1\n#{60}\n"

// Drops him on the one in his row, and stands him aside. Returns where it has stopped.
static double stomp(Trial *trial) {
    place(trial, x_in(trial, trial->hero->row), 3.1);
    play_until(trial, "", EVENT_LAUNCH);
    play(trial, "1");
    place(trial, 3, 1);
    return x_in(trial, trial->hero->row);
}

TEST(it_hurts_yesterday_and_today_and_is_an_outline_tomorrow) {
    EACH_ROW(row) {
        Trial *trial = trial_of(YESTERDAY);
        play(trial, "20 %s; 20; 20 %s", row > 0 ? "front" : "", row > 1 ? "front" : "");
        assert_int_equal(comes_within(trial, 300, "right", EVENT_DIE), row != ROW_FRONT);
        assert_true(row != ROW_FRONT || trial->hero->at.x > 28);
    }
}

TEST(a_stop_passes_forward_a_row_at_a_time) {
    Trial *trial = trial_of(YESTERDAY);
    play(trial, "330");
    double x = stomp(trial);
    play(trial, "20");
    assert_true(age_in(trial, ROW_MIDDLE).hazard);
    play(trial, "30");
    assert_false(age_in(trial, ROW_MIDDLE).hazard);
    assert_false(age_in(trial, ROW_FRONT).solid);
    play(trial, "45");
    assert_true(age_in(trial, ROW_FRONT).solid);
    assert_near(x_in(trial, ROW_FRONT), x, 1e-9);
}

TEST(a_stop_today_spares_yesterday_and_is_overruled_by_one_there) {
    Trial *trial = trial_of(YESTERDAY);
    play(trial, "60 front");
    double today = stomp(trial);
    play(trial, "80");
    assert_true(age_in(trial, ROW_BACK).hazard);
    assert_near(x_in(trial, ROW_FRONT), today, 1e-9);
    play(trial, "80 back");
    double yesterday = stomp(trial);
    play(trial, "150");
    assert_true(fabs(yesterday - today) > 1);
    assert_near(x_in(trial, ROW_FRONT), yesterday, 1e-9);
    assert_true(age_in(trial, ROW_FRONT).solid);
}

TEST(it_winds_itself_up_unless_he_is_in_a_later_row) {
    Trial *trial = trial_of(YESTERDAY);
    stomp(trial);
    play(trial, "2000 front");
    assert_true(age_in(trial, ROW_FRONT).solid);
    play(trial, "330 back");
    assert_true(age_in(trial, ROW_BACK).hazard && age_in(trial, ROW_MIDDLE).hazard);
    assert_false(age_in(trial, ROW_FRONT).solid);
}

TEST(only_the_statue_presses_a_plate_tomorrow) {
    Trial *trial = trial_of(YESTERDAY "[front]\n.{20}_\n#{60}\n");
    play(trial, "2");
    assert_string_equal(pose_of(trial, "plate", 0), "idle");
    stomp(trial);
    play(trial, "100");
    assert_string_equal(pose_of(trial, "plate", 0), "on");
}

TEST(a_respawn_sets_every_age_going) {
    Trial *trial = trial_of(YESTERDAY);
    stomp(trial);
    play(trial, "100");
    die_and_respawn(trial);
    play(trial, "2");
    assert_true(age_in(trial, ROW_BACK).hazard && age_in(trial, ROW_MIDDLE).hazard);
    assert_false(age_in(trial, ROW_FRONT).solid);
}

RUN_TESTS(CASE(it_hurts_yesterday_and_today_and_is_an_outline_tomorrow),
          CASE(a_stop_passes_forward_a_row_at_a_time),
          CASE(a_stop_today_spares_yesterday_and_is_overruled_by_one_there),
          CASE(it_winds_itself_up_unless_he_is_in_a_later_row),
          CASE(only_the_statue_presses_a_plate_tomorrow), CASE(a_respawn_sets_every_age_going))
