// In a still frame, one can tell which row everything is in.
#include "view_fixture.h"

#include <stdio.h>

#define FRONT_WALL "[front]\n" GROUND GROUND GROUND GROUND GROUND GROUND BELOW

#define PIT                                                                                        \
    SKETCH "[all]\n.@......................................\n##########.......###################" \
           "####\n"

static const uint32_t RIMS[ROW_COUNT] = {0x4884ff, 0xffeca0, 0x48dc50};

static void expect_gap(const char *theme, double gap, double least_gap) {
    if (gap < least_gap) {
        fail_msg("two rows of the theme %s differ by %.1f, not %.0f or more", theme, gap,
                 least_gap);
    }
}

TEST(the_rows_differ_in_greyscale_in_every_theme) {
    for (int i = 0; shipped_terrain(i / 2); i++) {
        char sketch[1024];
        snprintf(sketch, sizeof sketch, SKETCH "[level]\ntheme = %s\n" FLAT "[middle]\n.@\n" BELOW,
                 shipped_terrain(i / 2));
        ViewFixture *fixture = fixture_open(sketch);
        view_set_options(fixture->view, (ViewOptions){.high_contrast = i % 2});
        fixture_draw(fixture);
        double tops[ROW_COUNT];
        for (int row = 0; row < ROW_COUNT; row++) {
            Point at = view_project(fixture->view, vec(10, 3), row);
            tops[row] = mean_brightness(&fixture->canvas, (Rect){at.x, at.y - 5, 256, 10});
        }
        expect_gap(shipped_terrain(i / 2), fabs(tops[ROW_BACK] - tops[ROW_MIDDLE]), 15);
        expect_gap(shipped_terrain(i / 2), fabs(tops[ROW_FRONT] - tops[ROW_MIDDLE]), 15);
        fixture_close(fixture);
    }
}

// Snow is lighter than any path, so the garden's floors get lighter from the back to the front.
TEST(the_seasons_differ_in_greyscale_side_by_side) {
    ViewFixture *fixture =
        fixture_open(SKETCH "[level]\ntheme = autumn\nback_theme = spring\n"
                            "front_theme = winter\n" FLAT "[middle]\n.@\n" BELOW);
    fixture_draw(fixture);
    double behind = 0;
    for (int row = 0; row < ROW_COUNT; row++) {
        Point at = view_project(fixture->view, vec(10, 3), row);
        double top = mean_brightness(&fixture->canvas, (Rect){at.x, at.y - 5, 256, 10});
        assert_between(top - behind, 30, 255);
        behind = top;
    }
    fixture_close(fixture);
}

TEST(a_shadow_falls_on_its_own_row_only) {
    ViewFixture *bare = fixture_open(SKETCH FLAT "[middle]\n.@\n" BELOW);
    ViewFixture *lit =
        fixture_open(SKETCH FLAT "[middle]\n.@\n" BELOW "[back]\n.........o\n.\n.\n" BELOW);
    fixture_draw(bare);
    fixture_draw(lit);
    for (int row = 0; row < ROW_COUNT; row++) {
        Rect under = patch_at(lit, vec(9.5, 3), row);
        assert_int_equal(count_different(&bare->canvas, &lit->canvas, under), row ? 0 : 16);
    }
    fixture_close(bare);
    fixture_close(lit);
}

TEST(things_are_dimmed_except_in_his_row) {
    ViewFixture *fixture =
        fixture_open(SKETCH FLAT "[middle]\n.@\n" BELOW "[front]\n..........B\n" BELOW);
    fixture_draw(fixture);
    Rect crate = patch_at(fixture, vec(10.5, 4), ROW_FRONT);
    double from_middle = mean_brightness(&fixture->canvas, crate);
    fixture_play(fixture, "30 front");
    assert_between(mean_brightness(fixture_draw(fixture), crate) - from_middle, 15, 255);
    fixture_close(fixture);
}

TEST(behind_a_wall_he_shows_through_with_his_outline) {
    const char *wall = SKETCH FLAT FRONT_WALL "[middle]\n..........@\n" BELOW;
    ViewFixture *fixture = fixture_open(wall),
                *open = fixture_open(SKETCH FLAT "[middle]\n..........@\n" BELOW);
    fixture_draw(fixture);
    fixture_draw(open);
    int rim_in_the_open = count_of_colour(&open->canvas, round_hero(open), RIMS[ROW_MIDDLE]);
    assert_in_range(count_of_colour(&fixture->canvas, round_hero(fixture), RIMS[ROW_MIDDLE]),
                    most(rim_in_the_open, 100), 400);
    double wall_far_off =
        mean_brightness(&fixture->canvas, patch_at(fixture, vec(30, 3), ROW_MIDDLE));
    double path_ahead =
        mean_brightness(&fixture->canvas, patch_at(fixture, vec(13, 3), ROW_MIDDLE));
    assert_between(path_ahead - wall_far_off, 40, 255);
    fixture_close(fixture);
    fixture_close(open);
}

TEST(things_show_through_a_nearer_wall) {
    const char *letters = ".^o*PJ";
    Canvas bare = {0};
    for (int i = 0; letters[i]; i++) {
        char sketch[2048];
        snprintf(sketch, sizeof sketch,
                 SKETCH FLAT FRONT_WALL "[middle]\n.@......................%c\n" BELOW, letters[i]);
        ViewFixture *fixture = fixture_open(sketch);
        const Canvas *canvas = fixture_draw(fixture);
        bare = i == 0 ? copy_of(canvas) : bare;
        assert_int_equal(count_different(&bare, canvas, bare.clip) > 30, i > 0);
        fixture_close(fixture);
    }
    canvas_free(&bare);
}

TEST(a_coin_shows_through_a_cart_but_spikes_and_other_carts_do_not) {
    const char *letters = ".o^K";
    Canvas bare = {0};
    for (int i = 0; letters[i]; i++) {
        char sketch[2048];
        snprintf(sketch, sizeof sketch,
                 SKETCH FLAT "[things]\nK = cart; size = 6,4; distance = 0\n"
                             "[front]\n...............K\n" BELOW
                             "[middle]\n.@.............%c\n" BELOW,
                 letters[i]);
        ViewFixture *fixture = fixture_open(sketch);
        const Canvas *canvas = fixture_draw(fixture);
        bare = i == 0 ? copy_of(canvas) : bare;
        Point foot = view_project(fixture->view, vec(15.5, 3), ROW_MIDDLE);
        Rect behind_it = {foot.x - 8, foot.y - 16, 16, 16};
        assert_int_equal(count_different(&bare, canvas, behind_it) > 0, letters[i] == 'o');
        fixture_close(fixture);
    }
    canvas_free(&bare);
}

// Which of the badge's three bars is the long one, under a thing whose foot is there.
static int badge_row(const ViewFixture *fixture, const ViewFixture *bare, Vec foot, Row row) {
    Point at = view_project(fixture->view, foot, row);
    int found = -1;
    for (int bar = 0; bar < ROW_COUNT; bar++) {
        Rect line = {at.x - 6, at.y + 2 + 3 * bar, 12, 1};
        found = count_different(&bare->canvas, &fixture->canvas, line) == 8 ? bar : found;
    }
    return found;
}

TEST(a_badge_tells_the_row_where_a_shadow_cannot) {
    static const struct {
        const char *terrain;
        int rows;
    } CASES[] = {
        {PIT, ROW_COUNT},
        {SKETCH "[all]\n.@..........^^^\n" GROUND, ROW_COUNT},
        {SKETCH "[all]\n.@\n" GROUND "[front]\n" GROUND GROUND GROUND ".\n", 2},
        {SKETCH "[all]\n.@\n" GROUND FRONT_WALL, 2},
    };
    for (size_t i = 0; i < sizeof CASES / sizeof *CASES; i++) {
        ViewFixture *bare = fixture_open(CASES[i].terrain);
        fixture_draw(bare);
        for (int row = 0; row < CASES[i].rows; row++) {
            char sketch[2048];
            snprintf(sketch, sizeof sketch, "%s[%s]\n.............o\n.\n.\n.\n.\n.\n",
                     CASES[i].terrain, ROW_NAMES[row]);
            ViewFixture *fixture = fixture_open(sketch);
            fixture_draw(fixture);
            assert_int_equal(badge_row(fixture, bare, vec(13.5, 5), row), row);
            fixture_close(fixture);
        }
        fixture_close(bare);
    }
}

TEST(spikes_on_a_lone_ledge_wear_a_badge) {
    for (int row = 0; row < ROW_COUNT; row++) {
        char bare_sketch[256], sketch[256];
        const char *ledge = "............###\n.\n.\n";
        snprintf(bare_sketch, sizeof bare_sketch, PIT "[%s]\n%s", ROW_NAMES[row], ledge);
        snprintf(sketch, sizeof sketch, PIT "[%s]\n.............^\n%s", ROW_NAMES[row], ledge);
        ViewFixture *bare = fixture_open(bare_sketch), *fixture = fixture_open(sketch);
        fixture_draw(bare);
        fixture_draw(fixture);
        assert_int_equal(badge_row(fixture, bare, vec(13.75, 3 - 9.0 / 16), row), row);
        fixture_close(bare);
        fixture_close(fixture);
    }
}

TEST(over_a_pit_a_ring_marks_his_row) {
    ViewFixture *fixture = fixture_open(PIT);
    fixture_play(fixture, "84 right;36 right jump");
    const Canvas *canvas = fixture_draw(fixture);
    Point at = {fixture_feet(fixture).x, view_project(fixture->view, vec(0, 1), ROW_MIDDLE).y};
    double rim = mean_brightness(canvas, (Rect){at.x - 3, at.y + 3, 6, 1});
    assert_between(rim - mean_brightness(canvas, (Rect){at.x - 3, at.y + 1, 6, 1}), 60, 255);
    fixture_close(fixture);
}

// The three are placed so that they line up exactly in the picture.
TEST(over_a_pit_slabs_differ_by_row_in_greyscale) {
    for (int i = 0; shipped_terrain(i / 3); i++) {
        char sketch[1024], c = "P~="[i % 3];
        snprintf(sketch, sizeof sketch,
                 SKETCH "[level]\ntheme = %s\n[back]\n..........%c%c\n.\n.\n"
                        "[middle]\n.@............%c%c\n###\n.\n.\n"
                        "[front]\n..................%c%c\n.\n.\n.\n.\n",
                 shipped_terrain(i / 3), c, c, c, c, c, c);
        ViewFixture *fixture = fixture_open(sketch);
        fixture_draw(fixture);
        double decks[ROW_COUNT];
        for (int row = 0; row < ROW_COUNT; row++) {
            Point at = view_project(fixture->view, vec(11 + 4 * row, 3 + row), row);
            decks[row] = mean_brightness(&fixture->canvas, (Rect){at.x - 8, at.y - 4, 16, 8});
        }
        expect_gap(shipped_terrain(i / 3), decks[ROW_FRONT] - decks[ROW_BACK], 15);
        expect_gap(shipped_terrain(i / 3), decks[ROW_MIDDLE] - decks[ROW_FRONT], 15);
        fixture_close(fixture);
    }
}

TEST(a_crack_is_striped_and_the_foot_of_a_wall_or_a_doorway_is_not) {
    enum { STRIPE = 0xdde6f0 };
    const char *under[] = {"", ".\n", ".\n.\n"};
    for (int gap = 0; gap < 3; gap++) {
        char sketch[1024];
        snprintf(sketch, sizeof sketch,
                 SKETCH FLAT "[middle]\n.@\n" BELOW "[front]\n..........####\n%s" BELOW,
                 under[gap]);
        ViewFixture *fixture = fixture_open(sketch);
        const Canvas *canvas = fixture_draw(fixture);
        Point at = view_project(fixture->view, vec(10, 3), ROW_FRONT);
        Rect wall = {at.x, at.y - 48, 72, 56};
        assert_int_equal(count_of_colour(canvas, wall, STRIPE) > 100, gap == 1);
        fixture_close(fixture);
    }
}

TEST(a_shadow_falls_on_a_wall_only_from_the_very_next_row) {
    for (Row row = ROW_MIDDLE; row <= ROW_FRONT; row++) {
        const char *wall = SKETCH "[all]\n.@\n" GROUND GROUND GROUND
                                  "[back]\n" GROUND GROUND GROUND GROUND GROUND GROUND BELOW;
        char sketch[2048];
        snprintf(sketch, sizeof sketch, "%s[%s]\n...........O\n.\n.\n.\n.\n" BELOW, wall,
                 ROW_NAMES[row]);
        ViewFixture *bare = fixture_open(wall), *fixture = fixture_open(sketch);
        fixture_draw(bare);
        fixture_draw(fixture);
        Point at = view_project(fixture->view, vec(11.5, 7.5), row);
        Rect beside = {at.x - 20, at.y - 16, 6, 32};
        assert_int_equal(count_different(&bare->canvas, &fixture->canvas, beside) > 0,
                         row == ROW_MIDDLE);
        fixture_close(bare);
        fixture_close(fixture);
    }
}

static Row row_of_colour(Colour colour) {
    Row best = ROW_BACK;
    for (Row row = ROW_MIDDLE; row <= ROW_FRONT; row++) {
        best = channel_gap(colour, RIMS[row]) < channel_gap(colour, RIMS[best]) ? row : best;
    }
    return best;
}

TEST(his_rim_has_his_rows_colour_and_so_has_the_ring_under_a_jump) {
    const char *const hops[ROW_COUNT] = {"30 back", "30", "30 front"};
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        ViewFixture *fixture = fixture_open(SKETCH FLAT "[middle]\n..........@\n" BELOW);
        fixture_play(fixture, hops[row]);
        fixture_play(fixture, "40 jump");
        const Canvas *canvas = fixture_draw(fixture);
        Point floor = view_project(fixture->view, vec(10.5, 3), row);
        for (Row other = ROW_BACK; other <= ROW_FRONT; other++) {
            assert_int_equal(count_of_colour(canvas, round_hero(fixture), RIMS[other]) > 100,
                             other == row);
            assert_int_equal(
                count_of_colour(canvas, (Rect){floor.x - 10, floor.y - 4, 20, 8}, RIMS[other]) > 20,
                other == row);
        }
        fixture_close(fixture);
    }
}

TEST(a_floors_edge_tells_its_row_under_springs_and_spikes_in_every_theme) {
    for (int i = 0; shipped_terrain(i / 9); i++) {
        Row row = (Row)(i % ROW_COUNT);
        char sketch[1024], on_it = ".J^"[i / ROW_COUNT % 3];
        snprintf(sketch, sizeof sketch,
                 SKETCH
                 "[level]\ntheme = %s\n[all]\n.@\n###\n[%s]\n..........%c%c%c\n..........###\n.\n",
                 shipped_terrain(i / 9), ROW_NAMES[row], on_it, on_it, on_it);
        ViewFixture *fixture = fixture_open(sketch);
        fixture_draw(fixture);
        Point at = view_project(fixture->view, vec(10.5, 2), row);
        Colour edge =
            mean_colour(&fixture->canvas, (Rect){at.x, at.y + ROW_RISE / 2 - 1, 2 * TILE, 1});
        assert_in_range(channel_gap(edge, RIMS[row]), 0, 64);
        assert_int_equal(row_of_colour(edge), row);
        fixture_close(fixture);
    }
}

TEST(tall_walls_of_different_rows_differ_plainly_in_every_theme) {
    for (int i = 0; shipped_terrain(i); i++) {
        Colour faces[ROW_COUNT];
        for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
            Bytes sketch = {0};
            bytes_printf(&sketch, SKETCH "[level]\ntheme = %s\n[all]\n.@\n###\n[%s]\n",
                         shipped_terrain(i), ROW_NAMES[row]);
            for (int line = 0; line < 16; line++) {
                bytes_printf(&sketch, "..........##########.\n");
            }
            ViewFixture *fixture = fixture_open(sketch.data);
            fixture_draw(fixture);
            Point edge = view_project(fixture->view, vec(20, 10), row);
            faces[row] = mean_colour(&fixture->canvas, (Rect){edge.x - 128, edge.y, 96, 64});
            assert_int_equal(
                row_of_colour(mean_colour(&fixture->canvas,
                                          (Rect){edge.x + ROW_SHIFT / 2 - 1, edge.y, 1, 64})),
                row);
            fixture_close(fixture);
            free(sketch.data);
        }
        for (int row = 0; row < ROW_COUNT; row++) {
            expect_gap(shipped_terrain(i), channel_gap(faces[row], faces[(row + 1) % ROW_COUNT]),
                       16);
        }
    }
}

TEST(where_a_row_has_no_floor_the_cliff_behind_it_is_dark) {
    ViewFixture *fixture =
        fixture_open(SKETCH "[back]\n" GROUND GROUND GROUND "[middle]\n.@\n" GROUND GROUND GROUND
                            "[front]\n##########\n##########\n##########\n");
    fixture_draw(fixture);
    Point floor = view_project(fixture->view, vec(3, 3), ROW_FRONT),
          gap = view_project(fixture->view, vec(14, 3), ROW_FRONT);
    double lit = mean_brightness(&fixture->canvas, (Rect){floor.x, floor.y - ROW_RISE / 2, 64, 6});
    assert_between(mean_brightness(&fixture->canvas, (Rect){gap.x, gap.y - ROW_RISE / 2, 64, 6}), 0,
                   0.65 * lit);
    fixture_close(fixture);
}

TEST(a_shadow_stops_at_the_edge_of_its_floor) {
    ViewFixture *bare = fixture_open(PIT),
                *fixture = fixture_open(PIT "[things]\nO = saw\n[middle]\n.........O\n.\n.\n.\n");
    fixture_draw(bare);
    fixture_draw(fixture);
    Point edge = view_project(fixture->view, vec(10, 1), ROW_MIDDLE);
    assert_int_equal(
        count_different(&bare->canvas, &fixture->canvas, (Rect){edge.x - 8, edge.y - 1, 6, 2}), 12);
    assert_int_equal(
        count_different(&bare->canvas, &fixture->canvas, (Rect){edge.x + 1, edge.y - 4, 8, 8}), 0);
    fixture_close(bare);
    fixture_close(fixture);
}

RUN_TESTS(CASE(his_rim_has_his_rows_colour_and_so_has_the_ring_under_a_jump),
          CASE(a_floors_edge_tells_its_row_under_springs_and_spikes_in_every_theme),
          CASE(tall_walls_of_different_rows_differ_plainly_in_every_theme),
          CASE(where_a_row_has_no_floor_the_cliff_behind_it_is_dark),
          CASE(a_shadow_stops_at_the_edge_of_its_floor),
          CASE(the_rows_differ_in_greyscale_in_every_theme),
          CASE(the_seasons_differ_in_greyscale_side_by_side),
          CASE(a_shadow_falls_on_its_own_row_only), CASE(things_are_dimmed_except_in_his_row),
          CASE(behind_a_wall_he_shows_through_with_his_outline),
          CASE(things_show_through_a_nearer_wall),
          CASE(a_coin_shows_through_a_cart_but_spikes_and_other_carts_do_not),
          CASE(a_badge_tells_the_row_where_a_shadow_cannot),
          CASE(spikes_on_a_lone_ledge_wear_a_badge), CASE(over_a_pit_a_ring_marks_his_row),
          CASE(over_a_pit_slabs_differ_by_row_in_greyscale),
          CASE(a_crack_is_striped_and_the_foot_of_a_wall_or_a_doorway_is_not),
          CASE(a_shadow_falls_on_a_wall_only_from_the_very_next_row))
