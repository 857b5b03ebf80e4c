// Tiles that move, with the hero and the things on them.
#include "stage_fixture.h"
#include "thing_trial.h"

#include "rowhopper/base/memory.h"

#include <stdio.h>

// A wagon 30 tiles long and 9 high, whose floor is from y = 2 to 3. `inside` is its eight lines
// above that, of which the first holds the 1.
static Trial *wagon_in(Row row, const char *motion, const char *things, const char *inside) {
    char defined[400], lines[600];
    snprintf(defined, sizeof defined, "1 = moving_terrain; size = 30,9; %s\n%s", motion, things);
    snprintf(lines, sizeof lines, "%s\n#{30}\n.{200}", inside);
    return trial_in(row, defined, lines);
}

#define HEADROOM "1\n.\n.\n.\n.\n.\n.\n"
#define TO_AND_FRO "path = 0,0 20,3; speed = 7"
#define STEADY "path = 0,0 160,0; speed = 9"

static Vec offset_of(const Trial *trial) {
    Look look = look_at(trial, "moving_terrain", 0);
    Box home = thing_box(&trial->stage.things[look.thing]);
    return vec(look.box.left - home.left, look.box.bottom - home.bottom);
}

// Where he is, as if the terrain were at home.
static Vec place_aboard(const Trial *trial) {
    return vec_sub(trial->hero->at, offset_of(trial));
}

static void assert_same_place(Vec a, Vec b, double slack) {
    assert_near(a.x, b.x, slack);
    assert_near(a.y, b.y, slack);
}

TEST(its_tiles_leave_the_level_and_count_in_its_hash) {
    EACH_ROW(row) {
        Trial *flat = wagon_in(row, TO_AND_FRO, "", HEADROOM ".@");
        Trial *stepped = wagon_in(row, TO_AND_FRO, "", HEADROOM ".@..#");
        assert_int_equal(terrain_cell(&flat->stage.terrain, row, 5, 2)->kind, CELL_EMPTY);
        assert_int_equal(terrain_cell(&flat->stage.terrain, row, 5, 0)->kind, CELL_SOLID);
        assert_true(flat->stage.hash != stepped->stage.hash);
    }
}

TEST(he_stands_on_its_floors_slopes_and_one_ways_for_minutes_and_does_not_drift) {
    static const char *const GROUNDS[] = {"1\n.\n.\n.\n.\n.\n.\n...@",
                                          "1\n.\n.\n.\n.\n.\n...@\n.../#",
                                          "1\n.\n.\n.\n.\n...@\n..===\n."};
    static const char *const MOTIONS[] = {TO_AND_FRO, "path = ellipse 5,1; speed = 11",
                                          "path = 0,0 3,9; speed = 14; ease = yes"};
    EACH_ROW(row) {
        for (int i = 0; i < COUNT_OF(GROUNDS); i++) {
            Trial *trial = wagon_in(row, MOTIONS[(i + row) % 3], "", GROUNDS[i]);
            play(trial, "60");
            Vec place = place_aboard(trial);
            int landings = count_events(trial, EVENT_LAND),
                idle = ticks_in_state(trial, STATE_IDLE);
            play(trial, "%d", 120 * TICKS_PER_SECOND);
            assert_same_place(place_aboard(trial), place, 1e-6);
            assert_int_equal(count_events(trial, EVENT_LAND), landings);
            assert_int_equal(ticks_in_state(trial, STATE_IDLE), idle + 120 * TICKS_PER_SECOND);
        }
    }
}

TEST(on_a_steady_train_every_move_ends_where_it_does_on_a_still_one) {
    static const char *const SCRIPTS[] = {
        "60 jump; 60",
        "10 jump; 40 jump left; 70",
        "20 right; 70 jump right; 60",
        "20 jump; 20 left dash; 90",
        "20 left; 40 left slide; 60",
        "70 right; 30 right jump; 10 right; 40 jump; 90", // a wall jump
        "110 right; 40 right grab; 130 grab up; 60",      // a climb over the wall
        "147 left; 30 jump; 60",                          // up the slope
    };
    const char *inside =
        "1\n.\n.{24}###\n.{24}###\n.{24}###\n.{24}###\n#\\.{22}###\n##\\.{13}@.{7}###";
    EACH_ROW(row) {
        for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
            Trial *still = wagon_in(row, "speed = 0", "", inside),
                  *train = wagon_in(row, STEADY, "", inside);
            play(still, "20; %s", SCRIPTS[i]);
            play(train, "20; %s", SCRIPTS[i]);
            assert_true(offset_of(train).x > 9);
            assert_same_place(place_aboard(train), place_aboard(still), 0.01);
            assert_near(highest_y(train), highest_y(still), 0.01);
            assert_int_equal(count_events(train, EVENT_WALL_JUMP), i == 5);
            assert_int_equal(count_events(train, EVENT_MANTLE), i == 6);
        }
    }
}

TEST(he_keeps_its_speed_when_he_jumps_or_hops_off_until_he_lands) {
    EACH_ROW(row) {
        const char *hop = row == ROW_FRONT ? "back" : "front";
        for (int jumps = 0; jumps <= 1; jumps++) {
            Trial *trial = wagon_in(row, STEADY, "", HEADROOM ".@");
            play(trial, "20; 10 %s; 18 %s", jumps ? "jump" : "", hop);
            assert_true(trial->hero->row != row && !trial->hero->grounded);
            assert_near(hero_velocity(trial->hero).x, 9, 1e-6);
            play_until(trial, "", EVENT_LAND);
            assert_near(hero_velocity(trial->hero).x, 9, 1e-6);
            play(trial, "30");
            assert_true(hero_velocity(trial->hero).x == 0);
        }
    }
}

TEST(a_fixed_wall_takes_that_speed_away) {
    EACH_ROW(row) {
        Trial *trial = trial_in(row, "1 = moving_terrain; size = 3,2; " STEADY,
                                ".{7}#\n.{7}#\n.{7}#\n.{7}#\n.{7}#\n1@\n###\n.");
        play(trial, "20; 50 jump");
        assert_near(trial->hero->at.x, 7 - trial->tuning.hero.width / 2, 0.01);
        assert_true(hero_velocity(trial->hero).x == 0);
    }
}

TEST(he_clings_to_its_wall_and_slips_down_it_as_it_goes) {
    EACH_ROW(row) {
        Trial *trial = wagon_in(row, "path = 0,0 4,2; speed = 6", "",
                                "1..#\n...#\n...#\n...#\n...#\n...#\n...#\n..@#");
        play(trial, "10; 10 right grab; 80 grab up; 5 grab");
        Vec hold = place_aboard(trial);
        assert_between(hold.y, 7, 8);
        play(trial, "180 grab");
        assert_int_equal(trial->hero->state, STATE_CLIMB);
        assert_same_place(place_aboard(trial), hold, 1e-6);
        for (int tick = 0; !trial->hero->grounded; tick++) {
            play(trial, "1 grab");
            assert_near(place_aboard(trial).x, hold.x, 0.15);
            assert_true(tick < 300 &&
                        trial->hero->velocity.y > -trial->tuning.climb.slip_speed - 2);
        }
    }
}

TEST(he_wall_runs_along_it_from_the_next_row_and_goes_with_it) {
    EACH_ROW(row) {
        char sketch[400];
        snprintf(
            sketch, sizeof sketch,
            "[things]\n1 = moving_terrain; size = 40,8; path = 0,0 60,0; speed = 5\n[all]\n#{120}\n"
            "[%s]\n..@\n.\n[%s]\n1\n#{40}\n#{40}\n#{40}\n#{40}\n#{40}\n#{40}\n#{40}\n.\n",
            ROW_NAMES[row == ROW_MIDDLE ? ROW_FRONT : ROW_MIDDLE], ROW_NAMES[row]);
        Trial *trial = trial_of(sketch);
        play(trial, "30 right; 20 right jump; 30 right grab");
        Vec from = place_aboard(trial);
        play(trial, "120 right grab");
        assert_int_equal(trial->hero->state, STATE_WALL_RUN);
        assert_same_place(place_aboard(trial), vec(from.x + 12, from.y), 1e-6);
        play_until(trial, "right grab", EVENT_LAND);
        assert_true(place_aboard(trial).x > 40);
        assert_int_equal(count_events(trial, EVENT_WALL_RUN), 1);
    }
}

TEST(its_spikes_hurt_where_they_are_and_not_where_they_were) {
    EACH_ROW(row) {
        Trial *trial =
            trial_in(row, "1 = moving_terrain; size = 4,1; path = 0,0 30,0; speed = 10; pause = 60",
                     ".@.{6}1.^^");
        play(trial, "400");
        run_to(trial, 30);
        assert_int_equal(trial->world.deaths, 0);
        play_until(trial, "right", EVENT_DIE);
        assert_near(trial->hero->at.x, 40, 0.5);
    }
}

TEST(it_crushes_him_against_fixed_ground) {
    EACH_ROW(row) {
        Trial *trial =
            trial_in(row, "1 = moving_terrain; size = 5,1; path = 0,0 0,-4", "1####\n.\n.\n.\n..@");
        play_until(trial, "", EVENT_DIE);
        assert_between(offset_of(trial).y, -3.2, -2);
    }
}

TEST(things_of_every_kind_go_along_with_it) {
    static const char *const KINDS[] = {
        "coin",   "gem",   "spring",   "checkpoint", "sign",   "exit",  "saw",   "beam",
        "hurdle", "door",  "platform", "crumbler",   "belt",   "block", "plate", "switch",
        "lamp",   "crate", "barrel",   "spitter",    "target", "key",   "wind"};
    EACH_ROW(row) {
        for (int i = 0; i < COUNT_OF(KINDS); i++) {
            char things[40];
            snprintf(things, sizeof things, "2 = %s", KINDS[i]);
            Trial *trial = wagon_in(row, TO_AND_FRO, things, HEADROOM ".@.{22}2");
            play(trial, "60");
            Vec from = vec_sub(box_centre(look_at(trial, KINDS[i], 0).box), offset_of(trial));
            play(trial, "500");
            assert_same_place(
                vec_sub(box_centre(look_at(trial, KINDS[i], 0).box), offset_of(trial)), from, 1e-3);
        }
    }
}

TEST(what_is_on_it_works_as_on_fixed_ground) {
    static const struct {
        const char *line, *script;
        EventKind event;
    } CASES[] = {
        {".@.{5}o", "90 right", EVENT_COIN},
        {".@.{5}J", "60 right; 150", EVENT_LAUNCH},
        {".@.{5}x", "40 right; 30 right dash; 30", EVENT_BREAK},
        {".@.k.L", "120 right", EVENT_UNLOCK},
        {".@.S.{6}D", "150 right", EVENT_TOGGLE},
        {".@.{5}:::", "90 right", EVENT_SECRET},
        {".@.I{16}", "60 right; 90", EVENT_SKID},
        {".@.Z{12}", "25 right jump; 120", EVENT_LAND},
        {".@.{5}B", "120 right; 30; 30 jump; 90", EVENT_LAND},
    };
    EACH_ROW(row) {
        for (int i = 0; i < COUNT_OF(CASES); i++) {
            char inside[80];
            snprintf(inside, sizeof inside, HEADROOM "%s", CASES[i].line);
            Trial *still = wagon_in(row, "speed = 0", "", inside),
                  *train = wagon_in(row, STEADY, "", inside);
            play(still, "120; %s", CASES[i].script);
            play(train, "120; %s", CASES[i].script);
            assert_true(count_events(train, CASES[i].event) > 0);
            assert_same_place(place_aboard(train), place_aboard(still), 0.05);
        }
    }
}

TEST(a_walker_keeps_to_its_wagon_and_turns_at_its_spikes) {
    EACH_ROW(row) {
        Trial *trial = wagon_in(row, TO_AND_FRO, "", HEADROOM ".@.{18}^...w");
        double least = INFINITY, most = 0;
        for (int i = 0; i < 200; i++) {
            play(trial, "10");
            double x = x_of(trial, "walker", 0) - offset_of(trial).x;
            least = lesser(least, x);
            most = greater(most, x);
        }
        assert_between(least, 21, 22.5);
        assert_between(most, 28.5, 30);
    }
}

TEST(a_hopper_stays_aboard_as_it_changes_row) {
    static const char *const PATHS[] = {"0,0 0,40", "0,0 40,0", "0,0 30,30"};
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        char sketch[300];
        snprintf(sketch, sizeof sketch,
                 "[things]\n1 = moving_terrain; size = 30,9; path = %s; speed = "
                 "6\n[all]\n.\n.\n" HEADROOM
                 ".\n#{30}\n.{200}\n[middle]\n.@\n.\n.\n[back]\n.{8}h\n.\n.\n",
                 PATHS[i]);
        Trial *trial = trial_of(sketch);
        play(trial, "300");
        Look look = look_at(trial, "hopper", 0);
        assert_near(look.depth, ROW_MIDDLE, 1e-9);
        assert_near(look.box.bottom, trial->hero->at.y, 0.15);
        assert_near(box_centre(look.box).x - offset_of(trial).x, 8.5, 0.5);
    }
}

TEST(he_comes_back_at_its_checkpoint_wherever_that_has_got_to) {
    EACH_ROW(row) {
        Trial *trial = wagon_in(row, TO_AND_FRO, "", HEADROOM ".@.{5}C");
        play(trial, "90 right; 100");
        die_and_respawn(trial);
        play(trial, "30");
        assert_true(offset_of(trial).x > 10);
        assert_same_place(place_aboard(trial), vec(7.5, 3), 0.1);
    }
}

TEST(a_signal_or_a_timeline_moves_it) {
    EACH_ROW(row) {
        Trial *trial = wagon_in(row, "path = 0,0 0,6", "_ = plate; link = 1", HEADROOM ".@._");
        play(trial, "120");
        assert_true(offset_of(trial).y == 0);
        play(trial, "22 right; 300");
        assert_near(trial->hero->at.y, 9, 1e-6);
        play(trial, "40 right; 300");
        assert_near(trial->hero->at.y, 3, 1e-6);
        assert_int_equal(count_events(trial, EVENT_RUMBLE), 2);
        assert_int_equal(count_events(trial, EVENT_CLUNK), 2);

        trial = wagon_in(row, "", "2 = timeline; steps = 1 move 1 8,2 in 1", HEADROOM ".@.{5}D.2");
        play(trial, "300");
        assert_same_place(trial->hero->at, vec(9.5, 5), 1e-6);
        assert_near(x_of(trial, "door", 0), 15.5, 1e-6);
    }
}

TEST(its_things_appear_and_vanish_with_it) {
    EACH_ROW(row) {
        Trial *trial = trial_in(
            row,
            "1 = moving_terrain; size = 8,3; path = 0,0 9,0; shown = while_on\n_ = plate; link = 1",
            ".{10}1\n.{10}.o.B.~~\n.{10}########\n.\n.\n.@._");
        for (int round = 0; round < 4; round++) {
            bool is_shown = round % 2;
            play(trial, "100");
            assert_int_equal(look_at(trial, "moving_terrain", 0).solid, is_shown);
            assert_int_equal(look_at(trial, "coin", 0).visible, is_shown);
            assert_int_equal(look_at(trial, "crate", 0).visible, is_shown);
            assert_int_equal(look_at(trial, "crumbler", 0).solid, is_shown);
            assert_near(x_of(trial, "crumbler", 0) - offset_of(trial).x, 16, 1e-6);
            play(trial, "22 %s", is_shown ? "left" : "right");
        }
    }
}

// ---- In Tiled ----

#define MOVING(properties)                                                                         \
    "<object id='3' type='moving_terrain' x='0' y='0' width='96' height='64'><properties>"         \
    "<property name='path' type='object' value='4'/>" properties "</properties></object>"          \
    "<object id='4' x='0' y='0'><polyline points='0,0 0,-8'/></object>"
#define LAYER(name) "<property name='layer' value='" name "'/>"
#define TWO_LAYERS(objects)                                                                        \
    MAP(TILES("") "<group name='middle'>" CELLS(                                                   \
        FLOOR) "<layer name='Lift'><data encoding='csv'>" NO_CELLS NO_CELLS                        \
               "0,0,1,1,0,0, 0,0,1,0,0,0</data></layer><objectgroup>" START EXIT objects           \
               "</objectgroup></group>")

TEST(it_can_take_one_layer_and_leave_the_others_with_what_stands_on_them) {
    const char *map =
        TWO_LAYERS(MOVING(LAYER("lift")) "<object id='5' type='spring' x='48' y='32'/>");
    assert_string_equal(findings(map), "");
    const Stage *stage = built(map);
    const Terrain *tiles = stage->things[stage->moving_terrains[0]].tiles;
    assert_int_equal(terrain_cell(&stage->terrain, ROW_MIDDLE, 2, 0)->kind, CELL_SOLID);
    assert_int_equal(terrain_cell(&stage->terrain, ROW_MIDDLE, 2, 1)->kind, CELL_EMPTY);
    assert_int_equal(terrain_cell(tiles, ROW_MIDDLE, 3, 1)->kind, CELL_SOLID);
    assert_int_equal(terrain_cell(tiles, ROW_MIDDLE, 2, 1)->kind, CELL_EMPTY);
    for (const Thing *thing = stage->things; thing < stage->things + stage->thing_count; thing++) {
        assert_int_equal(thing->is_attached, thing->kind == thing_kind_named("spring"));
    }
}

#define LEVEL(things, lines)                                                                       \
    SKETCH "[things]\n" things "\n[middle]\n" lines "\n.\n.@.......E\n##########\n"
#define WAGON "1 = moving_terrain; size = 6,3; path = 0,0 2,0"

TEST(check_says_what_is_amiss) {
    static const struct {
        const char *level, *advice;
    } CASES[] = {
        {LEVEL("1 = moving_terrain; size = 6,3", "1\n.\n######"), "never moves"},
        {LEVEL(WAGON, "1\n.\n."), "has no tiles of its own"},
        {LEVEL(WAGON "\n2 = seesaw", "1\n.2222\n######"), "does not take it along"},
        {LEVEL(WAGON, "1.##\n..C#\n######"), "no room to stand at the checkpoint"},
        {TWO_LAYERS(MOVING(LAYER("lfit"))), "on a layer named \"lfit\""},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_contains(findings(CASES[i].level), CASES[i].advice);
    }
    assert_string_equal(findings(LEVEL(WAGON, "1\n.C.I:o\n######")), "");
}

TEST(the_coins_of_a_long_train_are_not_a_heap) {
    Bytes sketch = {0};
    bytes_printf(&sketch, SKETCH
                 "[things]\n1 = moving_terrain; size = 99,3; path = 0,0 99,0\n[middle]\n1\n");
    for (int cell = 0; cell < 2 * 100; cell++) {
        bytes_printf(&sketch, "%c", cell % 100 == 99 ? '\n' : cell < 100 ? 'o' : '#');
    }
    bytes_printf(&sketch, ".\n.@.E\n####\n");
    assert_string_equal(findings(sketch.data), "");
    free(sketch.data);
}

TEST(too_intricate_an_outline_is_refused) {
    Bytes sketch = {0};
    bytes_printf(&sketch, SKETCH "[things]\n1 = moving_terrain; size = 60,40\n[middle]\n1\n");
    for (int cell = 0; cell < 30 * 19; cell++) {
        bytes_printf(&sketch, cell % 30 == 29 ? "#.\n.\n" : "#.");
    }
    bytes_printf(&sketch, ".\n.@.E\n####\n");
    assert_contains(findings(sketch.data), "over the limit of 2000 edges; split it in two");
    free(sketch.data);
}

RUN_TESTS(CASE(its_tiles_leave_the_level_and_count_in_its_hash),
          CASE(he_stands_on_its_floors_slopes_and_one_ways_for_minutes_and_does_not_drift),
          CASE(on_a_steady_train_every_move_ends_where_it_does_on_a_still_one),
          CASE(he_keeps_its_speed_when_he_jumps_or_hops_off_until_he_lands),
          CASE(a_fixed_wall_takes_that_speed_away),
          CASE(he_clings_to_its_wall_and_slips_down_it_as_it_goes),
          CASE(he_wall_runs_along_it_from_the_next_row_and_goes_with_it),
          CASE(its_spikes_hurt_where_they_are_and_not_where_they_were),
          CASE(it_crushes_him_against_fixed_ground), CASE(things_of_every_kind_go_along_with_it),
          CASE(what_is_on_it_works_as_on_fixed_ground),
          CASE(a_walker_keeps_to_its_wagon_and_turns_at_its_spikes),
          CASE(a_hopper_stays_aboard_as_it_changes_row),
          CASE(he_comes_back_at_its_checkpoint_wherever_that_has_got_to),
          CASE(a_signal_or_a_timeline_moves_it), CASE(its_things_appear_and_vanish_with_it),
          CASE(it_can_take_one_layer_and_leave_the_others_with_what_stands_on_them),
          CASE(check_says_what_is_amiss), CASE(the_coins_of_a_long_train_are_not_a_heap),
          CASE(too_intricate_an_outline_is_refused))
