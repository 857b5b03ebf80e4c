#include "support/pilot.h"
#include "support/scratch.h"
#include "support/test.h"

#define TIER "rowhopper sketch 1\n[level]\ntier = 2\n"
#define LINE "########################################\n"
#define FLOOR "[all]\n" LINE LINE LINE LINE LINE LINE
#define ON_THE_FLOOR "\n.\n.\n.\n.\n.\n.\n"

static void assert_refused(const char *sketch, const char *part) {
    Report report = {0};
    assert_null(chunk_load(scratch_write("chunk.txt", sketch).text, &report));
    assert_contains(report_first_error(&report)->message, part);
    report_free(&report);
}

TEST(coins_may_lie_anywhere_and_obstacles_right_up_to_the_aprons) {
    ChunkSet chunk_set = chunk_set_of_sketch("o.......^......................#.......o", 2);
    assert_int_equal(chunk_set.chunks[0]->tier, 2);
    chunk_set_free(&chunk_set);
}

TEST(a_chunk_needs_a_tier) {
    assert_refused("rowhopper sketch 1\n" FLOOR, "needs a tier");
    assert_refused("rowhopper sketch 1\n[level]\ntier = 5\n" FLOOR, "0 to 4");
}

TEST(both_ends_are_bare_flat_floor_in_every_row) {
    assert_refused(TIER FLOOR "[back]\n.......^" ON_THE_FLOOR, "back, cell 7,0: a chunk's first 8");
    assert_refused(TIER FLOOR "[front]\n................................#" ON_THE_FLOOR, "last 8");
    assert_refused(TIER "[all]\n" LINE LINE LINE LINE LINE, "put a whole solid tile here");
    assert_refused(TIER FLOOR "[middle]\n...w" ON_THE_FLOOR, "the walker reaches");
}

TEST(it_is_wide_enough_allows_the_moves_and_has_nothing_of_a_level) {
    assert_refused(TIER "[all]\n.\n####\n", "at least 40 wide");
    assert_refused(TIER "abilities = jump\n" FLOOR, "must allow hop, jump and slide");
    assert_refused(TIER FLOOR "[middle]\n............E" ON_THE_FLOOR, "has no exit");
}

TEST(two_aprons_give_time_to_land_from_a_full_jump_and_one_to_cross_two_rows) {
    ChunkSet chunk_set = chunk_set_of_sketch(".", HARDEST_TIER);
    Tuning defaults = tuning_defaults(), tuning = course_tuning(&defaults, COURSE_TOP_SPEED);
    const Chunk *chunk = chunk_set.chunks[0];
    World world = course_entry((ChunkPick){chunk, COURSE_TOP_SPEED}, &tuning, ROW_BACK);
    Events events = {0};
    double crossed_at = INFINITY;
    for (int tick = 0; tick < 10 || !world.heroes[0].grounded; tick++) {
        Input input = {(tick > 0 ? BUTTON_JUMP : 0) | (tick == 1 || tick == 9 ? BUTTON_FRONT : 0)};
        world_step(&chunk->stage, &tuning, chunk_set_physics(&chunk_set, chunk), &world, &input,
                   &events);
        crossed_at = lesser(crossed_at,
                            world.heroes[0].depth == ROW_FRONT ? world.heroes[0].at.x : INFINITY);
    }
    assert_between(crossed_at, 1, CHUNK_APRON);
    assert_between(world.heroes[0].at.x, CHUNK_APRON, 2 * CHUNK_APRON);
    chunk_set_free(&chunk_set);
}

TEST(a_broken_map_in_a_folder_is_named_and_left_out) {
    ChunkSet chunk_set = {0};
    Report report = {0};
    chunk_set_add(&chunk_set, SHIPPED_CHUNKS "/1-hurdles.tmx", &report);
    chunk_set_add(&chunk_set, path_folder(scratch_write("dropped/cut.tmx", "<map wid").text).text,
                  &report);
    assert_int_equal(chunk_set.count, 1);
    assert_contains(report_first_error(&report)->file, "cut.tmx");
    report_free(&report);
    chunk_set_free(&chunk_set);
}

RUN_TESTS(CASE(coins_may_lie_anywhere_and_obstacles_right_up_to_the_aprons),
          CASE(a_chunk_needs_a_tier), CASE(both_ends_are_bare_flat_floor_in_every_row),
          CASE(it_is_wide_enough_allows_the_moves_and_has_nothing_of_a_level),
          CASE(two_aprons_give_time_to_land_from_a_full_jump_and_one_to_cross_two_rows),
          CASE(a_broken_map_in_a_folder_is_named_and_left_out))
