// What is drawn of a shadow is what can be stood on.
#include "view_fixture.h"

#include "rowhopper/sim/look.h"

#include <stdio.h>

enum { SHADOW_INK = 0x140e24 };

// The lamp's flame is at 10.5,3.5, and the figure is a horse with a hollow under it.
static ViewFixture *theatre(const char *lamp, const char *start) {
    char sketch[1200];
    snprintf(sketch, sizeof sketch,
             SKETCH "[level]\ntheme = foyer\n[things]\n1 = limelight; %s\n"
                    "2 = cutout; outline = 0,0 1,0 1,1 2,1 2,0 3,0 3,2 4,3 3,3 2,2 0,2\n" FLAT
                    "[front]\n..............2\n.\n..........1\n" BELOW "[middle]\n%s@\n" BELOW,
             lamp, start);
    return fixture_open(sketch);
}

static Look shadow_in(const ViewFixture *fixture) {
    return thing_look(&fixture->stage, &fixture->world, fixture->stage.thing_count - 1);
}

static bool is_ink(const ViewFixture *fixture, Vec at) {
    Point pixel = view_project(fixture->view, at, ROW_BACK);
    return channel_gap(colour_at(&fixture->canvas, pixel.x, pixel.y), SHADOW_INK) < 4;
}

TEST(the_ink_fills_the_solid_outline_at_any_scale_and_goes_no_further) {
    static const char *const LAMPS[] = {"", "scale = 2.2",
                                        "when_on = grow; grown = 2.4; period = 9; phase = 0.95"};
    for (size_t i = 0; i < sizeof LAMPS / sizeof *LAMPS; i++) {
        ViewFixture *fixture = theatre(LAMPS[i], "........");
        fixture_play(fixture, "90");
        fixture_draw(fixture);
        const Body *body = physics_body(fixture->physics, fixture->stage.thing_count - 1);
        int inside = 0;
        for (int step = 0; step < 64 * 36; step++) {
            int column = step % 64, line = step / 64;
            Vec at = vec(15 + column / 4.0, 5.5 + line / 4.0);
            double depth = body_outline_depth(body, (Hull){at, .radius = 0.2});
            bool is_clear = depth == 0;
            bool is_deep = true;
            for (int corner = 0; corner < 4; corner++) {
                Vec near = vec_add(at, vec(corner % 2 ? 0.2 : -0.2, corner < 2 ? 0.2 : -0.2));
                is_deep &= body_outline_depth(body, (Hull){near, .radius = 0.001}) >= 0.002;
            }
            assert_true(is_ink(fixture, at) ? !is_clear : !is_deep);
            inside += is_deep;
        }
        assert_true(inside > 50);
        fixture_close(fixture);
    }
}

TEST(a_shadow_pales_before_it_goes_and_leaves_dots) {
    ViewFixture *fixture = theatre("period = 4", "........");
    Vec body = vec(20, 9.5);
    fixture_play(fixture, "200");
    fixture_draw(fixture);
    assert_true(is_ink(fixture, body));
    fixture_play(fixture, "60");
    fixture_draw(fixture);
    assert_true(shadow_in(fixture).solid && !is_ink(fixture, body));
    fixture_play(fixture, "120");
    const Canvas *dark = fixture_draw(fixture);
    Point back = view_project(fixture->view, vec(18, 10.5), ROW_BACK);
    assert_false(shadow_in(fixture).solid);
    int blue = 0;
    for (int x = 0; x < 48; x++) {
        blue += channel_gap(colour_at(dark, back.x + x, back.y), 0x4884ff) < 4;
    }
    assert_in_range(blue, 16, 32);
    fixture_close(fixture);
}

TEST(a_pool_of_light_shows_while_its_lamp_is_far_off_and_asleep) {
    const char *far = "............................................................";
    ViewFixture *narrow = theatre("reach = 8", far), *wide = theatre("reach = 24; scale = 3", far);
    Rect wall = {CANVAS_WIDTH / 2, 100, 32, 32};
    assert_int_equal(count_different(fixture_draw(narrow), fixture_draw(wide), wall), 32 * 32);
    fixture_close(narrow);
    fixture_close(wide);
}

RUN_TESTS(CASE(the_ink_fills_the_solid_outline_at_any_scale_and_goes_no_further),
          CASE(a_shadow_pales_before_it_goes_and_leaves_dots),
          CASE(a_pool_of_light_shows_while_its_lamp_is_far_off_and_asleep))
