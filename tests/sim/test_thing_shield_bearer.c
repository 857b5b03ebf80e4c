// The shield-bearer, and with it health, deflected strikes and spawns.
#include "enemy_trial.h"

#include <stdio.h>

// It stands at x 10.5 in one row, and the hero at 1.5 in another or the same.
static Trial *facing_one(Row its_row, Row his_row, const char *properties) {
    char sketch[512];
    int length = snprintf(sketch, sizeof sketch, "[things]\n1 = shield_bearer; %s\n", properties);
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        length += snprintf(sketch + length, sizeof sketch - length, "[%s]\n.%c.{8}%c.{20}\n#{31}\n",
                           ROW_NAMES[row], row == his_row ? '@' : '.', row == its_row ? '1' : '.');
    }
    return trial_of(sketch);
}

TEST(two_hops_from_the_next_row_defeat_it) {
    static const Row ROWS[][2] = {{0, 1}, {1, 0}, {1, 2}, {2, 1}};
    for (int i = 0; i < 4; i++) {
        Trial *trial = facing_one(ROWS[i][0], ROWS[i][1], "");
        const char *in = ROWS[i][0] < ROWS[i][1] ? "back" : "front";
        place(trial, 10.5, 1);
        assert_true(comes_within(trial, 20, in, EVENT_DAMAGE));
        play(trial, "20; 1 %s; 10", in[0] == 'b' ? "front" : "back");
        assert_string_equal(pose_of(trial, "shield_bearer", 0), "stunned");
        play(trial, "120");
        assert_string_equal(pose_of(trial, "shield_bearer", 0), "idle_cracked");
        assert_true(comes_within(trial, 20, in, EVENT_STOMP));
        assert_false(look_at(trial, "shield_bearer", 0).visible);
        assert_int_equal(trial->world.deaths, 0);

        die_and_respawn(trial);
        assert_string_equal(pose_of(trial, "shield_bearer", 0), "idle");
    }
}

TEST(it_stays_stunned_until_he_has_stepped_out_of_it) {
    Trial *trial = facing_one(ROW_BACK, ROW_MIDDLE, "");
    place(trial, 10.5, 1);
    assert_true(comes_within(trial, 20, "back", EVENT_DAMAGE));
    play(trial, "600");
    assert_string_equal(pose_of(trial, "shield_bearer", 0), "stunned");
    play(trial, "30 right; 1 front; 60");
    assert_string_equal(pose_of(trial, "shield_bearer", 0), "idle_cracked");
    assert_int_equal(trial->world.deaths, 0);
}

TEST(a_second_hop_counts_while_it_is_stunned) {
    Trial *trial = facing_one(ROW_BACK, ROW_MIDDLE, "");
    place(trial, 10.5, 1);
    assert_true(comes_within(trial, 20, "back", EVENT_DAMAGE));
    play(trial, "50; 1 front; 30");
    assert_string_equal(pose_of(trial, "shield_bearer", 0), "stunned");
    assert_true(comes_within(trial, 20, "back", EVENT_STOMP));
    assert_int_equal(trial->world.deaths, 0);
}

TEST(a_swipe_is_deflected_once_and_does_not_let_him_through) {
    Trial *trial = facing_one(ROW_MIDDLE, ROW_MIDDLE, "distance = 0");
    place(trial, 9, 1);
    play(trial, "40 attack; 1");
    assert_int_equal(count_events(trial, EVENT_DEFLECT), 1);
    assert_true(comes_within(trial, 24, "right attack", EVENT_DIE));
    assert_int_equal(count_events(trial, EVENT_DAMAGE), 0);
}

TEST(he_bounces_off_its_helmet_and_neither_is_hurt) {
    Trial *trial = facing_one(ROW_MIDDLE, ROW_MIDDLE, "distance = 0");
    place(trial, 10.5, 5);
    play(trial, "400");
    assert_true(count_events(trial, EVENT_DEFLECT) > 2);
    assert_int_equal(count_events(trial, EVENT_DAMAGE) + trial->world.deaths, 0);
}

TEST(it_throws_along_its_own_row_after_a_tell) {
    Trial *trial = facing_one(ROW_BACK, ROW_MIDDLE, "");
    assert_false(comes_within(trial, 600, "", EVENT_TELL));

    trial = facing_one(ROW_FRONT, ROW_FRONT, "");
    int told = play_until(trial, "", EVENT_TELL);
    assert_int_equal(play_until(trial, "", EVENT_SHOOT) - told, ticks_in(0.6));
    assert_true(comes_within(trial, 120, "", EVENT_DIE));
}

TEST(a_slide_passes_under_a_spear) {
    Trial *trial = facing_one(ROW_MIDDLE, ROW_MIDDLE, "");
    play_until(trial, "", EVENT_SHOOT);
    assert_false(comes_within(trial, 200, "slide", EVENT_DIE));
}

// It fills a tunnel, and the only way to its side is an alcove in the back row.
TEST(the_solver_gets_past_it_by_striking_it) {
    Trial *trial = trial_of("[things]\n1 = shield_bearer\n"
                            "[back]\n%{30}\n%{8}.{8}%{14}\n%{8}.{8}%{14}\n%{30}\n"
                            "[middle]\n%{30}\n.{30}\n.@.{13}1.{12}E.\n%{30}\n"
                            "[front]\n%{30}\n%{30}\n%{30}\n%{30}\n");
    play_solution(trial, 5000000);
    assert_true(count_events(trial, EVENT_DAMAGE) > 0);
}

RUN_TESTS(CASE(two_hops_from_the_next_row_defeat_it),
          CASE(it_stays_stunned_until_he_has_stepped_out_of_it),
          CASE(a_second_hop_counts_while_it_is_stunned),
          CASE(a_swipe_is_deflected_once_and_does_not_let_him_through),
          CASE(he_bounces_off_its_helmet_and_neither_is_hurt),
          CASE(it_throws_along_its_own_row_after_a_tell), CASE(a_slide_passes_under_a_spear),
          CASE(the_solver_gets_past_it_by_striking_it))
