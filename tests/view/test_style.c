// Light, row themes and zoom, from a map's properties and through the View.
#include "view_fixture.h"

#include "rowhopper/base/memory.h"
#include "support/scratch.h"

#include <stdio.h>

#define FIELD FLAT "[middle]\n.@\n" BELOW

static ViewFixture *open_with(const char *properties) {
    char sketch[1024];
    snprintf(sketch, sizeof sketch, SKETCH "[level]\n%s\n" FIELD, properties);
    ViewFixture *fixture = fixture_open(sketch);
    fixture_draw(fixture);
    return fixture;
}

static Rect floor_at(const ViewFixture *fixture, double x, Row row) {
    Point at = view_project(fixture->view, vec(x, 3), row);
    return (Rect){at.x - 8, at.y - 4, 16, 8};
}

// As a share of what it is in daylight.
static double light_on(const ViewFixture *fixture, const ViewFixture *day, double x, Row row) {
    Rect floor = floor_at(day, x, row);
    return mean_brightness(&fixture->canvas, floor) / mean_brightness(&day->canvas, floor);
}

TEST(in_the_dark_the_lantern_lights_only_what_is_near_him) {
    ViewFixture *day = open_with(""), *night = open_with("light = #404040");
    ViewFixture *unlit = open_with("light = #404040\nlantern = 0");
    assert_near(light_on(night, day, 3, ROW_MIDDLE), 1, 0.05);
    assert_near(light_on(night, day, 20, ROW_MIDDLE), 0.25, 0.02);
    assert_near(light_on(unlit, day, 4, ROW_MIDDLE), 0.25, 0.02);

    view_set_lamps(night->view, &(Lamp){{20, 3}, ROW_MIDDLE, 4, COLOUR_WHITE}, 1);
    fixture_draw(night);
    assert_near(light_on(night, day, 20, ROW_MIDDLE), 1, 0.02);
    assert_near(light_on(night, day, 26, ROW_MIDDLE), 0.25, 0.02);
    fixture_close(day);
    fixture_close(night);
    fixture_close(unlit);
}

TEST(a_danger_shows_in_utter_darkness) {
    ViewFixture *fixture = fixture_open(SKETCH "[level]\nlight = #000000\n" FLAT
                                               "[middle]\n.@..................O\n" BELOW);
    fixture_draw(fixture);
    assert_between(mean_brightness(&fixture->canvas, patch_at(fixture, vec(20.5, 3.7), ROW_MIDDLE)),
                   30, 255);
    assert_near(mean_brightness(&fixture->canvas, floor_at(fixture, 26, ROW_MIDDLE)), 0, 0);
    fixture_close(fixture);
}

TEST(an_object_that_glows_is_a_lamp_of_its_colour) {
    ViewFixture *fixture = fixture_open(
        "<map width='40' height='20' tilewidth='16' tileheight='16' backgroundcolor='#ffffff'>"
        "<properties><property name='light' type='color' value='#ff000000'/></properties>"
        "<objectgroup name='middle'><object id='1' type='start' x='8' y='300'><point/></object>"
        "<object id='2' x='400' y='160'><properties><property name='glow' value='3'/>"
        "<property name='glow_colour' type='color' "
        "value='#ffff8000'/></properties><point/></object></objectgroup></map>");
    const Canvas *canvas = fixture_draw(fixture);
    Point at = view_project(fixture->view, vec(25, 10), ROW_MIDDLE);
    assert_int_equal(colour_at(canvas, at.x, at.y), 0xff8000);
    assert_int_equal(colour_at(canvas, at.x + 3 * TILE, at.y), 0);
    fixture_close(fixture);
}

TEST(a_rows_light_falls_on_that_row_alone) {
    ViewFixture *day = open_with("");
    for (Row dim = ROW_BACK; dim <= ROW_FRONT; dim++) {
        char line[64];
        snprintf(line, sizeof line, "%s_light = #808080", ROW_NAMES[dim]);
        ViewFixture *fixture = open_with(line);
        for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
            assert_near(light_on(fixture, day, 20, row), row == dim ? 0.5 : 1, 0.03);
        }
        view_set_lighting(fixture->view,
                          (Lighting){COLOUR_WHITE, {COLOUR_WHITE, COLOUR_WHITE, COLOUR_WHITE}});
        assert_int_equal(count_different(fixture_draw(fixture), &day->canvas, day->canvas.clip), 0);
        fixture_close(fixture);
    }
    fixture_close(day);
}

// The front row has no haze, so it looks just as it does in a level of its theme.
TEST(a_row_takes_its_own_theme_and_the_others_keep_the_levels) {
    ViewFixture *ruins = open_with(""), *mine = open_with("theme = mine"),
                *mixed = open_with("front_theme = Mine");
    Rect front = floor_at(mixed, 20, ROW_FRONT), middle = floor_at(mixed, 20, ROW_MIDDLE);
    front.height += 3 * TILE;
    assert_true(count_different(&ruins->canvas, &mine->canvas, front) > 800);
    assert_int_equal(count_different(&mixed->canvas, &mine->canvas, front), 0);
    assert_int_equal(count_different(&mixed->canvas, &ruins->canvas, middle), 0);

    Error error;
    assert_true(view_set_row_theme(ruins->view, ROW_FRONT, "mine", &error));
    assert_int_equal(count_different(fixture_draw(ruins), &mixed->canvas, mixed->canvas.clip), 0);
    fixture_close(ruins);
    fixture_close(mine);
    fixture_close(mixed);
}

TEST(a_painted_level_is_restyled_by_a_rows_theme) {
    ViewFixture *fixture =
        fixture_open_file(SOURCE_DIR "/tests/release-1/campaign/1-1-the-long-way-round.tmx", NULL);
    Canvas before = copy_of(fixture_draw(fixture));
    Error error;
    assert_true(view_set_row_theme(fixture->view, ROW_FRONT, "rooftops", &error));
    Rect ground = {100, CANVAS_HEIGHT - TILE, 100, TILE};
    assert_true(count_apart(fixture_draw(fixture), ground, &before, rect_corner(ground), 8) > 1000);
    canvas_free(&before);
    fixture_close(fixture);
}

TEST(the_backdrop_fades_to_that_of_the_row_that_he_hops_to) {
    ViewFixture *ruins = open_with(""), *mixed = open_with("back_backdrop = mine");
    ViewFixture *mine = open_with("back_backdrop = mine\nmiddle_backdrop = mine");
    ViewFixture *all[] = {ruins, mixed, mine};
    Rect sky = {300, 100, 200, 60};
    assert_true(count_different(&ruins->canvas, &mine->canvas, sky) > 11000);
    assert_int_equal(count_different(&mixed->canvas, &ruins->canvas, mixed->canvas.clip), 0);
    double last_share = 0;
    for (int step = 0; step < 16; step++) {
        double reds[3];
        for (int i = 0; i < 3; i++) {
            fixture_play(all[i], step == 0 ? "1 back" : "6");
            reds[i] = mean_colour(fixture_draw(all[i]), sky) >> 16 & 0xff;
        }
        double share = (reds[1] - reds[0]) / (reds[2] - reds[0]);
        assert_between(share - last_share, -0.02, 0.15);
        last_share = share;
    }
    assert_int_equal(count_different(&mixed->canvas, &mine->canvas, mixed->canvas.clip), 0);
    for (int i = 0; i < 3; i++) {
        fixture_close(all[i]);
    }
}

static int ten_tiles(ViewFixture *fixture) {
    fixture_draw(fixture);
    return view_project(fixture->view, vec(10, 0), 1).x -
           view_project(fixture->view, vec(0, 0), 1).x;
}

TEST(the_camera_starts_at_the_maps_zoom_and_eases_to_another) {
    ViewFixture *fixture = open_with("zoom = 2");
    assert_int_equal(ten_tiles(fixture), 80);
    view_set_zoom(fixture->view, 1);
    for (int frame = 0, last = 80; frame < 50; frame++) {
        fixture_play(fixture, "6");
        int now = ten_tiles(fixture);
        assert_in_range(now, last, last + 7);
        last = now;
    }
    assert_int_equal(ten_tiles(fixture), 160);
    fixture_close(fixture);
}

TEST(a_mistake_is_named_with_its_line_and_cure) {
    static const char *const CASES[][2] = {
        {"light = dark", ":3: error: map properties: light cannot be \"dark\"; use #RRGGBB"},
        {"front_backdrp = mine", "did you mean \"front_backdrop\"?"},
        {"zoom = 3", "1 to 2"},
        {"lantern = -1", "0 to 16"},
        {"back_ligt = #808080",
         "warning: map properties: unknown property \"back_ligt\"; did you mean \"back_light\"?"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char sketch[1024];
        snprintf(sketch, sizeof sketch, SKETCH "[level]\n%s\n" FIELD, CASES[i][0]);
        Level level;
        Report report = {0};
        assert_true(level_read(&level, scratch_write("bad.txt", sketch).text, &report));
        LevelStyle style = level_style_read(&level, &report);
        assert_int_equal(report.count, 1);
        ErrorText said = error_text(&report.items[0]);
        assert_contains(said.text, CASES[i][1]);
        level_style_free(&style);
        report_free(&report);
        level_free(&level);
    }
}

RUN_TESTS(CASE(in_the_dark_the_lantern_lights_only_what_is_near_him),
          CASE(a_danger_shows_in_utter_darkness),
          CASE(an_object_that_glows_is_a_lamp_of_its_colour),
          CASE(a_rows_light_falls_on_that_row_alone),
          CASE(a_row_takes_its_own_theme_and_the_others_keep_the_levels),
          CASE(a_painted_level_is_restyled_by_a_rows_theme),
          CASE(the_backdrop_fades_to_that_of_the_row_that_he_hops_to),
          CASE(the_camera_starts_at_the_maps_zoom_and_eases_to_another),
          CASE(a_mistake_is_named_with_its_line_and_cure))
