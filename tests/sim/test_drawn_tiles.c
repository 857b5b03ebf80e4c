// Collision shapes play as they are drawn. Each test runs mirrored too, and on larger tiles.
#include "rowhopper/base/memory.h"
#include "support/drawn_map.h"

#include <stdio.h>

enum { VARIANTS = 4 };

#define SLOPE "polygon 0,16 16,0 16,16"

static DrawnMap floored(int variant) {
    DrawnMap map = {12, 10, variant & 2 ? 32 : 16, variant & 1};
    map_fill(&map, 0, 0, map.width, 1);
    return map;
}

static Trial *run_onward(DrawnMap *map, int ticks, const char *words) {
    Trial *trial = trial_on_map(map, vec(1.5, 1));
    play(trial, "%d %s %s", ticks, map_onward(map), words);
    return trial;
}

static void assert_at(const DrawnMap *map, const Trial *trial, double x, double y, double slack) {
    assert_near(map_x(map, trial->hero->at.x), x, slack);
    assert_near(trial->hero->at.y, y, slack);
}

static void assert_always_grounded(const Trial *trial) {
    for (int i = 1; i < trial->frame_count; i++) {
        assert_true(trial->frames[i].hero.grounded && !trial->frames[i].events);
    }
}

static uint64_t hash_with(const char *shapes) {
    DrawnMap map = floored(0);
    map_draw(&map, 4, 1, "", shapes);
    return trial_on_map(&map, vec(1.5, 1))->stage.hash;
}

TEST(corners_go_to_the_nearest_pixel_but_thirds_stay) {
    assert_int_equal(hash_with("polygon 0.5,15.5 16.5,0.25 15.6,16.5"), hash_with(SLOPE));
    assert_int_equal(hash_with("rect 0.3,7.5 15.4,8.9"), hash_with("rect 0,8 16,8"));
    assert_int_equal(hash_with("ellipse 0.3,-0.2 15.5,16"), hash_with("ellipse 0,0 16,16"));
    assert_int_not_equal(hash_with("rect 0,5.33333 16,10.6667"), hash_with("rect 0,5 16,11"));
}

TEST(a_slope_may_be_drawn_in_many_ways) {
    static const char *const WAYS[] = {
        "polygon 0,16 16,0.25 16,16",
        "polygon 0,16 15,2 15,16",
        "polyline 0,16 16,0",
        "polyline 16,0 8,8.4 0,16",
        "polyline 0,16 16,0 16,16",
        "polygon 0,16 16,0",
        "polygon 0,16 16,0 16,16 8,8.1",
        "polygon 0,16 10,6 10,16; polygon 6,10 16,0 16,16 6,16",
    };
    for (int i = 0; i < VARIANTS * COUNT_OF(WAYS); i++) {
        DrawnMap map = floored(i);
        map_draw(&map, 4, 1, "", WAYS[i / VARIANTS]);
        map_fill(&map, 5, 1, 12, 2);
        Trial *trial = run_onward(&map, 76, "");
        assert_always_grounded(trial);
        assert_at(&map, trial, 8.6687, 2, 0.001);
        assert_string_equal(map.warnings, "");
    }
}

TEST(a_line_is_a_wall_or_a_ceiling_too) {
    for (int i = 0; i < VARIANTS; i++) {
        DrawnMap map = floored(i);
        map_draw(&map, 4, 1, "", "polyline 8,0 8,16");
        map_draw(&map, 4, 3, "", "rect 0,8 16,0");
        Trial *trial = run_onward(&map, 60, "");
        assert_at(&map, trial, 4.125, 1, 0.01);
        play(trial, "10 jump %s", map_onward(&map));
        assert_between(highest_y(trial), 1.74, 1.75);
    }
}

TEST(a_polygon_that_crosses_itself_is_all_of_its_loops) {
    for (int i = 0; i < 2 * VARIANTS; i++) {
        DrawnMap map = floored(i);
        map_draw(&map, 2, 1, i < VARIANTS ? "" : "one_way", "polygon 0,8 16,8 0,16 16,16");
        Trial *trial = trial_on_map(&map, vec(2.5, 3));
        play(trial, "90");
        assert_at(&map, trial, 2.5, 1.5, 1e-9);
    }
}

TEST(he_rests_where_a_slope_meets_a_steep_face) {
    static const char *const FACES[] = {
        "polygon 0,16 8,0 16,0 16,16", "polygon 0,16 12,0 16,0 16,16",
        "polygon 0,16 1,0 16,0 16,16", "polygon 4,16 0,0 16,0 16,16"};
    for (int i = 0; i < VARIANTS * COUNT_OF(FACES); i++) {
        DrawnMap map = floored(i);
        map_draw(&map, 4, 1, "", SLOPE);
        map_draw(&map, 5, 2, "", FACES[i / VARIANTS]);
        map_fill(&map, 5, 1, 12, 2);
        Trial *trial = run_onward(&map, 120, "");
        assert_always_grounded(trial);
        assert_at(&map, trial, 4.69, 1.85, i < VARIANTS ? 0.005 : 0.1);
        assert_true(trial->frames[119].hero.at.x == trial->hero->at.x);
    }
}

TEST(he_runs_and_slides_over_a_quarter_of_a_tile_but_no_more) {
    for (int i = 0; i < VARIANTS * 6; i++) {
        int pixels = 1 + i / VARIANTS;
        char step[32];
        snprintf(step, sizeof step, "rect 0,%d 16,%d", 16 - pixels, pixels);
        DrawnMap map = floored(i);
        map_draw(&map, 4, 1, "", step);
        Trial *trial = run_onward(&map, 76, "");
        assert_always_grounded(trial);
        assert_at(&map, trial, pixels <= 4 ? 8.6687 : 3.63, 1, pixels <= 4 ? 0.001 : 0.01);
        place(trial, map_x(&map, 1.5), 1);
        play(trial, "50 slide %s", map_onward(&map));
        assert_int_equal(map_x(&map, trial->hero->at.x) > 8, pixels <= 4);
        place(trial, map_x(&map, 3.5), 1);
        play(trial, "400 x=%g", map.mirrored ? -0.05 : 0.05);
        assert_int_equal(map_x(&map, trial->hero->at.x) > 5, pixels <= 4);
        assert_int_equal(count_events(trial, EVENT_LAND), 0);
    }
}

TEST(one_press_drops_him_through_any_one_way) {
    static const char *const SHAPES[] = {SLOPE,
                                         "polygon 0,16 16,12 16,16",
                                         "polygon 0,16 16,8 16,16",
                                         "polygon 1,16 15,0 15,16",
                                         "polyline 0,16 16,0",
                                         "polygon 0,16 8,8 16,16",
                                         "polyline 0,4 8,12 16,4",
                                         "ellipse 0,0 16,16",
                                         "rect 0,0 16,12; rect 2,9 12,7",
                                         "polygon 0,0 16,0 0,16 16,16; rect 0,0 16,16"};
    for (int i = 0; i < VARIANTS * COUNT_OF(SHAPES); i++) {
        DrawnMap map = floored(i);
        map_draw(&map, 2, 3, "one_way", SHAPES[i / VARIANTS]);
        Trial *trial = trial_on_map(&map, vec(2.5, 5));
        play(trial, "60");
        assert_between(trial->hero->at.y, 3, 4);
        play(trial, "6 slide jump; 120");
        assert_near(trial->hero->at.y, 1, 1e-9);
        assert_string_equal(map.warnings, "");
    }
}

static double x_of_death(int variant, const char *shapes, Gid flips) {
    DrawnMap map = floored(variant);
    map_draw(&map, 4, 1, "spikes", shapes);
    map.cells[4][1] |= flips;
    Trial *trial = trial_on_map(&map, vec(1.5, 1));
    play_until(trial, map.mirrored ? "x=-0.1" : "x=0.1", EVENT_DIE);
    return map_x(&map, trial->hero->at.x);
}

TEST(only_the_shape_of_spikes_hurts) {
    for (int i = 0; i < VARIANTS; i++) {
        assert_near(x_of_death(i, "", 0), 3.855, 0.006);
        assert_near(x_of_death(i, "rect 12,8 4,8", 0), 4.505, 0.006);
        assert_near(x_of_death(i, "rect 12,8 4,8", GID_FLIP_X), 3.755, 0.006);
        assert_near(x_of_death(i, "rect 12,8 4,8", GID_FLIP_DIAGONAL), 4.255, 0.006);
        assert_near(x_of_death(i, "polygon 0,16 16,12 16,16", 0), 4.255, 0.006);
        assert_near(x_of_death(i, "rect 0,15 4,1; polyline 8,0 8,16", 0), 4.25, 0.011);
    }
}

TEST(he_holds_on_under_a_corner_that_bars_the_way_over_a_ledge) {
    static const char *const CORNERS[] = {"rect 0,0 8,8", "rect 0,0 10,8", "rect 0,0 8,10",
                                          "rect 0,0 16,16"};
    for (int i = 0; i < VARIANTS * COUNT_OF(CORNERS); i++) {
        DrawnMap map = floored(i);
        map_draw(&map, 3, 5, "", CORNERS[i / VARIANTS]);
        map_fill(&map, 4, 1, 12, 4);
        Trial *trial = run_onward(&map, 230, "grab up");
        assert_int_equal(trial->hero->state, STATE_CLIMB);
        assert_int_equal(count_events(trial, EVENT_GRAB), 1);
        assert_int_equal(count_events(trial, EVENT_BONK), 1);
        assert_int_equal(count_events(trial, EVENT_LAND), 0);
    }
}

TEST(he_climbs_a_wall_and_slides_under_a_ceiling_that_are_a_pixel_uneven) {
    static const char *const UNEVEN[] = {"polygon 1,0 16,0 16,16 0,15",
                                         "polygon 0,1 15,0 16,15 1,16", "rect 1,0 15,15"};
    for (int i = 0; i < VARIANTS; i++) {
        DrawnMap wall = floored(i), tunnel = floored(i);
        for (int cell = 0; cell < 6; cell++) {
            map_draw(&wall, 4, 1 + cell, "", UNEVEN[cell % 3]);
            map_draw(&tunnel, 3 + cell, 2, "", UNEVEN[cell % 3]);
        }
        Trial *trial = trial_on_map(&wall, vec(3.5, 1));
        play(trial, "20 %s; 150 grab up", map_onward(&wall));
        assert_int_equal(count_events(trial, EVENT_GRAB), 1);
        assert_int_equal(count_events(trial, EVENT_BONK), 0);
        assert_near(trial->hero->at.y, 7, 0.07);
        assert_at(&tunnel, run_onward(&tunnel, 54, "slide"), 8.7, 1, 1e-6);
    }
}

TEST(what_cannot_play_as_drawn_is_reported_once_with_its_tile) {
    static const struct {
        const char *type, *shapes, *warning;
    } FLAWED[] = {
        {"", "point 4,4", "too small, and is left out, so the tile plays as one with no shapes"},
        {"", SLOPE "; rect 4,4 0.05,0.05", "too small, and is left out; delete it"},
        {"", "rect 0,-16 16,16", "lies outside the tile's cell"},
        {"spikes", "rect 0,-4 16,20", "is cut off there"},
        {"one_way", "polygon 0,16 8,0 16,16", "steeper than 60 degrees"},
        {"scenery", SLOPE, "scenery never collides"},
    };
    for (int i = 0; i < COUNT_OF(FLAWED); i++) {
        DrawnMap map = floored(0);
        map_draw(&map, 4, 1, FLAWED[i].type, FLAWED[i].shapes);
        map.cells[6][1] = map.cells[4][1] | GID_FLIP_X;
        trial_on_map(&map, vec(1.5, 1));
        assert_contains(map.warnings, "tile 1 of \"drawn\": ");
        assert_contains(map.warnings, FLAWED[i].warning);
        assert_string_equal(strchr(map.warnings, '\n'), "\n");
    }
}

RUN_TESTS(CASE(corners_go_to_the_nearest_pixel_but_thirds_stay),
          CASE(a_slope_may_be_drawn_in_many_ways), CASE(a_line_is_a_wall_or_a_ceiling_too),
          CASE(a_polygon_that_crosses_itself_is_all_of_its_loops),
          CASE(he_rests_where_a_slope_meets_a_steep_face),
          CASE(he_runs_and_slides_over_a_quarter_of_a_tile_but_no_more),
          CASE(one_press_drops_him_through_any_one_way), CASE(only_the_shape_of_spikes_hurts),
          CASE(he_holds_on_under_a_corner_that_bars_the_way_over_a_ledge),
          CASE(he_climbs_a_wall_and_slides_under_a_ceiling_that_are_a_pixel_uneven),
          CASE(what_cannot_play_as_drawn_is_reported_once_with_its_tile))
