#include "fixture.h"

#define SKETCH "rowhopper sketch 1\n"

// Its place in the terrain sheet, or -1.
static int tile_at(const Level *level, Row row, int column, int line) {
    return (int)(layer_gid(&level->layers[row * 3 + 1], column, line) & GID_NUMBER) - 1;
}

static const LevelLayer *things_in(const Level *level, Row row) {
    return &level->layers[row * 3 + 2];
}

TEST(grids_meet_at_the_bottom_left_and_a_row_overrides_all) {
    const Level *level = fixture_read(SKETCH "[all]\n@o\n####\n[back]\n.....#\n.\n.=\n");
    assert_true(level->bounds.width == 6 && level->bounds.height == 3);
    assert_int_equal(tile_at(level, ROW_BACK, 1, 2), 68);
    assert_in_range(tile_at(level, ROW_FRONT, 1, 2), 0, 59);
    assert_int_equal(tile_at(level, ROW_FRONT, 5, 0), -1);
    assert_int_equal(things_in(level, ROW_BACK)->object_count, 1);
    assert_int_equal(things_in(level, ROW_MIDDLE)->object_count, 2);
}

TEST(terrain_is_tiled_by_its_neighbours) {
    const Level *level = fixture_read(SKETCH "[middle]\n"
                                             ".#.===.%%./\\.rRFf.\n"
                                             "..........##......\n");
    int wanted[] = {-1, 0, -1, 69, 70, 71, -1, 74, 80, -1, 60, 61, -1, 64, 65, 66, 67};
    for (int column = 0; column < 17; column++) {
        assert_int_equal(tile_at(level, ROW_MIDDLE, column, 0), wanted[column]);
    }
    assert_int_equal(tile_at(level, ROW_MIDDLE, 10, 1), 62);
    assert_int_equal(tile_at(level, ROW_MIDDLE, 11, 1), 63);
}

TEST(a_sketch_as_people_save_it_reads_as_a_clean_one) {
    const Level *level =
        fixture_read("\xef\xbb\xbf; mine\r\nRowhopper Sketch 1 \r\n\r\n[MIDDLE]  \r\n"
                     "\xc2\xa0@  \t\r\n; floor\r\n\r\n###");
    assert_true(level->bounds.width == 3 && level->bounds.height == 2);
    assert_near(things_in(level, ROW_MIDDLE)->objects[0].at.x, 16, 0);
}

TEST(each_mistake_names_its_line) {
    assert_contains(fixture_refusal(SKETCH "[middle]\n..\n.qq\n"),
                    "map.tmx:4: error: [middle], cell 1,1: unknown letter \"q\"");
    assert_contains(fixture_refusal(SKETCH "[midle]\n@\n"),
                    ":2: error: unknown section [midle]; did you mean \"[middle]\"?");
    assert_contains(fixture_refusal(SKETCH "##\n##\n"), ":2: error: this line is in no section");
    assert_contains(fixture_refusal(SKETCH "[all]\n#\n[all]\n#\n"), ":4: error: a second [all]");
    assert_contains(fixture_refusal(SKETCH "[all]\n\t#é\n"), "a tab or a letter that is not ASCII");
    assert_contains(fixture_refusal(SKETCH "[all]\n"), "no cells");
    assert_contains(fixture_refusal("rowhopper sketch 2\n"), "version 2 is unknown");
    assert_contains(fixture_refusal(SKETCH "[level]\npar 3\n[all]\n#"),
                    ":3: error: this line has no \"=\"");
    assert_contains(fixture_refusal(SKETCH "[things]\n1 = saw; path = 0,0\n[all]\n1"),
                    ":3: error: [things], \"1\": the path");
    assert_contains(fixture_refusal(SKETCH "[things]\n# = saw\n[all]\n#"),
                    "this letter is terrain");
    assert_contains(fixture_refusal(SKETCH "[things]\n1 = switch; door = 2\n[all]\n1"),
                    "there is no \"2\"");
}

RUN_TESTS(CASE(grids_meet_at_the_bottom_left_and_a_row_overrides_all),
          CASE(terrain_is_tiled_by_its_neighbours),
          CASE(a_sketch_as_people_save_it_reads_as_a_clean_one), CASE(each_mistake_names_its_line))
