// Checkpoints, the exit, signs, switches and doors.
#include "thing_trial.h"

TEST(the_exit_finishes_only_from_its_own_row) {
    Trial *trial = trial_of("[all]\n"
                            "############\n"
                            "[middle]\n"
                            ".@..........\n"
                            "............\n"
                            "[back]\n"
                            ".....E......\n"
                            "............\n");
    play(trial, "120 right");
    assert_false(trial->world.finished);
    play(trial, "20 back; 120 left");
    assert_true(trial->world.finished);
    assert_int_equal(count_events(trial, EVENT_FINISH), 1);
}

TEST(a_column_of_checkpoints_lights_together_and_he_respawns_in_the_row_touched) {
    Trial *trial = trial_of("[all]\n"
                            ".@....C......C..\n"
                            "################\n");
    play(trial, "20 front");
    run_to(trial, 6.3);
    for (int i = 0; i < 6; i++) {
        assert_string_equal(pose_of(trial, "checkpoint", i), i < 3 ? "lit" : "idle");
    }
    play(trial, "20 back; 5; 20 back");
    assert_int_equal(count_events(trial, EVENT_CHECKPOINT), 1);
    play(trial, "20 right");
    die_and_respawn(trial);
    play(trial, "360");
    assert_int_equal(trial->hero->row, ROW_BACK);
    assert_near(trial->hero->at.x, 6.5, 0.01);
    assert_int_equal(trial->world.deaths, 1);
}

TEST(jumping_over_a_checkpoint_counts_but_a_floor_between_does_not) {
    Trial *trial = trial_of("[middle]\n"
                            ".@....C.........\n"
                            "################\n");
    play(trial, "10 right");
    assert_true(comes_within(trial, 60, "right jump", EVENT_CHECKPOINT));
    assert_between(trial->hero->at.y, 3.5, 6);
    trial = trial_of("[middle]\n"
                     ".@..............\n"
                     "################\n"
                     "................\n"
                     "......C.........\n"
                     "################\n");
    assert_false(comes_within(trial, 100, "right", EVENT_CHECKPOINT));
}

TEST(the_nearest_sign_shows_while_he_is_beside_it) {
    Trial *trial = trial_of("[things]\n"
                            "1 = sign; text = Press {jump}\n"
                            "2 = sign; text = Second\n"
                            "[middle]\n"
                            ".@......1...2.............\n"
                            "##########################\n");
    play(trial, "1");
    assert_int_equal(trial->world.things.sign, NO_THING);
    run_to(trial, 10);
    assert_string_equal(trial->stage.things[trial->world.things.sign].text, "Press {jump}");
    run_to(trial, 11);
    assert_string_equal(trial->stage.things[trial->world.things.sign].text, "Second");
    run_to(trial, 18);
    assert_int_equal(trial->world.things.sign, NO_THING);
}

TEST(either_switch_opens_a_door_in_another_row_for_good) {
    Trial *trial = trial_of("[things]\n"
                            "S = switch; door = D\n"
                            "[all]\n"
                            "################\n"
                            "[middle]\n"
                            ".@......D.......\n"
                            "................\n"
                            "[back]\n"
                            "..S...S.........\n"
                            "................\n");
    play(trial, "120 right");
    assert_near(trial->hero->at.x, 8 - 0.375, 0.06);
    play(trial, "20 back; 15 left; 20 front");
    assert_int_equal(count_events(trial, EVENT_SIGNAL), 1);
    assert_string_equal(pose_of(trial, "switch", 0), "on");
    die_and_respawn(trial);
    play(trial, "120 right");
    assert_between(trial->hero->at.x, 10, 16);
    assert_int_equal(count_events(trial, EVENT_TOGGLE), 1);
}

static const char TIMED_DOOR[] = "[things]\n"
                                 "S = switch; door = D\n"
                                 "D = door; time = 1\n"
                                 "[middle]\n"
                                 ".@.S..C.D.......\n"
                                 "################\n";

TEST(a_timed_door_counts_from_when_he_leaves_the_switch) {
    Trial *trial = trial_of(TIMED_DOOR);
    run_to(trial, 3);
    play(trial, "300");
    assert_int_equal(count_events(trial, EVENT_SIGNAL), 1);
    run_to(trial, 4.4);
    play(trial, "60");
    assert_near(look_at(trial, "switch", 0).time_left, 0.5, 0.02);
    play(trial, "55");
    assert_string_equal(pose_of(trial, "door", 0), "open");
    play(trial, "10");
    assert_string_equal(pose_of(trial, "door", 0), "idle");
    assert_string_equal(pose_of(trial, "switch", 0), "idle");
}

TEST(a_door_never_shuts_on_him) {
    Trial *trial = trial_of(TIMED_DOOR);
    run_to(trial, 8.2);
    play(trial, "400");
    assert_false(look_at(trial, "door", 0).solid);
    play(trial, "30 right; 60 left");
    assert_true(look_at(trial, "door", 0).solid);
    assert_between(trial->hero->at.x, 9.3, 9.5);
    assert_int_equal(trial->world.deaths, 0);
}

TEST(a_checkpoint_between_a_switch_and_its_timed_door_does_not_strand_him) {
    Trial *trial = trial_of(TIMED_DOOR);
    run_to(trial, 6);
    play(trial, "200");
    assert_true(look_at(trial, "door", 0).solid);
    die_and_respawn(trial);
    play(trial, "360; 60 right");
    assert_between(trial->hero->at.x, 10, 16);
}

RUN_TESTS(CASE(the_exit_finishes_only_from_its_own_row),
          CASE(a_column_of_checkpoints_lights_together_and_he_respawns_in_the_row_touched),
          CASE(jumping_over_a_checkpoint_counts_but_a_floor_between_does_not),
          CASE(the_nearest_sign_shows_while_he_is_beside_it),
          CASE(either_switch_opens_a_door_in_another_row_for_good),
          CASE(a_timed_door_counts_from_when_he_leaves_the_switch), CASE(a_door_never_shuts_on_him),
          CASE(a_checkpoint_between_a_switch_and_its_timed_door_does_not_strand_him))
