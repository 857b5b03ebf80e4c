#include "view_fixture.h"

#include "rowhopper/sim/look.h"

#include "rowhopper/base/text.h"

#include <stdio.h>

enum { FIELD_WIDTH = 240, FIELD_HEIGHT = 70, CLIFF_WIDTH = 100, LOW_GROUND = 3, HIGH_GROUND = 45 };

// A plateau that ends in a cliff, with low ground beyond.
static ViewFixture *field(int start_column) {
    Bytes sketch = {0};
    bytes_printf(&sketch, SKETCH "[all]\n");
    for (int y = FIELD_HEIGHT - 1; y >= 0; y--) {
        for (int x = 0; x < FIELD_WIDTH; x++) {
            int ground = x < CLIFF_WIDTH ? HIGH_GROUND : LOW_GROUND;
            bytes_append(&sketch,
                         y < ground                         ? "#"
                         : y == ground && x == start_column ? "@"
                                                            : ".",
                         1);
        }
        bytes_append(&sketch, "\n", 1);
    }
    ViewFixture *fixture = fixture_open(sketch.data);
    free(sketch.data);
    fixture_play(fixture, "120");
    return fixture;
}

// Where the level's corner is on the canvas: it moves opposite to the camera.
static Point corner(ViewFixture *fixture) {
    fixture_draw(fixture);
    return view_project(fixture->view, vec(0, 0), ROW_FRONT);
}

static int tile_pixels(ViewFixture *fixture) {
    Point from = corner(fixture);
    return view_project(fixture->view, vec(100, 0), ROW_FRONT).x - from.x;
}

TEST(neither_a_hop_nor_a_full_jump_moves_it) {
    ViewFixture *fixture = field(50);
    Point still = corner(fixture);
    const char *const moves[] = {"back", "front", "jump", "front"};
    for (int i = 0; i < 4 * 24; i++) {
        char script[32];
        snprintf(script, sizeof script, "5 %s", i % 24 < 16 ? moves[i / 24] : "");
        fixture_play(fixture, script);
        Point now = corner(fixture);
        assert_int_equal(now.x, still.x);
        assert_int_equal(now.y, still.y);
    }
    assert_int_equal(fixture->world.heroes[0].row, ROW_FRONT);
    fixture_close(fixture);
}

TEST(it_looks_the_way_that_he_runs) {
    ViewFixture *fixture = field(40);
    fixture_play(fixture, "300 right");
    fixture_draw(fixture);
    assert_in_range(fixture_feet(fixture).x, 200, 280);
    fixture_play(fixture, "300 left");
    fixture_draw(fixture);
    assert_in_range(fixture_feet(fixture).x, 360, 440);
    fixture_close(fixture);
}

TEST(its_steps_are_even_at_any_frame_rate) {
    static const double RATES[] = {30, 59.94, 75, 144, 240};
    for (int i = 0; i < 5; i++) {
        ViewFixture *fixture = field(30);
        fixture_play(fixture, "300 right");
        Scene scene = fixture_scene(fixture);
        int last = corner(fixture).x;
        double step = 12 * 16 / RATES[i], ticks = 0;
        for (int frame = 0; frame < 30; frame++) {
            ticks += 120 / RATES[i];
            while (ticks > 0) {
                fixture_play(fixture, "1 right");
                ticks--;
            }
            view_draw(fixture->view, &fixture->canvas, &scene, 1 + ticks);
            int now = view_project(fixture->view, vec(0, 0), ROW_FRONT).x;
            assert_between(last - now, floor(step), ceil(step));
            last = now;
        }
        fixture_close(fixture);
    }
}

TEST(it_stays_in_the_level) {
    ViewFixture *fixture = field(FIELD_WIDTH - 12);
    fixture_play(fixture, "360 right");
    Point at = corner(fixture);
    // The corner is halfway into the front row: 4 pixels left of its face and 8 above.
    assert_int_equal(at.x + 4 + FIELD_WIDTH * 16, CANVAS_WIDTH);
    assert_int_equal(at.y + 8, CANVAS_HEIGHT);
    fixture_close(fixture);
}

TEST(in_a_long_fall_it_shows_what_is_below_him) {
    ViewFixture *fixture = field(CLIFF_WIDTH - 3);
    fixture_play(fixture, "60 right");
    while (fixture->world.heroes[0].at.y > 16) {
        fixture_play(fixture, "6");
        fixture_draw(fixture);
        assert_in_range(fixture_feet(fixture).y, 72, CANVAS_HEIGHT - 5 * 16);
    }
    fixture_close(fixture);
}

TEST(it_widens_only_at_a_sustained_high_speed) {
    ViewFixture *fixture = field(CLIFF_WIDTH + 2);
    for (int i = 0; i < 4; i++) {
        fixture_play(fixture, "60 right; 30 right dash");
        assert_int_equal(tile_pixels(fixture), 1600);
    }
    fixture->tuning.run.limit = 20;
    fixture_play(fixture, "420 right");
    assert_in_range(tile_pixels(fixture), 1490, 1560);
    ViewOptions options = view_options_default();
    options.widening = false;
    view_set_options(fixture->view, options);
    fixture_play(fixture, "150 right");
    assert_int_equal(tile_pixels(fixture), 1600);
    fixture_close(fixture);
}

static int shaken_frames(bool shake) {
    ViewFixture *fixture = field(50);
    view_set_options(fixture->view, (ViewOptions){.shake = shake});
    Point still = corner(fixture);
    Scene scene = fixture_scene(fixture);
    view_tick(fixture->view, &scene, &(Events){1, {{EVENT_MAGNET}}});
    int frames = 0;
    for (int i = 0; i < 40; i++) {
        frames += corner(fixture).y != still.y;
        fixture_play(fixture, "1");
    }
    fixture_close(fixture);
    return frames;
}

TEST(shake_is_brief_and_can_be_turned_off) {
    assert_in_range(shaken_frames(true), 12, 24);
    assert_int_equal(shaken_frames(false), 0);
}

TEST(a_zone_holds_it_and_pulls_it_back_and_it_leaves_one_without_a_jolt) {
    ViewFixture *fixture =
        fixture_open(SKETCH "[things]\nZ = camera; size = 30,8; shot = lock_x; zoom = 1.25\n" FLAT
                            "[middle]\n........................@..........Z\n" BELOW);
    int zone_index = strcmp(fixture->stage.things[0].kind->name, "camera") != 0;
    Box zone = thing_look(&fixture->stage, &fixture->world, zone_index).box;
    assert_near(zone.right - zone.left, 30, 0);
    fixture_play(fixture, "1");
    while (fixture->world.heroes[0].at.x < zone.right - 1) {
        assert_near(view_centre(fixture->view).x, box_centre(zone).x, 0.01);
        fixture_play(fixture, "1 right");
    }
    assert_int_equal(tile_pixels(fixture), 1280);
    for (int tick = 0; tick < 240; tick++) {
        double was = view_centre(fixture->view).x;
        fixture_play(fixture, "1 right");
        assert_near(view_centre(fixture->view).x, was, 0.9);
    }
    assert_int_equal(tile_pixels(fixture), 1600);
    fixture_close(fixture);
}

RUN_TESTS(CASE(a_zone_holds_it_and_pulls_it_back_and_it_leaves_one_without_a_jolt),
          CASE(neither_a_hop_nor_a_full_jump_moves_it), CASE(it_looks_the_way_that_he_runs),
          CASE(its_steps_are_even_at_any_frame_rate), CASE(it_stays_in_the_level),
          CASE(in_a_long_fall_it_shows_what_is_below_him),
          CASE(it_widens_only_at_a_sustained_high_speed),
          CASE(shake_is_brief_and_can_be_turned_off))
