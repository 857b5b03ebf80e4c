// Levels whose rows are times.
#include "stage_fixture.h"
#include "thing_trial.h"

#include "rowhopper/base/memory.h"

enum { ROW_TICKS = 42 };

#define TIMES "[level]\nrows_are_times = yes\n"

static Trial *garden(const char *things, const char *back, const char *middle, const char *front) {
    Bytes sketch = {0};
    bytes_printf(&sketch,
                 TIMES
                 "[things]\n%s\n[all]\n#{60}\n[back]\n%s\n#\n[middle]\n%s\n#\n[front]\n%s\n#\n",
                 things, back, middle, front);
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    return trial;
}

static bool is_open(const Trial *trial, int door) {
    return strcmp(pose_of(trial, "door", door), "open") == 0;
}

static int ticks_until(Trial *trial, int door, bool open) {
    int ticks = 0;
    for (; is_open(trial, door) != open; ticks++) {
        assert_true(ticks < 600);
        play(trial, "1");
    }
    return ticks;
}

// The depth of the nearest glimmer's head, or -1.
static double glimmer_depth(const Trial *trial) {
    Look looks[64];
    double depth = -1;
    int count = things_looks(&trial->stage, &trial->world, (Box){0, 0, 60, 20}, looks, 64);
    for (int i = 0; i < count; i++) {
        depth = strcmp(looks[i].kind->name, "spark") == 0 ? greater(depth, looks[i].depth) : depth;
    }
    return depth;
}

TEST(a_change_is_seen_to_reach_each_row_in_turn) {
    Trial *trial = garden("1 = switch; link = D", ".@.1.....D", ".{11}D", ".{13}D");
    play_until(trial, "right", EVENT_SIGNAL);
    assert_true(is_open(trial, 0));
    assert_int_equal(ticks_until(trial, 1, true), ROW_TICKS);
    play(trial, "21");
    assert_near(glimmer_depth(trial), 1.5, 1e-9);
    assert_int_equal(ticks_until(trial, 2, true), ROW_TICKS - 21);
    assert_near(glimmer_depth(trial), -1, 0);
    assert_int_equal(count_events(trial, EVENT_RIPPLE), 2);
}

TEST(a_short_pulse_keeps_its_length) {
    Trial *trial =
        garden("1 = trigger; once = no; all_rows = no; link = D", ".@...1", ".", ".{13}D");
    place(trial, 5.5, 1);
    play(trial, "20");
    place(trial, 1.5, 1);
    assert_in_range(ticks_until(trial, 0, true), 63, 66);
    assert_in_range(ticks_until(trial, 0, false), 19, 24);
}

TEST(a_flurry_of_changes_ends_as_its_sender_does) {
    for (int visits = 2; visits < 9; visits++) {
        Trial *trial =
            garden("1 = trigger; once = no; all_rows = no; link = D", ".@...1", ".", ".{13}D");
        for (int i = 1; i <= visits; i++) {
            place(trial, i % 2 ? 5.5 : 1.5, 1);
            play(trial, "5");
        }
        play(trial, "120");
        assert_int_equal(is_open(trial, 0), visits % 2);
    }
}

TEST(a_switchs_door_opens_later_and_for_its_own_time) {
    Trial *trial = garden("1 = switch; door = 2\n2 = door; time = 1", ".@...1", ".{13}2", ".");
    place(trial, 5.5, 1);
    play(trial, "10");
    assert_string_equal(pose_of(trial, "switch", 0), "on");
    place(trial, 1.5, 1);
    assert_in_range(ticks_until(trial, 0, true), 31, 34);
    assert_in_range(ticks_until(trial, 0, false), 128, 134);
}

TEST(logic_and_timelines_are_as_late_as_their_inputs) {
    Trial *trial = garden("1 = switch; link = 2\n2 = logic; rule = any; link = 3\n"
                          "3 = timeline; steps = 0 signal D\nD = door",
                          ".@.1", ".{13}D", ".....23");
    play_until(trial, "right", EVENT_SIGNAL);
    assert_in_range(ticks_until(trial, 0, true), ROW_TICKS, ROW_TICKS + 2);
}

TEST(a_respawn_undoes_a_change_or_finishes_it) {
    Trial *trial = garden("1 = switch; link = D", ".@.1", ".", ".{13}D");
    play_until(trial, "right", EVENT_SIGNAL);
    die_and_respawn(trial);
    play(trial, "120");
    assert_false(is_open(trial, 0));

    const char *const kept[] = {"1 = switch; link = 2\n2 = door", "1 = switch; door = 2\n2 = door"};
    for (int i = 0; i < COUNT_OF(kept); i++) {
        trial = garden(kept[i], ".@.1.C", ".", ".{13}2");
        play_until(trial, "right", EVENT_CHECKPOINT);
        assert_false(is_open(trial, 0));
        die_and_respawn(trial);
        assert_true(is_open(trial, 0));
        assert_near(glimmer_depth(trial), -1, 0);
    }
}

#define FINDINGS(things, back, middle)                                                             \
    findings(SKETCH TIMES "[things]\n" things "\n[all]\n##########\n[back]\n" back                 \
                          "\n#\n[middle]\n" middle "\n#\n")

TEST(no_link_leads_to_an_earlier_time) {
    assert_contains(FINDINGS("1 = switch; link = D", "....D", "@.1...E"),
                    "this switch is in Today, and its link would change the door in Yesterday");
    assert_contains(FINDINGS("1 = switch; door = 2\n2 = door", "....2", "@.1...E"),
                    "move the switch to the back row");
    assert_contains(
        FINDINGS("1 = switch; link = 2\n2 = logic; rule = not; link = D", "..2.D", "@.1...E"),
        "through logic");
    assert_contains(
        FINDINGS("1 = switch; link = 2\n2 = timeline; steps = 0 move P 1,1\nP = platform", "..2.P",
                 "@.1...E"),
        "through timeline");
}

TEST(what_has_no_time_may_be_linked_from_any_row) {
    assert_string_equal(FINDINGS("1 = trigger; link = D", "....D", "@.1...E"), "");
    assert_string_equal(FINDINGS("1 = switch; link = CE2\n2 = camera", ".C.2..E", "@.1"), "");
    assert_string_equal(
        FINDINGS("1 = switch; link = 2\n2 = logic; rule = any; link = D", "..1.D", "@.2...E"), "");
}

RUN_TESTS(CASE(a_change_is_seen_to_reach_each_row_in_turn), CASE(a_short_pulse_keeps_its_length),
          CASE(a_flurry_of_changes_ends_as_its_sender_does),
          CASE(a_switchs_door_opens_later_and_for_its_own_time),
          CASE(logic_and_timelines_are_as_late_as_their_inputs),
          CASE(a_respawn_undoes_a_change_or_finishes_it), CASE(no_link_leads_to_an_earlier_time),
          CASE(what_has_no_time_may_be_linked_from_any_row))
