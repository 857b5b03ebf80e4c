#include "rowhopper/game/clock.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/random.h"
#include "support/test.h"

static const double RATES[] = {30, 59.94, 60, 75, 144, 240};

TEST(every_display_gets_the_same_ticks_and_even_steps) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Clock clock = {0};
        int ticks = 0;
        double shown = 0;
        for (int frame = 0; frame < (int)round(100 * RATES[i]); frame++) {
            ticks += clock_advance(&clock, 1 / RATES[i], 1);
            double moment = ticks - 1 + clock_blend(&clock);
            assert_near(moment - shown, 120 / RATES[i], 1e-5);
            shown = moment;
        }
        assert_int_equal(ticks, 12000);
    }
}

TEST(every_frame_shows_something_of_the_last_tick) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Clock clock = {0};
        for (int frame = 0; frame < 5000; frame++) {
            clock_advance(&clock, 1 / RATES[i], 1);
            assert_between(clock_blend(&clock), 1e-7, 1);
        }
    }
}

TEST(a_stall_is_not_made_up_for) {
    Clock clock = {0};
    assert_int_equal(clock_advance(&clock, 0.5, 1), 12);
    assert_int_equal(clock_advance(&clock, 1.0 / 60, 1), 2);
    assert_int_equal(clock_advance(&clock, -1, 1), 0);
}

TEST(half_speed_runs_half_the_ticks) {
    Clock clock = {0};
    int ticks = 0;
    for (int frame = 0; frame < 144; frame++) {
        ticks += clock_advance(&clock, 1.0 / 144, 0.5);
    }
    assert_int_equal(ticks, 60);
}

TEST(uneven_waking_is_smoothed_and_no_time_is_lost) {
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Pace pace = {.usual = 1.0 / 60}; // whatever the display claims
        Random random = {7};
        double period = 1 / RATES[i];
        double late = 0;
        double drift = 0;
        for (int frame = 0; frame < 3000; frame++) {
            double later = random_between(&random, 0, period / 4);
            double seconds = pace_smooth(&pace, period + later - late);
            late = later;
            drift += seconds - period;
            if (frame > 300) {
                assert_near(seconds, period, period / 30);
            }
        }
        assert_near(drift, 0, period / 2);
    }
}

TEST(a_missed_frame_counts_in_full_and_at_once) {
    Pace pace = {.usual = 1.0 / 60};
    assert_near(pace_smooth(&pace, 2.0 / 60), 2.0 / 60, 1e-9);
    assert_near(pace_smooth(&pace, 1.0 / 60), 1.0 / 60, 0.001);
}

TEST(times_read_as_minutes_seconds_and_hundredths) {
    assert_string_equal(time_text(0).text, "0:00.00");
    assert_string_equal(time_text(62 * 120 + 42).text, "1:02.35");
    assert_string_equal(time_text(60 * 120 - 1).text, "0:59.99");
}

RUN_TESTS(CASE(every_display_gets_the_same_ticks_and_even_steps),
          CASE(every_frame_shows_something_of_the_last_tick), CASE(a_stall_is_not_made_up_for),
          CASE(half_speed_runs_half_the_ticks), CASE(uneven_waking_is_smoothed_and_no_time_is_lost),
          CASE(a_missed_frame_counts_in_full_and_at_once),
          CASE(times_read_as_minutes_seconds_and_hundredths))
