#include "studio.h"

#include "rowhopper/base/text.h"

#include <stdio.h>

enum { FIELD_WIDTH = 240, FIELD_HEIGHT = 70, CLIFF_WIDTH = 100, LOW_GROUND = 3, HIGH_GROUND = 45 };

// A plateau that ends in a cliff, with low ground beyond.
static Studio *field(int start_column) {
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
    Studio *studio = studio_open(sketch.data);
    free(sketch.data);
    studio_play(studio, "120");
    return studio;
}

// Where the level's corner is on the canvas: it moves opposite to the camera.
static Point corner(Studio *studio) {
    studio_draw(studio);
    return view_project(studio->view, vec(0, 0), ROW_FRONT);
}

static int tile_pixels(Studio *studio) {
    Point from = corner(studio);
    return view_project(studio->view, vec(100, 0), ROW_FRONT).x - from.x;
}

TEST(neither_a_hop_nor_a_full_jump_moves_it) {
    Studio *studio = field(50);
    Point still = corner(studio);
    const char *const moves[] = {"back", "front", "jump", "front"};
    for (int i = 0; i < 4 * 24; i++) {
        char script[32];
        snprintf(script, sizeof script, "5 %s", i % 24 < 16 ? moves[i / 24] : "");
        studio_play(studio, script);
        Point now = corner(studio);
        assert_int_equal(now.x, still.x);
        assert_int_equal(now.y, still.y);
    }
    assert_int_equal(studio->world.heroes[0].row, ROW_FRONT);
    studio_close(studio);
}

TEST(it_looks_the_way_that_he_runs) {
    Studio *studio = field(40);
    studio_play(studio, "300 right");
    studio_draw(studio);
    assert_in_range(studio_feet(studio).x, 200, 280);
    studio_play(studio, "300 left");
    studio_draw(studio);
    assert_in_range(studio_feet(studio).x, 360, 440);
    studio_close(studio);
}

TEST(its_steps_are_even_at_any_frame_rate) {
    static const double RATES[] = {30, 59.94, 75, 144, 240};
    for (int i = 0; i < 5; i++) {
        Studio *studio = field(30);
        studio_play(studio, "300 right");
        Scene scene = studio_scene(studio);
        int last = corner(studio).x;
        double step = 12 * 16 / RATES[i], ticks = 0;
        for (int frame = 0; frame < 30; frame++) {
            ticks += 120 / RATES[i];
            while (ticks > 0) {
                studio_play(studio, "1 right");
                ticks--;
            }
            view_draw(studio->view, &studio->canvas, &scene, 1 + ticks);
            int now = view_project(studio->view, vec(0, 0), ROW_FRONT).x;
            assert_between(last - now, floor(step), ceil(step));
            last = now;
        }
        studio_close(studio);
    }
}

TEST(it_stays_in_the_level) {
    Studio *studio = field(FIELD_WIDTH - 12);
    studio_play(studio, "360 right");
    Point at = corner(studio);
    // The corner is halfway into the front row: 4 pixels left of its face and 8 above.
    assert_int_equal(at.x + 4 + FIELD_WIDTH * 16, CANVAS_WIDTH);
    assert_int_equal(at.y + 8, CANVAS_HEIGHT);
    studio_close(studio);
}

TEST(in_a_long_fall_it_shows_what_is_below_him) {
    Studio *studio = field(CLIFF_WIDTH - 3);
    studio_play(studio, "60 right");
    while (studio->world.heroes[0].at.y > 16) {
        studio_play(studio, "6");
        studio_draw(studio);
        assert_in_range(studio_feet(studio).y, 72, CANVAS_HEIGHT - 5 * 16);
    }
    studio_close(studio);
}

TEST(it_widens_only_at_a_sustained_high_speed) {
    Studio *studio = field(CLIFF_WIDTH + 2);
    for (int i = 0; i < 4; i++) {
        studio_play(studio, "60 right; 30 right dash");
        assert_int_equal(tile_pixels(studio), 1600);
    }
    studio->tuning.run.limit = 20;
    studio_play(studio, "420 right");
    assert_in_range(tile_pixels(studio), 1490, 1560);
    ViewOptions options = view_options_default();
    options.widening = false;
    view_set_options(studio->view, options);
    studio_play(studio, "150 right");
    assert_int_equal(tile_pixels(studio), 1600);
    studio_close(studio);
}

static int shaken_frames(bool shake) {
    Studio *studio = field(50);
    view_set_options(studio->view, (ViewOptions){.shake = shake});
    Point still = corner(studio);
    Scene scene = studio_scene(studio);
    view_tick(studio->view, &scene, &(Events){1, {{EVENT_MAGNET}}});
    int frames = 0;
    for (int i = 0; i < 40; i++) {
        frames += corner(studio).y != still.y;
        studio_play(studio, "1");
    }
    studio_close(studio);
    return frames;
}

TEST(shake_is_brief_and_can_be_turned_off) {
    assert_in_range(shaken_frames(true), 12, 24);
    assert_int_equal(shaken_frames(false), 0);
}

RUN_TESTS(CASE(neither_a_hop_nor_a_full_jump_moves_it), CASE(it_looks_the_way_that_he_runs),
          CASE(its_steps_are_even_at_any_frame_rate), CASE(it_stays_in_the_level),
          CASE(in_a_long_fall_it_shows_what_is_below_him),
          CASE(it_widens_only_at_a_sustained_high_speed),
          CASE(shake_is_brief_and_can_be_turned_off))
