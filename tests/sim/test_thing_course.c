// Checkpoints, the exit, signs, switches and doors.
#include "trial.h"

TEST(the_exit_finishes_only_from_its_own_row) {
    Trial *t = TRIAL("[all]\n"
                     "############\n"
                     "[middle]\n"
                     ".@..........\n"
                     "............\n"
                     "[back]\n"
                     ".....E......\n"
                     "............\n");
    play(t, "120 right");
    assert_false(t->world.finished);
    play(t, "20 back\n120 left");
    assert_true(t->world.finished);
    assert_int_equal(t->seen[EVENT_FINISH], 1);
}

TEST(a_column_of_checkpoints_lights_together_and_he_respawns_in_the_row_touched) {
    Trial *t = TRIAL("[all]\n"
                     ".@....C......C..\n"
                     "################\n");
    play(t, "20 front");
    play_to(t, "1 right", 6.3);
    for (int i = 0; i < 6; i++) {
        assert_string_equal(pose_of(t, "checkpoint", i), i < 3 ? "lit" : "idle");
    }
    play(t, "20 back\n5\n20 back");
    assert_int_equal(t->seen[EVENT_CHECKPOINT], 1);
    play(t, "20 right");
    die_and_respawn(t);
    play(t, "360");
    assert_int_equal(t->world.hero.row, ROW_BACK);
    assert_near(t->world.hero.at.x, 6.5, 0.01);
    assert_int_equal(t->world.deaths, 1);
}

TEST(jumping_over_a_checkpoint_counts_but_a_floor_between_does_not) {
    Trial *t = TRIAL("[middle]\n"
                     ".@....C.........\n"
                     "################\n");
    assert_true(play_until(t, "10 right\n60 right jump", EVENT_CHECKPOINT));
    assert_between(t->world.hero.at.y, 3.5, 6);
    t = TRIAL("[middle]\n"
              ".@..............\n"
              "################\n"
              "................\n"
              "......C.........\n"
              "################\n");
    assert_false(play_until(t, "100 right", EVENT_CHECKPOINT));
}

TEST(the_nearest_sign_shows_while_he_is_beside_it) {
    Trial *t = TRIAL("[things]\n"
                     "1 = sign; text = Press {jump}\n"
                     "2 = sign; text = Second\n"
                     "[middle]\n"
                     ".@......1...2.............\n"
                     "##########################\n");
    play(t, "1");
    assert_int_equal(t->world.things.sign, NO_THING);
    play_to(t, "1 right", 10);
    assert_string_equal(t->stage.things[t->world.things.sign].text, "Press {jump}");
    play_to(t, "1 right", 11);
    assert_string_equal(t->stage.things[t->world.things.sign].text, "Second");
    play_to(t, "1 right", 18);
    assert_int_equal(t->world.things.sign, NO_THING);
}

TEST(either_switch_opens_a_door_in_another_row_for_good) {
    Trial *t = TRIAL("[things]\n"
                     "S = switch; door = D\n"
                     "[all]\n"
                     "################\n"
                     "[middle]\n"
                     ".@......D.......\n"
                     "................\n"
                     "[back]\n"
                     "..S...S.........\n"
                     "................\n");
    play(t, "120 right");
    assert_near(t->world.hero.at.x, 8 - 0.375, 0.06);
    play(t, "20 back\n15 left\n20 front");
    assert_int_equal(t->seen[EVENT_SWITCH], 1);
    assert_string_equal(pose_of(t, "switch", 0), "on");
    die_and_respawn(t);
    play(t, "120 right");
    assert_between(t->world.hero.at.x, 10, 16);
    assert_int_equal(t->seen[EVENT_DOOR], 1);
}

static const char TIMED_DOOR[] = "[things]\n"
                                 "S = switch; door = D\n"
                                 "D = door; time = 1\n"
                                 "[middle]\n"
                                 ".@.S..C.D.......\n"
                                 "################\n";

TEST(a_timed_door_counts_from_when_he_leaves_the_switch) {
    Trial *t = TRIAL(TIMED_DOOR);
    play_to(t, "1 right", 3);
    play(t, "300");
    assert_int_equal(t->seen[EVENT_SWITCH], 1);
    play_to(t, "1 right", 4.4);
    play(t, "60");
    assert_near(look_at(t, "switch", 0).time_left, 0.5, 0.02);
    play(t, "55");
    assert_string_equal(pose_of(t, "door", 0), "open");
    play(t, "10");
    assert_string_equal(pose_of(t, "door", 0), "idle");
    assert_string_equal(pose_of(t, "switch", 0), "idle");
}

TEST(a_door_never_shuts_on_him) {
    Trial *t = TRIAL(TIMED_DOOR);
    play_to(t, "1 right", 8.2);
    play(t, "400");
    assert_false(look_at(t, "door", 0).solid);
    play(t, "30 right\n60 left");
    assert_true(look_at(t, "door", 0).solid);
    assert_between(t->world.hero.at.x, 9.3, 9.5);
    assert_int_equal(t->world.deaths, 0);
}

TEST(a_checkpoint_between_a_switch_and_its_timed_door_does_not_strand_him) {
    Trial *t = TRIAL(TIMED_DOOR);
    play_to(t, "1 right", 6);
    play(t, "200");
    assert_true(look_at(t, "door", 0).solid);
    die_and_respawn(t);
    play(t, "360\n60 right");
    assert_between(t->world.hero.at.x, 10, 16);
}

RUN_TESTS(TRIAL_CASE(the_exit_finishes_only_from_its_own_row),
          TRIAL_CASE(a_column_of_checkpoints_lights_together_and_he_respawns_in_the_row_touched),
          TRIAL_CASE(jumping_over_a_checkpoint_counts_but_a_floor_between_does_not),
          TRIAL_CASE(the_nearest_sign_shows_while_he_is_beside_it),
          TRIAL_CASE(either_switch_opens_a_door_in_another_row_for_good),
          TRIAL_CASE(a_timed_door_counts_from_when_he_leaves_the_switch),
          TRIAL_CASE(a_door_never_shuts_on_him),
          TRIAL_CASE(a_checkpoint_between_a_switch_and_its_timed_door_does_not_strand_him))
