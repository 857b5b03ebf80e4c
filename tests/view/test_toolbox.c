// How camera zones, lamps and things with a shape or art of their own look.
#include "view_fixture.h"

#define ROOM(things, line)                                                                         \
    SKETCH "[things]\n" things "\n" FLAT "[middle]\n.\n.\n.\n.\n.\n.\n.\n.\n.\n" line "\n" BELOW
#define GAP ".........."

TEST(a_zone_holds_the_picture_still_while_he_crosses_it) {
    ViewFixture *fixture =
        fixture_open(ROOM("1 = camera; size = 36,9", GAP GAP "....@....." GAP "1"));
    fixture_play(fixture, "10");
    assert_near(view_centre(fixture->view).x, 40.5, 0.01);
    fixture_play(fixture, "320 right");
    assert_near(view_centre(fixture->view).x, 40.5, 0.01);
    fixture_play(fixture, "200 right");
    assert_true(view_centre(fixture->view).x > 55);
    fixture_close(fixture);
}

TEST(a_scrolling_zone_moves_the_picture_by_itself) {
    ViewFixture *fixture = fixture_open(
        ROOM("1 = camera; size = 80,9; shot = scroll_right", GAP GAP "....@....." GAP "1"));
    fixture_play(fixture, "20 right; 100");
    double x = view_centre(fixture->view).x;
    fixture_play(fixture, "120");
    assert_near(view_centre(fixture->view).x - x, 6, 0.1);
    fixture_close(fixture);
}

TEST(a_zone_with_no_lead_shows_more_of_what_is_behind_him) {
    static const char *const ROOMS[] = {
        ROOM("1 = camera; size = 80,9; shot = follow", GAP GAP "....@....." GAP "1"),
        ROOM("1 = camera; size = 80,9; shot = follow; lead = 0", GAP GAP "....@....." GAP "1")};
    double ahead[2];
    for (int i = 0; i < 2; i++) {
        ViewFixture *fixture = fixture_open(ROOMS[i]);
        fixture_play(fixture, "300 right");
        ahead[i] = view_centre(fixture->view).x - fixture->world.heroes[0].at.x;
        fixture_close(fixture);
    }
    assert_true(ahead[0] - ahead[1] > 4);
}

TEST(a_lamp_lights_the_ground_once_it_is_switched_on) {
    ViewFixture *fixture = fixture_open(
        SKETCH
        "[level]\nlight = #202020\nlantern = 0\n[things]\n1 = switch; link = 2\n2 = lamp\n" FLAT
        "[middle]\n.@.1" GAP "......2\n" BELOW);
    fixture_play(fixture, "2");
    const Canvas *canvas = fixture_draw(fixture);
    double dark = mean_brightness(canvas, patch_at(fixture, vec(17.5, 3), ROW_MIDDLE));
    fixture_play(fixture, "30 right");
    canvas = fixture_draw(fixture);
    assert_true(mean_brightness(canvas, patch_at(fixture, vec(17.5, 3), ROW_MIDDLE)) > 2 * dark);
    fixture_close(fixture);
}

// How many pixels at that place differ between two levels.
static int difference_at(Vec at, const char *one, const char *other) {
    ViewFixture *fixture = fixture_open(one);
    fixture_play(fixture, "2");
    Canvas first = copy_of(fixture_draw(fixture));
    fixture_close(fixture);
    fixture = fixture_open(other);
    fixture_play(fixture, "2");
    const Canvas *second = fixture_draw(fixture);
    int count = count_different(&first, second, patch_at(fixture, at, ROW_MIDDLE));
    fixture_close(fixture);
    canvas_free(&first);
    return count;
}

#define ONE(thing) ROOM("1 = " thing, ".@" GAP "1")

TEST(a_thing_is_drawn_at_its_size_and_turn_and_with_its_own_sprite) {
    assert_true(difference_at(vec(12.5, 9), ONE("exit"), ONE("exit; size = 1,8")) > 12);
    assert_true(difference_at(vec(11, 5.5), ONE("saw"), ONE("saw; size = 5,5")) > 12);
    assert_true(difference_at(vec(12.5, 3.8), ONE("spring"), ONE("spring; rotation = 180")) > 8);
    assert_true(difference_at(vec(12.5, 3.5), ONE("hurdle; sprite = crate"), ONE("hurdle")) > 8);
}

RUN_TESTS(CASE(a_zone_holds_the_picture_still_while_he_crosses_it),
          CASE(a_scrolling_zone_moves_the_picture_by_itself),
          CASE(a_zone_with_no_lead_shows_more_of_what_is_behind_him),
          CASE(a_lamp_lights_the_ground_once_it_is_switched_on),
          CASE(a_thing_is_drawn_at_its_size_and_turn_and_with_its_own_sprite))
