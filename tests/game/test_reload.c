#include "playtest.h"

#include "rowhopper/game/watch.h"

#include <stdio.h>

static const char FIELD[] = "[all]\n"
                            "################\n"
                            "[middle]\n"
                            "@...C..........E\n"
                            "................\n";

// He ends at rest in the back row, near x = 8.
static Playtest *out_in_the_field(void) {
    Playtest *test = playtest_new("designer", FIELD);
    hold(test, 77, RIGHT);
    hold(test, 60, (Input){.buttons = BUTTON_BACK});
    assert_int_equal(test->play.run.level.world.heroes[0].row, ROW_BACK);
    assert_between(test->play.run.level.world.heroes[0].at.x, 8, 9);
    return test;
}

static void assert_rests_at(Playtest *test, double x, double y) {
    hold(test, 60, (Input){0});
    assert_near(test->play.run.level.world.heroes[0].at.x, x, 0.02);
    assert_near(test->play.run.level.world.heroes[0].at.y, y, 0.02);
    assert_int_equal(test->play.run.level.world.heroes[0].row, ROW_BACK);
    assert_int_equal(test->play.run.level.world.deaths, 0);
}

TEST(he_keeps_his_place_his_row_and_his_checkpoint) {
    Playtest *test = out_in_the_field();
    double x = test->play.run.level.world.heroes[0].at.x;
    save_level_as(test, "[all]\n################\n[middle]\n@.o.C...#......E\n.\n");
    assert_rests_at(test, x, 1);
    assert_near(test->play.run.level.world.respawn_at.x, 4.5, 0.01);
    playtest_free(test);
}

TEST(a_wall_painted_over_him_puts_him_at_its_nearer_side) {
    Playtest *test = out_in_the_field();
    save_level_as(test, "[all]\n################\n[middle]\n@..............E\n.\n"
                        "[back]\n...######\n...######\n...######\n...######\n.\n");
    assert_rests_at(test, 9.5, 1);
    playtest_free(test);
}

TEST(buried_deep_he_comes_out_on_top) {
    Playtest *test = out_in_the_field();
    save_level_as(test, "[all]\n################\n[middle]\n@..............E\n.\n[back]\n"
                        "################\n################\n################\n.\n");
    hold(test, 60, (Input){0});
    assert_near(test->play.run.level.world.heroes[0].at.y, 4, 0.02);
    playtest_free(test);
}

TEST(a_door_placed_over_him_does_not_crush_him) {
    Playtest *test = out_in_the_field();
    save_level_as(test, "[all]\n################\n[middle]\n@S.............E\n.\n"
                        "[back]\n.....DDDD\n.....DDDD\n.....DDDD\n.....DDDD\n.\n");
    assert_rests_at(test, 9.5, 1);
    playtest_free(test);
}

TEST(a_map_cut_short_brings_him_inside) {
    Playtest *test = out_in_the_field();
    save_level_as(test, "[all]\n#####\n[middle]\n@...E\n.\n");
    assert_rests_at(test, 4.5, 1);
    playtest_free(test);
}

TEST(a_map_that_grows_left_and_down_takes_him_along) {
    Playtest *test = out_in_the_field();
    double x = test->play.run.level.world.heroes[0].at.x;
    save_level_as(test, "[all]\n###################\n.\n.\n[middle]\n"
                        "...@...C..........E\n.\n.\n.\n");
    assert_rests_at(test, x + 3, 3);
    playtest_free(test);
}

static int reports_within(Watch *watch, double seconds) {
    int reports = 0;
    for (int frame = 0; frame < (int)(seconds * 30); frame++) {
        reports += watch_poll(watch, 1.0 / 30);
    }
    return reports;
}

TEST(each_save_removal_and_return_is_reported_once) {
    Watch watch = {0};
    Path file = scratch_write("watched.txt", "one");
    watch_file(&watch, file.text);
    assert_int_equal(reports_within(&watch, 1), 0);
    scratch_write("watched.txt", "longer");
    assert_int_equal(reports_within(&watch, 0.2), 1);
    assert_int_equal(reports_within(&watch, 1), 0);
    assert_int_equal(remove(file.text), 0);
    assert_int_equal(reports_within(&watch, 1), 1);
    scratch_write("watched.txt", "back");
    assert_int_equal(reports_within(&watch, 1), 1);
    watch_free(&watch);
}

#define FLOOR "[all]\n################\n[middle]\n"

// He has lit the checkpoints at 2.5 and 6.5, but not the one at 12.5.
static Playtest *past_two_checkpoints(void) {
    Playtest *test = playtest_new("designer", FLOOR "@.C...C.....C..E\n.\n");
    hold(test, 77, RIGHT);
    hold(test, 60, (Input){0});
    return test;
}

static void assert_respawns_at(Playtest *test, double x, Row row) {
    playthrough_retry(&test->play);
    hold(test, 120, (Input){0});
    assert_near(run_pose(&test->play.run).at.x, x, 0.01);
    assert_int_equal(run_world(&test->play.run)->heroes[0].row, row);
}

TEST(he_respawns_where_his_checkpoint_has_been_moved_to) {
    static const struct {
        const char *sketch;
        double x;
        Row row;
    } EDITS[] = {
        {"[all]\n#####...########\n[middle]\n@.C.C.......C..E\n.\n", 4.5, ROW_MIDDLE}, // new pit
        {FLOOR "@.C.........C.CE\n.\n", 14.5, ROW_MIDDLE},                  // past another
        {FLOOR "@....C....C..C.E\n.\n", 10.5, ROW_MIDDLE},                  // all three
        {FLOOR "@.C.........C..E\n.\n[back]\n......C\n.\n", 6.5, ROW_BACK}, // to another row
        {FLOOR "@.C.........C..E\n.\n", 2.5, ROW_MIDDLE},                   // deleted
        {FLOOR "@...........C..E\n.\n", 0.5, ROW_MIDDLE},                   // both lit ones deleted
        {FLOOR "@.C.C.C.....C..E\n.\n", 6.5, ROW_MIDDLE},                   // another added
        {"[all]\n##################\n[middle]\n..@.C....C....C..E\n.\n", 9.5, ROW_MIDDLE}, // grown
    };
    for (int i = 0; i < COUNT_OF(EDITS); i++) {
        Playtest *test = past_two_checkpoints();
        save_level_as(test, EDITS[i].sketch);
        assert_respawns_at(test, EDITS[i].x, EDITS[i].row);
        playtest_free(test);
    }
}

TEST(his_checkpoint_is_still_followed_after_other_saves) {
    Playtest *test = past_two_checkpoints();
    save_level_as(test, FLOOR "@oC...C.....C..E\n.\n");
    save_level_as(test, FLOOR "@oC..C......C..E\n.\n");
    save_level_as(test, FLOOR "@oC.C.......C..E\n.\n");
    assert_respawns_at(test, 4.5, ROW_MIDDLE);
    playtest_free(test);
}

RUN_TESTS(CASE(he_keeps_his_place_his_row_and_his_checkpoint),
          CASE(a_wall_painted_over_him_puts_him_at_its_nearer_side),
          CASE(buried_deep_he_comes_out_on_top), CASE(a_door_placed_over_him_does_not_crush_him),
          CASE(a_map_cut_short_brings_him_inside),
          CASE(a_map_that_grows_left_and_down_takes_him_along),
          CASE(each_save_removal_and_return_is_reported_once),
          CASE(he_respawns_where_his_checkpoint_has_been_moved_to),
          CASE(his_checkpoint_is_still_followed_after_other_saves))
