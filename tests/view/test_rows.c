// In a still frame, one can tell which row everything is in.
#include "studio.h"

#include <stdio.h>

#define FRONT_WALL "[front]\n" GROUND GROUND GROUND GROUND GROUND GROUND BELOW

enum { OUTLINE = 0xfff4d6 };

TEST(the_rows_differ_in_greyscale_in_every_theme) {
    static const char *const THEMES[] = {"ruins", "mine", "rooftops"};
    for (int i = 0; i < 6; i++) {
        char sketch[1024];
        snprintf(sketch, sizeof sketch, SKETCH "[level]\ntheme = %s\n" FLAT "[middle]\n.@\n" BELOW,
                 THEMES[i / 2]);
        Studio *studio = studio_open(sketch);
        view_set_options(studio->view, (ViewOptions){.high_contrast = i % 2});
        studio_draw(studio);
        double tops[ROW_COUNT];
        for (int row = 0; row < ROW_COUNT; row++) {
            Point at = view_project(studio->view, vec(10, 3), row);
            tops[row] = mean_brightness(&studio->canvas, (Rect){at.x, at.y - 5, 256, 10});
        }
        assert_between(fabs(tops[ROW_BACK] - tops[ROW_MIDDLE]), 15, 255);
        assert_between(fabs(tops[ROW_FRONT] - tops[ROW_MIDDLE]), 15, 255);
        studio_close(studio);
    }
}

TEST(a_shadow_falls_on_its_own_row_only) {
    Studio *bare = studio_open(SKETCH FLAT "[middle]\n.@\n" BELOW);
    Studio *lit =
        studio_open(SKETCH FLAT "[middle]\n.@\n" BELOW "[back]\n.........o\n.\n.\n" BELOW);
    studio_draw(bare);
    studio_draw(lit);
    for (int row = 0; row < ROW_COUNT; row++) {
        Rect under = patch_at(lit, vec(9.5, 3), row);
        assert_int_equal(count_different(&bare->canvas, &lit->canvas, under), row ? 0 : 16);
    }
    studio_close(bare);
    studio_close(lit);
}

TEST(things_are_dimmed_except_in_his_row) {
    Studio *studio = studio_open(SKETCH FLAT "[middle]\n.@\n" BELOW "[front]\n..........B\n" BELOW);
    studio_draw(studio);
    Rect crate = patch_at(studio, vec(10.5, 4), ROW_FRONT);
    double from_middle = mean_brightness(&studio->canvas, crate);
    studio_play(studio, "30 front");
    assert_between(mean_brightness(studio_draw(studio), crate) - from_middle, 15, 255);
    studio_close(studio);
}

TEST(behind_a_wall_he_shows_through_with_his_outline) {
    const char *wall = SKETCH FLAT FRONT_WALL "[middle]\n..........@\n" BELOW;
    Studio *studio = studio_open(wall),
           *open = studio_open(SKETCH FLAT "[middle]\n..........@\n" BELOW);
    studio_draw(studio);
    studio_draw(open);
    int outline_in_the_open = count_of_colour(&open->canvas, round_hero(open), OUTLINE);
    assert_true(count_of_colour(&studio->canvas, round_hero(studio), OUTLINE) >
                outline_in_the_open + 60);
    double wall_far_off =
        mean_brightness(&studio->canvas, patch_at(studio, vec(30, 3), ROW_MIDDLE));
    double path_ahead = mean_brightness(&studio->canvas, patch_at(studio, vec(13, 3), ROW_MIDDLE));
    assert_between(path_ahead - wall_far_off, 40, 255);
    studio_close(studio);
    studio_close(open);
}

TEST(a_hazard_or_a_coin_shows_through_a_nearer_wall_but_a_gem_stays_secret) {
    const char *letters = ".^o*";
    Canvas bare = {0};
    for (int i = 0; i < 4; i++) {
        char sketch[2048];
        snprintf(sketch, sizeof sketch,
                 SKETCH FLAT FRONT_WALL "[middle]\n.@......................%c\n" BELOW, letters[i]);
        Studio *studio = studio_open(sketch);
        const Canvas *canvas = studio_draw(studio);
        bare = i == 0 ? copy_of(canvas) : bare;
        assert_int_equal(count_different(&bare, canvas, bare.clip) > 30, i == 1 || i == 2);
        studio_close(studio);
    }
    canvas_free(&bare);
}

TEST(over_a_pit_a_ring_marks_the_row) {
    const char *pit = SKETCH "[all]\n.@......................................\n"
                             "##########.......#######################\n";
    char sketch[256];
    Studio *bare = studio_open(pit);
    studio_draw(bare);
    for (int row = 0; row < ROW_COUNT; row++) {
        snprintf(sketch, sizeof sketch, "%s[%s]\n.............o\n.\n.\n.\n.\n.\n", pit,
                 ROW_NAMES[row]);
        Studio *studio = studio_open(sketch);
        studio_draw(studio);
        Rect lane = patch_at(studio, vec(13.2, 1), row),
             nearer = patch_at(studio, vec(13.2, 1), row + 1);
        assert_true(count_different(&bare->canvas, &studio->canvas, lane) > 8);
        assert_int_equal(count_different(&bare->canvas, &studio->canvas, nearer), 0);
        studio_close(studio);
    }
    studio_close(bare);
}

RUN_TESTS(CASE(the_rows_differ_in_greyscale_in_every_theme),
          CASE(a_shadow_falls_on_its_own_row_only), CASE(things_are_dimmed_except_in_his_row),
          CASE(behind_a_wall_he_shows_through_with_his_outline),
          CASE(a_hazard_or_a_coin_shows_through_a_nearer_wall_but_a_gem_stays_secret),
          CASE(over_a_pit_a_ring_marks_the_row))
