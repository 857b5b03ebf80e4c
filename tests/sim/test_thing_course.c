// Checkpoints, the exit, signs, switches and doors.
#include "thing_scene.h"

TEST(the_exit_finishes_only_from_its_own_row) {
    Scene *scene = scene_of("[all]\n"
                            "############\n"
                            "[middle]\n"
                            ".@..........\n"
                            "............\n"
                            "[back]\n"
                            ".....E......\n"
                            "............\n");
    play(scene, "120 right");
    assert_false(scene->world.finished);
    play(scene, "20 back; 120 left");
    assert_true(scene->world.finished);
    assert_int_equal(count_events(scene, EVENT_FINISH), 1);
}

TEST(a_column_of_checkpoints_lights_together_and_he_respawns_in_the_row_touched) {
    Scene *scene = scene_of("[all]\n"
                            ".@....C......C..\n"
                            "################\n");
    play(scene, "20 front");
    run_to(scene, 6.3);
    for (int i = 0; i < 6; i++) {
        assert_string_equal(pose_of(scene, "checkpoint", i), i < 3 ? "lit" : "idle");
    }
    play(scene, "20 back; 5; 20 back");
    assert_int_equal(count_events(scene, EVENT_CHECKPOINT), 1);
    play(scene, "20 right");
    die_and_respawn(scene);
    play(scene, "360");
    assert_int_equal(scene->hero->row, ROW_BACK);
    assert_near(scene->hero->at.x, 6.5, 0.01);
    assert_int_equal(scene->world.deaths, 1);
}

TEST(jumping_over_a_checkpoint_counts_but_a_floor_between_does_not) {
    Scene *scene = scene_of("[middle]\n"
                            ".@....C.........\n"
                            "################\n");
    play(scene, "10 right");
    assert_true(comes_within(scene, 60, "right jump", EVENT_CHECKPOINT));
    assert_between(scene->hero->at.y, 3.5, 6);
    scene = scene_of("[middle]\n"
                     ".@..............\n"
                     "################\n"
                     "................\n"
                     "......C.........\n"
                     "################\n");
    assert_false(comes_within(scene, 100, "right", EVENT_CHECKPOINT));
}

TEST(the_nearest_sign_shows_while_he_is_beside_it) {
    Scene *scene = scene_of("[things]\n"
                            "1 = sign; text = Press {jump}\n"
                            "2 = sign; text = Second\n"
                            "[middle]\n"
                            ".@......1...2.............\n"
                            "##########################\n");
    play(scene, "1");
    assert_int_equal(scene->world.things.sign, NO_THING);
    run_to(scene, 10);
    assert_string_equal(scene->stage.things[scene->world.things.sign].text, "Press {jump}");
    run_to(scene, 11);
    assert_string_equal(scene->stage.things[scene->world.things.sign].text, "Second");
    run_to(scene, 18);
    assert_int_equal(scene->world.things.sign, NO_THING);
}

TEST(either_switch_opens_a_door_in_another_row_for_good) {
    Scene *scene = scene_of("[things]\n"
                            "S = switch; door = D\n"
                            "[all]\n"
                            "################\n"
                            "[middle]\n"
                            ".@......D.......\n"
                            "................\n"
                            "[back]\n"
                            "..S...S.........\n"
                            "................\n");
    play(scene, "120 right");
    assert_near(scene->hero->at.x, 8 - 0.375, 0.06);
    play(scene, "20 back; 15 left; 20 front");
    assert_int_equal(count_events(scene, EVENT_SWITCH), 1);
    assert_string_equal(pose_of(scene, "switch", 0), "on");
    die_and_respawn(scene);
    play(scene, "120 right");
    assert_between(scene->hero->at.x, 10, 16);
    assert_int_equal(count_events(scene, EVENT_DOOR), 1);
}

static const char TIMED_DOOR[] = "[things]\n"
                                 "S = switch; door = D\n"
                                 "D = door; time = 1\n"
                                 "[middle]\n"
                                 ".@.S..C.D.......\n"
                                 "################\n";

TEST(a_timed_door_counts_from_when_he_leaves_the_switch) {
    Scene *scene = scene_of(TIMED_DOOR);
    run_to(scene, 3);
    play(scene, "300");
    assert_int_equal(count_events(scene, EVENT_SWITCH), 1);
    run_to(scene, 4.4);
    play(scene, "60");
    assert_near(look_at(scene, "switch", 0).time_left, 0.5, 0.02);
    play(scene, "55");
    assert_string_equal(pose_of(scene, "door", 0), "open");
    play(scene, "10");
    assert_string_equal(pose_of(scene, "door", 0), "idle");
    assert_string_equal(pose_of(scene, "switch", 0), "idle");
}

TEST(a_door_never_shuts_on_him) {
    Scene *scene = scene_of(TIMED_DOOR);
    run_to(scene, 8.2);
    play(scene, "400");
    assert_false(look_at(scene, "door", 0).solid);
    play(scene, "30 right; 60 left");
    assert_true(look_at(scene, "door", 0).solid);
    assert_between(scene->hero->at.x, 9.3, 9.5);
    assert_int_equal(scene->world.deaths, 0);
}

TEST(a_checkpoint_between_a_switch_and_its_timed_door_does_not_strand_him) {
    Scene *scene = scene_of(TIMED_DOOR);
    run_to(scene, 6);
    play(scene, "200");
    assert_true(look_at(scene, "door", 0).solid);
    die_and_respawn(scene);
    play(scene, "360; 60 right");
    assert_between(scene->hero->at.x, 10, 16);
}

RUN_TESTS(CASE(the_exit_finishes_only_from_its_own_row),
          CASE(a_column_of_checkpoints_lights_together_and_he_respawns_in_the_row_touched),
          CASE(jumping_over_a_checkpoint_counts_but_a_floor_between_does_not),
          CASE(the_nearest_sign_shows_while_he_is_beside_it),
          CASE(either_switch_opens_a_door_in_another_row_for_good),
          CASE(a_timed_door_counts_from_when_he_leaves_the_switch), CASE(a_door_never_shuts_on_him),
          CASE(a_checkpoint_between_a_switch_and_its_timed_door_does_not_strand_him))
