// Lamps, figures of card, and the solid shadows that they throw.
#include "stage_fixture.h"
#include "thing_trial.h"

#include "rowhopper/base/memory.h"

#include <stdio.h>

// The floor's top is at y = 1. The lamp 1 has its flame at 10.5,1.5, and the letter 2 is in the
// cell at 14,2. He is in the given row, in the given column.
static Trial *theatre(const char *lamp, const char *caster, Row row, int column) {
    char sketch[800];
    snprintf(sketch, sizeof sketch,
             "[things]\n1 = limelight; %s\n2 = %s\n[all]\n#{80}\n[front]\n.{14}2\n.{10}1\n.\n",
             lamp, caster);
    char start[64];
    snprintf(start, sizeof start, "[middle]\n.{%d}@\n.\n", column);
    strncat(sketch, start, sizeof sketch - strlen(sketch) - 1);
    Trial *trial = trial_of(sketch);
    trial->hero->row = trial->hero->hop_to = trial->hero->hop_from = row;
    trial->hero->depth = row;
    return trial;
}

// From 14,2 to 16,3. At twice the size its shadow is from 17.5,2.5 to 21.5,4.5.
#define SLAB "cutout; outline = 0,0 2,0 2,1 0,1"

static Look shadow_of(const Trial *trial, int ordinal) {
    assert_true(ordinal < trial->stage.shadow_count);
    return thing_look(&trial->stage, &trial->world,
                      trial->stage.thing_count - trial->stage.shadow_count + ordinal);
}

static Box bounds_of(Look look) {
    Box box = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int i = 0; i < look.polygon.count; i++) {
        Vec corner = vec_add(box_centre(look.box), look_corner(&look, i));
        box = box_union(box, box_spanning(corner, corner));
    }
    return box;
}

static void assert_box(Box box, Box wanted, double slack) {
    assert_near(box.left, wanted.left, slack);
    assert_near(box.bottom, wanted.bottom, slack);
    assert_near(box.right, wanted.right, slack);
    assert_near(box.top, wanted.top, slack);
}

TEST(a_shadow_is_its_caster_enlarged_from_the_flame_and_is_solid_only_at_the_back) {
    EACH_ROW(row) {
        Trial *trial = theatre("", SLAB, row, 2);
        place(trial, 20, 8);
        play(trial, "120");
        assert_box(bounds_of(shadow_of(trial, 0)), (Box){17.5, 2.5, 21.5, 4.5}, 1e-9);
        assert_near(trial->hero->at.y, row == ROW_BACK ? 4.5 : 1, 0.01);
    }
    Trial *larger = theatre("scale = 3", SLAB, ROW_MIDDLE, 2);
    assert_box(bounds_of(shadow_of(larger, 0)), (Box){21, 3, 27, 6}, 1e-9);
}

TEST(he_stands_exactly_on_the_outline_even_in_a_hollow) {
    static const double PLACES[][2] = {{18, 6.5}, {21.5, 3.5}, {25, 6.5}, {26.2, 1}};
    for (int i = 0; i < COUNT_OF(PLACES); i++) {
        Trial *trial =
            theatre("", "cutout; outline = 0,0 4,0 4,2 3,2 3,0.5 1,0.5 1,2 0,2", ROW_BACK, 2);
        place(trial, PLACES[i][0], 9);
        play(trial, "120");
        assert_near(trial->hero->at.y, PLACES[i][1], 0.01);
    }
}

TEST(every_solid_thing_in_front_throws_one_and_nothing_else_does) {
    static const char *const SOLID[] = {"crate",    "barrel", "platform",
                                        "pendulum", "seesaw", "block"};
    for (int i = 0; i < COUNT_OF(SOLID); i++) {
        Trial *trial = theatre("", SOLID[i], ROW_MIDDLE, 12);
        play(trial, "120");
        Box own = look_at(trial, SOLID[i], 0).box;
        assert_box(bounds_of(shadow_of(trial, 0)),
                   (Box){2 * own.left - 10.5, 2 * own.bottom - 1.5, 2 * own.right - 10.5,
                         2 * own.top - 1.5},
                   0.01);
        assert_true(shadow_of(trial, 0).solid);
    }
    assert_int_equal(theatre("", "coin", ROW_MIDDLE, 2)->stage.shadow_count, 0);
    assert_int_equal(theatre("reach = 3", SLAB, ROW_MIDDLE, 2)->stage.shadow_count, 0);
}

TEST(the_shadow_of_a_seesaw_tips_with_it) {
    Trial *trial = theatre("", "seesaw; size = 6,0.5; drop = 1", ROW_FRONT, 2);
    place(trial, 17, 4);
    play(trial, "240");
    Look plank = look_at(trial, "seesaw", 0);
    assert_true(plank.rotation.up.x > 0.2);
    assert_near(shadow_of(trial, 0).rotation.up.x, plank.rotation.up.x, 0.01);
}

TEST(he_rides_the_shadow_of_a_walking_figure_at_twice_its_speed_and_does_not_drift) {
    Trial *trial = theatre("reach = 24", SLAB "; path = 0,0 10,2; speed = 2", ROW_BACK, 2);
    place(trial, 20, 5.5);
    play(trial, "60");
    double from = trial->hero->at.x, aboard = from - bounds_of(shadow_of(trial, 0)).left;
    play(trial, "120");
    assert_near(trial->hero->at.x - from, 4 * 10 / sqrt(104), 0.001);
    play(trial, "%d", 120 * TICKS_PER_SECOND);
    assert_near(trial->hero->at.x - bounds_of(shadow_of(trial, 0)).left, aboard, 0.001);
}

TEST(he_wheels_a_figure_as_far_as_its_range_and_walks_through_it_to_wheel_it_back) {
    Trial *trial = theatre("", SLAB "; range = 3", ROW_FRONT, 12);
    run_to(trial, 24);
    assert_near(x_of(trial, "cutout", 0), 18, 1e-9);
    play(trial, "30");
    assert_near(bounds_of(shadow_of(trial, 0)).left, 23.5, 1e-6);
    run_to(trial, 17);
    play(trial, "1 left back; 60 left");
    assert_near(x_of(trial, "cutout", 0), 16, 0.25);
}

TEST(he_carries_a_lantern_until_he_hops_and_it_floats_down_where_he_left_it) {
    Trial *trial = theatre("range = 8", SLAB, ROW_FRONT, 6);
    run_to(trial, 13);
    play(trial, "30");
    double x = trial->hero->at.x;
    Box held = look_at(trial, "limelight", 0).box;
    assert_near(box_centre(held).x, x, 0.01);
    assert_near(held.bottom, 3, 0.01);
    play(trial, "20 back; 240 right");
    assert_box(look_at(trial, "limelight", 0).box, (Box){x - 0.5, 1, x + 0.5, 2}, 0.01);
    assert_near(bounds_of(shadow_of(trial, 0)).left, 28 - x, 0.01);
}

TEST(a_lantern_stays_where_he_left_it_while_he_is_far_off_on_its_shadows) {
    Trial *trial = theatre("range = 8", SLAB, ROW_FRONT, 6);
    run_to(trial, 13);
    play(trial, "30; 20 back");
    double left_at = x_of(trial, "limelight", 0);
    run_to(trial, 70);
    assert_near(x_of(trial, "limelight", 0), left_at, 0);
}

TEST(a_linked_lamp_with_no_path_shines_goes_out_or_grows) {
    static const struct {
        const char *when_on;
        bool before, after;
        double width;
    } CASES[] = {{"shine", false, true, 4}, {"go_out", true, false, 4}, {"grow", true, true, 6}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char sketch[300];
        snprintf(sketch, sizeof sketch,
                 "[things]\n1 = limelight; when_on = %s\n2 = " SLAB "\n3 = trigger; link = 1\n"
                 "[all]\n#{80}\n[front]\n.{14}2\n.{10}1\n.\n[middle]\n.@..3\n.\n",
                 CASES[i].when_on);
        Trial *trial = trial_of(sketch);
        play(trial, "10");
        assert_true(look_at(trial, "limelight", 0).visible);
        assert_int_equal(shadow_of(trial, 0).solid, CASES[i].before);
        play(trial, "60 right; 240");
        assert_int_equal(shadow_of(trial, 0).solid, CASES[i].after);
        Box box = bounds_of(shadow_of(trial, 0));
        assert_near(box.right - box.left, CASES[i].width, 0.01);
    }
}

TEST(a_lamp_on_a_pendulum_swings_its_shadows_the_other_way) {
    Trial *trial =
        trial_of("[things]\n1 = limelight\n2 = " SLAB "\n3 = pendulum; swing = 3\n"
                 "[all]\n#{80}\n[front]\n.{10}1...2\n.{9}333\n.\n.\n[middle]\n.{12}@\n.\n");
    assert_int_equal(trial->stage.shadow_count, 1);
    double least = INFINITY, most = -INFINITY;
    for (int i = 0; i < 480; i++) {
        play(trial, "1");
        double seat = x_of(trial, "pendulum", 0), left = bounds_of(shadow_of(trial, 0)).left;
        assert_near(x_of(trial, "limelight", 0), seat, 1e-9);
        assert_near(left, 28 - seat, 1e-6);
        least = lesser(least, left);
        most = greater(most, left);
    }
    assert_true(most - least > 5);
}

TEST(a_light_that_goes_out_warns_for_three_quarters_of_a_second_before_he_falls) {
    Trial *trial = theatre("period = 4", SLAB, ROW_BACK, 2);
    place(trial, 20, 4.6);
    int warned = play_until(trial, "", EVENT_TOGGLE);
    assert_in_range(warned, 240, 242);
    play(trial, "85");
    assert_true(trial->hero->grounded && shadow_of(trial, 0).fade > 0.9);
    play(trial, "10");
    assert_false(trial->hero->grounded);
    assert_true(shadow_of(trial, 0).visible && !shadow_of(trial, 0).solid);
}

TEST(a_shadow_that_falls_on_him_turns_solid_only_once_he_is_out_of_it) {
    Trial *trial = theatre("period = 8; when_on = go_out; share = 0.1",
                           "cutout; outline = 0,-1 2,-1 2,1 0,1", ROW_BACK, 19);
    play(trial, "240");
    assert_false(shadow_of(trial, 0).solid);
    assert_near(trial->hero->at.x, 19.5, 0);
    run_to(trial, 24);
    assert_true(shadow_of(trial, 0).solid);
}

TEST(a_shadow_that_grows_lifts_and_pushes_him_gently) {
    static const Vec STARTS[] = {{20, 4.6}, {22.2, 1}};
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        Trial *trial = theatre("when_on = grow; period = 60; share = 0.9; phase = 0.99",
                               "cutout; outline = 0,-1 2,-1 2,1 0,1", ROW_BACK, 2);
        place(trial, STARTS[i].x, STARTS[i].y);
        play(trial, "400");
        for (const Frame *it = trial->frames + 30; it < trial->frames + trial->frame_count; it++) {
            assert_true(vec_length(vec_sub(it->hero.at, it[-1].hero.at)) < 6 * TICK_SECONDS);
        }
        assert_near(i ? trial->hero->at.x : trial->hero->at.y, i ? 27.375 : 6, 0.05);
    }
}

TEST(a_shadow_that_would_crush_him_waits_and_then_lets_him_through) {
    Trial *pinned =
        theatre("", "cutout; outline = 0,1 2,1 2,2 0,2; path = 0,0 0,-2; speed = 2; pause = 20",
                ROW_BACK, 19);
    play(pinned, "110");
    assert_true(shadow_of(pinned, 0).solid && shadow_of(pinned, 0).fade > 0);
    assert_true(bounds_of(shadow_of(pinned, 0)).bottom > 2.7);
    play(pinned, "240");
    assert_int_equal(count_events(pinned, EVENT_DIE), 0);
    assert_false(shadow_of(pinned, 0).solid);
    assert_near(bounds_of(shadow_of(pinned, 0)).bottom, 0.5, 1e-6);
    play(pinned, "60 front");
    assert_true(shadow_of(pinned, 0).solid);
}

TEST(a_shadow_passes_through_a_crate) {
    Trial *trial = trial_of(
        "[things]\n1 = limelight\n"
        "2 = cutout; outline = 0,0 2,0 2,1 0,1; path = 0,0 0,-2; pause = 30\n"
        "[all]\n#{80}\n[front]\n.{34}2\n.\n.{30}1\n.\n[back]\n.{39}B\n.\n[middle]\n.{8}@\n.\n");
    play(trial, "240");
    run_to(trial, 39);
    play(trial, "120");
    assert_int_equal(count_events(trial, EVENT_SMASH), 0);
    assert_near(bounds_of(shadow_of(trial, 0)).bottom, 0.5, 1e-6);
    assert_near(x_of(trial, "crate", 0), 39.5, 1e-9);
}

TEST(a_shadow_that_presses_him_on_to_a_pile_of_crates_does_not_smash_them) {
    Trial *trial = trial_of("[things]\n1 = limelight\n"
                            "2 = cutout; outline = 0,0 2,0 2,1 0,1; path = 0,0 0,-3; pause = 30\n"
                            "[all]\n#{80}\n[front]\n.{14}2\n.\n.\n.{10}1\n.\n"
                            "[back]\n.{19}@\n.{19}B\n.{19}B\n.\n");
    play(trial, "240");
    assert_int_equal(count_events(trial, EVENT_SMASH) + count_events(trial, EVENT_DIE), 0);
    assert_near(trial->hero->at.y, 3, 0.05);
}

#define FIGURE(object)                                                                             \
    MAP(TILES("") ROW(FLOOR, START EXIT)                                                           \
            GROUP("name='front'", FLOOR, "<object id='3' type='limelight' x='8' y='48'/>" object))

TEST(a_figure_takes_the_shape_of_any_object_either_way_round) {
    static const char *const MAPS[] = {
        FIGURE("<object id='4' type='cutout' x='32' y='16' width='32' height='16'/>"),
        FIGURE("<object id='4' type='cutout' x='32' y='16'><polygon points='0,0 32,0 32,16 "
               "0,16'/></object>"),
        FIGURE("<object id='4' type='cutout' x='32' y='16'><polyline points='0,0 0,16 0,16.2 32,16 "
               "32,0 0,0'/></object>"),
        FIGURE("<object id='4' type='cutout' x='64' y='16' width='16' height='32' rotation='90'/>"),
    };
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        const Stage *stage = built(MAPS[i]);
        Polygon shadow = stage->things[stage->thing_count - 1].polygon;
        assert_int_equal(shadow.count, 4);
        assert_near(polygon_area(shadow), 8, 1e-6);
    }
    const Stage *round = built(FIGURE(
        "<object id='4' type='cutout' x='32' y='0' width='32' height='32'><ellipse/></object>"));
    assert_near(polygon_area(round->things[round->thing_count - 1].polygon), 4 * M_PI, 0.2);
}

TEST(check_names_a_figure_that_cannot_be_cut_and_a_lamp_with_nothing_to_light) {
    static const char *const CASES[][2] = {
        {FIGURE("<object id='4' type='cutout' x='32' y='16'><polygon points='0,0 32,16 32,0 "
                "0,24'/></object>"),
         "crosses or touches itself"},
        {FIGURE(
             "<object id='4' type='cutout' x='32' y='16'><polygon points='0,0 32,16'/></object>"),
         "has no area"},
        {FIGURE(""), "so it throws no shadow"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_non_null(strstr(findings(CASES[i][0]), CASES[i][1]));
    }
}

TEST(check_finds_the_pool_that_a_shade_lives_in_anywhere_in_the_level) {
    for (int lit = 0; lit <= 1; lit++) {
        char sketch[600], far[101] = {0}, ground[121] = {0};
        memset(far, '.', sizeof far - 1);
        memset(ground, '#', sizeof ground - 1);
        snprintf(sketch, sizeof sketch,
                 SKETCH "[things]\n1 = limelight\n2 = cutout\n3 = shade\n[all]\n%s\n"
                        "[front]\n%s1..2\n.\n[middle]\n.@.E\n.\n[back]\n%s.....3\n.\n",
                 ground, far, lit ? far : "");
        assert_int_equal(strstr(findings(sketch), "in no limelight's pool") == NULL, lit);
    }
}

RUN_TESTS(CASE(check_finds_the_pool_that_a_shade_lives_in_anywhere_in_the_level),
          CASE(a_lantern_stays_where_he_left_it_while_he_is_far_off_on_its_shadows),
          CASE(a_linked_lamp_with_no_path_shines_goes_out_or_grows),
          CASE(a_shadow_that_presses_him_on_to_a_pile_of_crates_does_not_smash_them),
          CASE(a_shadow_passes_through_a_crate),
          CASE(a_shadow_is_its_caster_enlarged_from_the_flame_and_is_solid_only_at_the_back),
          CASE(he_stands_exactly_on_the_outline_even_in_a_hollow),
          CASE(every_solid_thing_in_front_throws_one_and_nothing_else_does),
          CASE(the_shadow_of_a_seesaw_tips_with_it),
          CASE(he_rides_the_shadow_of_a_walking_figure_at_twice_its_speed_and_does_not_drift),
          CASE(he_wheels_a_figure_as_far_as_its_range_and_walks_through_it_to_wheel_it_back),
          CASE(he_carries_a_lantern_until_he_hops_and_it_floats_down_where_he_left_it),
          CASE(a_lamp_on_a_pendulum_swings_its_shadows_the_other_way),
          CASE(a_light_that_goes_out_warns_for_three_quarters_of_a_second_before_he_falls),
          CASE(a_shadow_that_falls_on_him_turns_solid_only_once_he_is_out_of_it),
          CASE(a_shadow_that_grows_lifts_and_pushes_him_gently),
          CASE(a_shadow_that_would_crush_him_waits_and_then_lets_him_through),
          CASE(a_figure_takes_the_shape_of_any_object_either_way_round),
          CASE(check_names_a_figure_that_cannot_be_cut_and_a_lamp_with_nothing_to_light))
