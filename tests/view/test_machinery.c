// How moving terrain and machinery are drawn.
#include "view_fixture.h"

#include "rowhopper/base/text.h"
#include "rowhopper/sim/look.h"

// That row holds those lines, over the floor of all three.
static ViewFixture *open_in(Row row, const char *things, const char *lines, const char *script) {
    Bytes sketch = {0};
    bytes_printf(&sketch, SKETCH "[things]\n%s\n" FLAT "[%s]\n%s\n" BELOW, things, ROW_NAMES[row],
                 lines);
    ViewFixture *fixture = fixture_open(sketch.data);
    free(sketch.data);
    fixture_play(fixture, script);
    fixture_draw(fixture);
    return fixture;
}

static int count_changed(ViewFixture *a, ViewFixture *b, Vec at, double depth) {
    return count_different(&a->canvas, &b->canvas, patch_at(a, at, depth));
}

#define SENT "1 = moving_terrain; size = 7,4; path = 0,0 12,0; speed = 12; pause = 60"
#define WAGON(pad, corner) pad corner "\n" pad "..o..::\n" pad "I.^./::\n" pad "#######\n.\n.@"

TEST(moving_terrain_takes_its_tiles_spikes_and_things_to_where_it_has_got) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        ViewFixture *bare = open_in(row, "", ".\n.\n.\n.\n.\n.@", "240");
        ViewFixture *moved = open_in(row, SENT, WAGON("....", "1"), "240");
        ViewFixture *twin = open_in(row, SENT "; phase = 0.5", WAGON("....", "1"), "240");
        static const Vec PARTS[] = {{5.5, 5.5}, {6.5, 6.2}, {6.5, 7.5}, {10, 7.5}};
        for (size_t i = 0; i < sizeof PARTS / sizeof *PARTS; i++) {
            Vec home = PARTS[i], there = vec(home.x + 12, home.y);
            assert_int_equal(count_changed(bare, moved, home, row), 0);
            assert_true(count_changed(bare, moved, there, row) > 8);
            assert_int_equal(count_changed(bare, twin, there, row), 0);
        }
        fixture_close(bare);
        fixture_close(moved);
        fixture_close(twin);
    }
}

TEST(he_does_not_tremble_on_moving_terrain) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        ViewFixture *fixture = open_in(
            row, "1 = moving_terrain; size = 9,3; path = 0,0 40,0; speed = 3.7",
            "....................1\n........................@\n....................#########\n.",
            "240");
        Canvas first = copy_of(&fixture->canvas);
        Point feet = fixture_feet(fixture);
        Rect floor = {feet.x - 24, feet.y + 12, 12, 8};
        for (int frame = 0; frame < 20; frame++) {
            fixture_play(fixture, "2");
            fixture_draw(fixture);
            Point at = point_add(rect_corner(floor), point_sub(fixture_feet(fixture), feet));
            assert_int_equal(count_apart(&first, floor, &fixture->canvas, at, 0), 0);
        }
        canvas_free(&first);
        fixture_close(fixture);
    }
}

TEST(a_false_wall_fades_and_ice_glazes_on_moving_terrain) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        ViewFixture *plain = open_in(row, SENT, "1\n....###\n..@.###\n#######\n.", "240");
        ViewFixture *shut = open_in(row, SENT, "1\n....:::\nI.@.:::\n#######\n.", "240");
        ViewFixture *open =
            open_in(row, SENT "\n_ = plate; link = :", "1\n....:::\n._@.:::\n#######\n.",
                    "200; 10 left; 30");
        assert_int_equal(count_changed(plain, shut, vec(18, 6), row), 0);
        assert_int_equal(count_changed(plain, shut, vec(12.5, 5), row), 16);
        assert_true(channel_gap(mean_colour(&shut->canvas, patch_at(shut, vec(18, 6), row)),
                                mean_colour(&open->canvas, patch_at(open, vec(18, 6), row))) > 20);
        fixture_close(plain);
        fixture_close(shut);
        fixture_close(open);
    }
}

// The mean of the front face of the level's last thing.
static Colour colour_of_crate(ViewFixture *fixture, Row row) {
    Look crate = thing_look(&fixture->stage, &fixture->world, fixture->stage.thing_count - 1);
    return mean_colour(&fixture->canvas,
                       rect_grown(patch_at(fixture, box_centre(crate.box), row + 0.5), 3));
}

TEST(a_seesaw_is_drawn_as_it_has_tipped_with_its_crate_on_top) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        ViewFixture *bare = open_in(row, "", ".\n.\n.\n.\n.@", "240");
        ViewFixture *crate = open_in(row, "", ".\n.\n.\n.\n.@...........B", "240");
        ViewFixture *tipped =
            open_in(row, "1 = seesaw", ".............B\n.....1111111111\n.\n.\n.@", "240");
        assert_int_equal(count_changed(bare, tipped, vec(6, 8), row), 16);
        assert_int_equal(count_changed(bare, tipped, vec(6, 5.6), row), 0);
        assert_int_equal(count_changed(bare, tipped, vec(10, 4), row + 0.5), 16); // the post
        assert_true(channel_gap(colour_of_crate(crate, row), colour_of_crate(tipped, row)) < 12);
        fixture_close(bare);
        fixture_close(crate);
        fixture_close(tipped);
    }
}

TEST(ropes_run_from_pans_and_seats_to_their_wheels_and_hooks) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        ViewFixture *bare = open_in(row, "", ".\n.\n.@", "30");
        ViewFixture *hung = open_in(row, "1 = pulley; partner = 2\n2 = pulley\n3 = pendulum",
                                    ".....111...222...333\n.\n.@", "30");
        static const Vec ROPES[] = {{6.5, 9}, {12.5, 9}, {9.5, 13.4}, {18.5, 9}};
        for (size_t i = 0; i < sizeof ROPES / sizeof *ROPES; i++) {
            assert_true(count_changed(bare, hung, ROPES[i], row) >= 8);
        }
        assert_int_equal(count_changed(bare, hung, vec(9.5, 9), row), 0);
        fixture_close(bare);
        fixture_close(hung);
    }
}

RUN_TESTS(CASE(moving_terrain_takes_its_tiles_spikes_and_things_to_where_it_has_got),
          CASE(he_does_not_tremble_on_moving_terrain),
          CASE(a_false_wall_fades_and_ice_glazes_on_moving_terrain),
          CASE(a_seesaw_is_drawn_as_it_has_tipped_with_its_crate_on_top),
          CASE(ropes_run_from_pans_and_seats_to_their_wheels_and_hooks))
