#include "thing_trial.h"

#include <stdlib.h>

enum { ROW_TICKS = 42 };

// The water is 24 long and 2 deep, between banks at x = 10 and 34 whose tops are at y = 3. The
// switch is at x = 6.5.
static Trial *basin(const char *water, const char *sluice) {
    Bytes sketch = {0};
    bytes_printf(&sketch,
                 "[level]\nrows_are_times = yes\n[things]\n1 = switch; link = 2; %s\n"
                 "2 = water; %s\n[all]\n#{10}.{24}#{20}\n#{10}.{24}#{20}\n#{54}\n"
                 "[back]\n.@.C..1\n#{10}2{24}#{20}\n#{10}2{24}#{20}\n#{54}\n",
                 sluice, water);
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    return trial;
}

// The first of that kind, which the Stage has added.
static Look part(const Trial *trial, const char *kind) {
    for (int i = 0; i < trial->stage.thing_count; i++) {
        if (strcmp(trial->stage.things[i].kind->name, kind) == 0) {
            return thing_look(&trial->stage, &trial->world, i);
        }
    }
    fail_msg("there is no %s", kind);
    return (Look){0};
}

static double length_of(const Trial *trial, const char *kind) {
    Look look = part(trial, kind);
    return look.visible ? look.box.right - look.box.left : 0;
}

static void assert_all_are(const Trial *trial, double length) {
    assert_near(length_of(trial, "stream"), length, 0);
    assert_near(length_of(trial, "pond"), length, 0);
    assert_near(length_of(trial, "ice_sheet"), length, 0);
}

static void put(Trial *trial, Row row, double x, double y) {
    trial->hero->row = trial->hero->hop_to = trial->hero->hop_from = row;
    trial->hero->depth = row;
    place(trial, x, y);
}

static void trip(Trial *trial) {
    put(trial, ROW_BACK, 6.5, 3);
    play(trial, "2");
    put(trial, ROW_MIDDLE, 6.5, 3);
}

TEST(it_runs_in_and_reaches_each_row_a_moment_after_the_last) {
    Trial *trial = basin("speed = 12", "");
    assert_all_are(trial, 0);
    trip(trial);
    play(trial, "120");
    assert_near(length_of(trial, "stream"), 12, 0.3);
    assert_near(length_of(trial, "pond"), 12 - ROW_TICKS / 10.0, 0.4);
    assert_near(length_of(trial, "ice_sheet"), 12 - 2 * ROW_TICKS / 10.0, 0.4);
    assert_int_equal(count_events(trial, EVENT_RIPPLE), 2);
    play(trial, "240");
    assert_all_are(trial, 24);
    assert_false(part(trial, "frost").visible);
}

TEST(a_timed_sluice_sends_a_length_of_it_through) {
    Trial *trial = basin("speed = 8", "mode = timed; time = 1");
    trip(trial);
    play(trial, "300");
    assert_near(length_of(trial, "pond"), 8, 0.4);
    assert_true(part(trial, "pond").box.left > 18);
    play(trial, "300");
    assert_all_are(trial, 0);
}

TEST(the_stream_carries_him_the_pond_drowns_him_and_the_ice_bears_him) {
    Trial *trial = basin("when_on = drain", "");
    put(trial, ROW_BACK, 12, 1);
    play(trial, "90");
    assert_near(trial->hero->velocity.x, 6, 0.1);
    put(trial, ROW_FRONT, 12, 3);
    play(trial, "60 right; 30");
    assert_near(trial->hero->at.y, 3, 0.02);
    assert_true(trial->hero->velocity.x > 5);
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
    assert_true(comes_within(trial, 60, "back", EVENT_DIE));
}

TEST(drained_it_lets_him_walk_on_its_bed) {
    Trial *trial = basin("when_on = drain", "");
    trip(trial);
    play(trial, "320");
    EACH_ROW(row) {
        put(trial, row, 20, 3);
        play(trial, "60");
        assert_near(trial->hero->at.y, 1, 0.02);
    }
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
}

TEST(a_lily_bears_him_for_a_moment) {
    Trial *trial = basin("when_on = drain; lilies = 1", "");
    put(trial, ROW_MIDDLE, 22, 3.2);
    assert_false(comes_within(trial, 60, "", EVENT_DIE));
    assert_true(comes_within(trial, 60, "", EVENT_DIE));
}

TEST(rising_it_lifts_the_lilies_and_whoever_is_on_the_ice) {
    Trial *trial = basin("flow = up; speed = 4; lilies = 1", "");
    assert_near(part(trial, "lily").box.top, 1, 0.01);
    trip(trial);
    put(trial, ROW_FRONT, 20, 1);
    play(trial, "200");
    assert_near(trial->hero->at.y, 3, 0.02);
    assert_near(part(trial, "lily").box.top, 3, 0.01);
}

TEST(ice_waits_for_him_to_get_out_of_its_way) {
    Trial *trial = basin("", "");
    trip(trial);
    put(trial, ROW_FRONT, 20, 1);
    play(trial, "400");
    assert_near(trial->hero->at.x, 20, 0.01);
    assert_near(length_of(trial, "ice_sheet"), 9.6, 0.3);
    play(trial, "60 jump; 200");
    assert_near(trial->hero->at.y, 3, 0.02);
    assert_all_are(trial, 24);
}

TEST(rising_ice_stops_short_of_crushing_him) {
    Trial *trial = trial_of("[things]\n1 = switch; link = 2\n2 = water; flow = up; size = 7,6\n"
                            "[front]\n#######\n.\n.\n.\n...2@1\n#######\n");
    play(trial, "8 right; 14 left; 300");
    assert_int_equal(count_events(trial, EVENT_DIE), 0);
    assert_in_range(trial->hero->at.y, 2, 4);
}

TEST(it_spills_into_what_it_links_to) {
    Trial *trial = trial_of("[things]\n1 = switch; link = 2; mode = timed; time = 1\n"
                            "2 = water; size = 7,1; link = D\n"
                            "[middle]\n.@1......2....D\n#{20}\n");
    play_until(trial, "right", EVENT_SIGNAL);
    play(trial, "15 left; 40");
    assert_string_equal(pose_of(trial, "door", 0), "idle");
    play(trial, "20");
    assert_string_equal(pose_of(trial, "door", 0), "open");
    play(trial, "200");
    assert_string_equal(pose_of(trial, "door", 0), "idle");
}

TEST(a_wave_keeps_its_length_through_a_line_of_fountains) {
    Trial *trial =
        trial_of("[things]\n1 = switch; link = 2; mode = timed; time = 1\n"
                 "2 = water; flow = up; size = 1,7; link = 3\n"
                 "3 = water; flow = up; size = 1,7; link = 4\n"
                 "4 = water; flow = up; size = 1,7; link = D\n[front]\n.@1...2.3.4...D\n#{20}\n");
    play_until(trial, "right", EVENT_SIGNAL);
    play(trial, "15 left; 270");
    assert_string_equal(pose_of(trial, "door", 0), "open");
    play(trial, "60");
    assert_string_equal(pose_of(trial, "door", 0), "idle");
}

TEST(after_any_order_of_changes_the_three_times_agree) {
    for (int gap = 30; gap < 300; gap += 37) {
        Trial *trial = basin("", "mode = toggle");
        for (int flips = 1; flips <= 3 + gap % 2; flips++) {
            trip(trial);
            play(trial, "%d", gap);
        }
        play(trial, "500");
        assert_all_are(trial, gap % 2 ? 0 : 24);
    }
}

TEST(a_respawn_undoes_a_later_change_and_finishes_an_earlier_one) {
    Trial *trial = basin("", "");
    trip(trial);
    play(trial, "60");
    die_and_respawn(trial);
    play(trial, "1");
    assert_all_are(trial, 0);
    trip(trial);
    put(trial, ROW_BACK, 3.5, 3);
    assert_true(comes_within(trial, 5, "", EVENT_CHECKPOINT));
    die_and_respawn(trial);
    play(trial, "1");
    assert_all_are(trial, 24);
}

RUN_TESTS(CASE(it_runs_in_and_reaches_each_row_a_moment_after_the_last),
          CASE(a_timed_sluice_sends_a_length_of_it_through),
          CASE(the_stream_carries_him_the_pond_drowns_him_and_the_ice_bears_him),
          CASE(drained_it_lets_him_walk_on_its_bed), CASE(a_lily_bears_him_for_a_moment),
          CASE(rising_it_lifts_the_lilies_and_whoever_is_on_the_ice),
          CASE(ice_waits_for_him_to_get_out_of_its_way),
          CASE(rising_ice_stops_short_of_crushing_him), CASE(it_spills_into_what_it_links_to),
          CASE(a_wave_keeps_its_length_through_a_line_of_fountains),
          CASE(after_any_order_of_changes_the_three_times_agree),
          CASE(a_respawn_undoes_a_later_change_and_finishes_an_earlier_one))
