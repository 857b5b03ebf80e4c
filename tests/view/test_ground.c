// How false walls, ice and belts are drawn.
#include "view_fixture.h"

#include "rowhopper/base/text.h"

// That row holds those lines, over the floor of all three.
static ViewFixture *open_in(Row row, const char *things, const char *lines) {
    Bytes sketch = {0};
    bytes_printf(&sketch, SKETCH "[things]\n%s\n" FLAT "[%s]\n%s\n" BELOW, things, ROW_NAMES[row],
                 lines);
    ViewFixture *fixture = fixture_open(sketch.data);
    free(sketch.data);
    return fixture;
}

static int count_changed(ViewFixture *a, ViewFixture *b, const char *script, Vec at, Row row) {
    fixture_play(a, script);
    fixture_play(b, script);
    const Canvas *first = fixture_draw(a), *second = fixture_draw(b);
    return count_different(first, second, patch_at(a, at, row));
}

TEST(a_false_wall_is_the_same_as_a_real_one_in_every_pixel_and_hides_what_is_in_it) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        ViewFixture *real = open_in(row, "", ".......########\n.......########\n.@.....########");
        // The saw waits in the middle of the wall.
        ViewFixture *fake = open_in(row, "O = saw; path = 0,0 -6,0; phase = 0.5; pause = 60",
                                    ".......::::::::\n.......::::::::.O\n.@.....::::::::");
        fixture_play(real, "30");
        fixture_play(fake, "30");
        assert_int_equal(count_different(fixture_draw(real), fixture_draw(fake), real->canvas.clip),
                         0);
        fixture_close(real);
        fixture_close(fake);
    }
}

TEST(a_false_wall_fades_round_him_and_comes_back) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        ViewFixture *none = open_in(row, "", ".@");
        ViewFixture *fake = open_in(row, "", ".......::::::::\n.......::::::::\n.@.....::::::::");
        const char *const scripts[] = {"70 right; 120", "100 right; 120"};
        int gaps[2];
        for (int i = 0; i < 2; i++) {
            fixture_play(none, scripts[i]);
            fixture_play(fake, scripts[i]);
            const Canvas *bare = fixture_draw(none), *walled = fixture_draw(fake);
            Rect patch = patch_at(fake, vec(12, 3), row);
            gaps[i] = channel_gap(mean_colour(bare, patch), mean_colour(walled, patch));
        }
        assert_true(gaps[0] > 0 && 3 * gaps[0] < gaps[1]);
        fixture_close(none);
        fixture_close(fake);
    }
}

TEST(ice_glazes_the_floors_and_slopes_in_it_and_nothing_else) {
    for (Row row = ROW_BACK; row <= ROW_FRONT; row++) {
        ViewFixture *bare = open_in(row, "", ".@......./###");
        ViewFixture *icy = open_in(row, "I = ice; size = 5,3", ".@......I/###");
        assert_int_equal(count_changed(bare, icy, "30", vec(7, 3), row), 16);
        assert_int_equal(count_changed(bare, icy, "1", vec(9.5, 3.5), row), 16);
        assert_int_equal(count_changed(bare, icy, "1", vec(12, 4), row), 0);
        assert_int_equal(count_changed(bare, icy, "1", vec(7, 5), row), 0);
        fixture_close(bare);
        fixture_close(icy);
    }
}

TEST(a_crate_is_drawn_over_the_far_end_of_a_long_belt) {
    const char *things = "1 = switch; link = Z";
    ViewFixture *bare = open_in(ROW_MIDDLE, things, ".@.1.ZZZZZZZZZZ");
    ViewFixture *laden = open_in(ROW_MIDDLE, things, "............B\n.@.1.ZZZZZZZZZZ");
    assert_true(count_changed(bare, laden, "30", vec(12.75, 4), ROW_MIDDLE) > 12);
    fixture_close(bare);
    fixture_close(laden);
}

RUN_TESTS(CASE(a_false_wall_is_the_same_as_a_real_one_in_every_pixel_and_hides_what_is_in_it),
          CASE(a_false_wall_fades_round_him_and_comes_back),
          CASE(ice_glazes_the_floors_and_slopes_in_it_and_nothing_else),
          CASE(a_crate_is_drawn_over_the_far_end_of_a_long_belt))
