#include "enemy_trial.h"

#include "rowhopper/sim/history.h"
#include "rowhopper/sim/thing_search.h"

#include <stdlib.h>

enum { DELAY = 180 };

// The echo's area is the whole level, and he starts in the middle row.
static Trial *trial_with(const char *things, const char *back) {
    Bytes sketch = {0};
    bytes_printf(&sketch,
                 "[things]\n1 = echo; size = 180,14\n%s\n[all]\n#{90}\n"
                 "[middle]\n....@\n#{90}\n[back]\n1%s\n#{90}\n",
                 things, back);
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    return trial;
}

// The last that shows of that kind, and how many do.
static int looks_of(const Trial *trial, const char *kind, Look *last) {
    Look looks[MAX_MOMENTS];
    int count = things_looks(&trial->stage, &trial->world, (Box){0, 0, 90, 30}, looks, MAX_MOMENTS);
    int found = 0;
    for (int i = 0; i < count; i++) {
        if (strcmp(looks[i].kind->name, kind) == 0) {
            *last = looks[i];
            found++;
        }
    }
    return found;
}

static bool has_figure(const Trial *trial) {
    return looks_of(trial, "echo_figure", &(Look){0}) > 0;
}

TEST(it_runs_his_run_later_and_a_row_further_back) {
    Trial *trial = trial_with("", ".");
    play(trial, "60 right; 60 right jump; 20 right dash; 39 left");
    assert_false(has_figure(trial));
    play(trial, "1");
    for (int i = 0; i < DELAY; i++) {
        play(trial, "1");
        Look figure;
        assert_int_equal(looks_of(trial, "echo_figure", &figure), 1);
        Vec then = trial->frames[trial->frame_count - 1 - DELAY].hero.at;
        assert_near(box_centre(figure.box).x, then.x, 0.4);
        assert_near(figure.box.bottom, then.y, 0.45);
        assert_near(figure.depth, ROW_BACK, 0);
    }
}

TEST(the_front_row_echoes_in_the_middle_and_the_back_row_nowhere) {
    Trial *trial = trial_with("", ".");
    Look figure;
    play(trial, "20 front; 220");
    assert_int_equal(looks_of(trial, "echo_figure", &figure), 1);
    assert_near(figure.depth, ROW_MIDDLE, 0);
    play(trial, "20 back; 20; 20 back; 220");
    assert_false(has_figure(trial));
    assert_int_equal(looks_of(trial, "echo_dot", &figure), 0);
}

TEST(dots_mark_the_way_from_its_head_to_his) {
    Trial *trial = trial_with("", ".");
    play(trial, "300 right");
    Look dot;
    assert_in_range(looks_of(trial, "echo_dot", &dot), 21, 23);
    assert_near(dot.box.bottom, trial->hero->at.y + 1.75, 0.05);
    assert_true(dot.box.left > trial->hero->at.x - 18.5 && dot.box.left < trial->hero->at.x);
}

TEST(its_head_bounces_him_and_gives_back_his_dash) {
    Trial *trial = trial_with("", ".");
    play(trial, "200; 30 left; 20; 20 back; 20 right jump; 10 jump");
    double floor = trial->frames[200].hero.at.y;
    trial->hero->dashes_used = 1;
    assert_true(comes_within(trial, 90, "", EVENT_LAUNCH));
    assert_int_equal(trial->hero->dashes_used, 0);
    play(trial, "60");
    assert_near(highest_y(trial) - floor, 7, 0.2);
}

TEST(he_walks_through_it_and_misses_it_from_another_row) {
    Trial *trial = trial_with("", ".");
    play(trial, "200; 100 jump; 20 back; 30 right");
    assert_int_equal(count_events(trial, EVENT_LAUNCH), 0);
    assert_int_equal(trial->world.deaths, 0);
}

TEST(it_presses_a_plate_for_as_long_as_he_stood_before_it) {
    Trial *trial = trial_with("2 = plate; link = 3\n3 = door", "...2.....3");
    play(trial, "60; 110 right");
    assert_string_equal(pose_of(trial, "door", 0), "idle");
    play(trial, "70");
    assert_string_equal(pose_of(trial, "door", 0), "open");
    play(trial, "40");
    assert_string_equal(pose_of(trial, "door", 0), "idle");
}

TEST(it_works_a_switch_and_leaves_a_coin) {
    Trial *trial = trial_with("2 = switch; link = 3\n3 = door", "......o.2.....3");
    play(trial, "60 right; 100");
    assert_string_equal(pose_of(trial, "door", 0), "idle");
    play(trial, "100");
    assert_string_equal(pose_of(trial, "door", 0), "open");
    assert_int_equal(trial->world.things.coins, 0);
}

TEST(a_respawn_clears_it) {
    Trial *trial = trial_with("", ".");
    play(trial, "300 right");
    die_and_respawn(trial);
    for (int i = 0; i < DELAY - 1; i++) {
        assert_false(has_figure(trial));
        play(trial, "1");
    }
    play(trial, "20");
    assert_true(has_figure(trial));
}

TEST(it_finishes_its_run_after_he_has_left_the_area) {
    Trial *trial = trial_of("[things]\n1 = echo; size = 24,2\n[back]\n1\n.\n"
                            "[middle]\n.@\n#{90}\n");
    play(trial, "240 right");
    assert_true(has_figure(trial));
    play(trial, "80");
    assert_int_equal(trial->world.things.actor_count, 0);
}

TEST(a_packed_world_keeps_its_history_and_other_levels_have_none) {
    Trial *trial = trial_with("", ".");
    play(trial, "100 right jump; 1400");
    const ThingState *things = &trial->world.things;
    void *packed = malloc(things_packed_size(&trial->stage, things));
    static ThingState copy;
    things_pack(&trial->stage, things, packed);
    things_unpack(&trial->stage, packed, &copy);
    free(packed);
    assert_int_equal(copy.history.count, MAX_MOMENTS);
    assert_memory_equal(&copy.history, &things->history, sizeof(PoseHistory));

    trial = trial_of(FLAT);
    play(trial, "100 right");
    assert_int_equal(trial->world.things.history.count, 0);
}

TEST(history_holds_far_places_and_leaves_gaps_blank) {
    PoseHistory history = {0};
    Pose pose;
    history_note(&history, 8, (Pose){.at = {70000, 3}});
    history_note(&history, 16, (Pose){.at = {70001, -1}});
    history_note(&history, 40, (Pose){.at = {70004, 3}});
    assert_true(history_recall(&history, 12, vec(70300, 9), &pose));
    assert_near(pose.at.x, 70000.5, 0);
    assert_near(pose.at.y, 1, 0);
    const int blanks[] = {-3, 7, 17, 32, 39, 41};
    for (size_t i = 0; i < sizeof blanks / sizeof *blanks; i++) {
        assert_false(history_recall(&history, blanks[i], vec(70300, 9), &pose));
    }
}

TEST(check_lets_a_switch_be_sealed_in_a_wall_only_for_an_echo) {
    const char *sealed = ".....###....\n.....###....\n.@.1.#2#..E.\n############";
    assert_true(check_says("coin\n2 = switch; size = 1,3", sealed, "inside a wall"));
    assert_false(check_says("echo; size = 20,4\n2 = switch; size = 1,3", sealed, "inside a wall"));
}

TEST(check_warns_of_one_in_the_front_row) {
    assert_true(check_says("echo", ON_A_FLOOR "\n[front]\n1\n.", "no echo can run"));
    assert_false(check_says("echo", ON_A_FLOOR, "echo"));
}

RUN_TESTS(CASE(check_lets_a_switch_be_sealed_in_a_wall_only_for_an_echo),
          CASE(check_warns_of_one_in_the_front_row),
          CASE(it_runs_his_run_later_and_a_row_further_back),
          CASE(the_front_row_echoes_in_the_middle_and_the_back_row_nowhere),
          CASE(dots_mark_the_way_from_its_head_to_his),
          CASE(its_head_bounces_him_and_gives_back_his_dash),
          CASE(he_walks_through_it_and_misses_it_from_another_row),
          CASE(it_presses_a_plate_for_as_long_as_he_stood_before_it),
          CASE(it_works_a_switch_and_leaves_a_coin), CASE(a_respawn_clears_it),
          CASE(it_finishes_its_run_after_he_has_left_the_area),
          CASE(a_packed_world_keeps_its_history_and_other_levels_have_none),
          CASE(history_holds_far_places_and_leaves_gaps_blank))
