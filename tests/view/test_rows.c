// In a still frame, one can tell which row everything is in.
#include "view_fixture.h"

#include <stdio.h>

#define FRONT_WALL "[front]\n" GROUND GROUND GROUND GROUND GROUND GROUND BELOW

#define PIT                                                                                        \
    SKETCH "[all]\n.@......................................\n##########.......###################" \
           "####\n"

enum { OUTLINE = 0xfff4d6 };
static const char *const THEMES[] = {"ruins", "mine", "rooftops"};

TEST(the_rows_differ_in_greyscale_in_every_theme) {
    for (int i = 0; i < 6; i++) {
        char sketch[1024];
        snprintf(sketch, sizeof sketch, SKETCH "[level]\ntheme = %s\n" FLAT "[middle]\n.@\n" BELOW,
                 THEMES[i / 2]);
        ViewFixture *fixture = fixture_open(sketch);
        view_set_options(fixture->view, (ViewOptions){.high_contrast = i % 2});
        fixture_draw(fixture);
        double tops[ROW_COUNT];
        for (int row = 0; row < ROW_COUNT; row++) {
            Point at = view_project(fixture->view, vec(10, 3), row);
            tops[row] = mean_brightness(&fixture->canvas, (Rect){at.x, at.y - 5, 256, 10});
        }
        assert_between(fabs(tops[ROW_BACK] - tops[ROW_MIDDLE]), 15, 255);
        assert_between(fabs(tops[ROW_FRONT] - tops[ROW_MIDDLE]), 15, 255);
        fixture_close(fixture);
    }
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
    int outline_in_the_open = count_of_colour(&open->canvas, round_hero(open), OUTLINE);
    assert_true(count_of_colour(&fixture->canvas, round_hero(fixture), OUTLINE) >
                outline_in_the_open + 60);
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
    double rim = mean_brightness(canvas, (Rect){at.x - 3, at.y + 2, 6, 1});
    assert_between(rim - mean_brightness(canvas, (Rect){at.x - 3, at.y, 6, 1}), 60, 255);
    fixture_close(fixture);
}

// The three are placed so that they line up exactly in the picture.
TEST(over_a_pit_slabs_differ_by_row_in_greyscale) {
    for (int i = 0; i < 9; i++) {
        char sketch[1024], c = "P~="[i % 3];
        snprintf(sketch, sizeof sketch,
                 SKETCH "[level]\ntheme = %s\n[back]\n..........%c%c\n.\n.\n"
                        "[middle]\n.@............%c%c\n###\n.\n.\n"
                        "[front]\n..................%c%c\n.\n.\n.\n.\n",
                 THEMES[i / 3], c, c, c, c, c, c);
        ViewFixture *fixture = fixture_open(sketch);
        fixture_draw(fixture);
        double decks[ROW_COUNT];
        for (int row = 0; row < ROW_COUNT; row++) {
            Point at = view_project(fixture->view, vec(11 + 4 * row, 3 + row), row);
            decks[row] = mean_brightness(&fixture->canvas, (Rect){at.x - 8, at.y - 4, 16, 8});
        }
        assert_between(decks[ROW_FRONT] - decks[ROW_BACK], 15, 255);
        assert_between(decks[ROW_MIDDLE] - decks[ROW_FRONT], 15, 255);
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

RUN_TESTS(CASE(the_rows_differ_in_greyscale_in_every_theme),
          CASE(a_shadow_falls_on_its_own_row_only), CASE(things_are_dimmed_except_in_his_row),
          CASE(behind_a_wall_he_shows_through_with_his_outline),
          CASE(things_show_through_a_nearer_wall),
          CASE(a_coin_shows_through_a_cart_but_spikes_and_other_carts_do_not),
          CASE(a_badge_tells_the_row_where_a_shadow_cannot),
          CASE(spikes_on_a_lone_ledge_wear_a_badge), CASE(over_a_pit_a_ring_marks_his_row),
          CASE(over_a_pit_slabs_differ_by_row_in_greyscale),
          CASE(a_crack_is_striped_and_the_foot_of_a_wall_or_a_doorway_is_not),
          CASE(a_shadow_falls_on_a_wall_only_from_the_very_next_row))
