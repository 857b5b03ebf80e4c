// How a level on trains looks, and how the camera rides them.
#include "view_fixture.h"

#include "support/scratch.h"

#include <stdio.h>

#define TEN "0,0,0,0,0,0,0,0,0,0,"
#define NONE TEN TEN TEN TEN

#define WAGONS                                                                                     \
    "############################################################"                                 \
    "############################################################\n"
#define GAP "........................................"
#define ROW_OF(name, letter, things)                                                               \
    "[" name "]\n" GAP letter "\n" GAP GAP things "\n" GAP WAGONS ".\n.\n.\n"

// He stands on the middle train, whose floor is at y = 4.
static ViewFixture *on_trains(const char *things) {
    char sketch[2000];
    snprintf(sketch, sizeof sketch,
             SKETCH "[things]\n%s\n[all]\nt\n" GAP GAP GAP GAP GAP GAP
                    "\n.\n" ROW_OF("back", "1", "") ROW_OF("middle", "2", "@...3"),
             things);
    return fixture_open(sketch);
}

#define TRAINS(middle)                                                                             \
    "1 = train; size = 120,3; gain = -30; speed = 5\n2 = train; size = 120,3; " middle "\n"

static int stray_in(ViewFixture *fixture, int ticks) {
    fixture_draw(fixture);
    int from = fixture_feet(fixture).x, furthest = 0;
    for (int i = 0; i < ticks; i += 6) {
        fixture_play(fixture, "6");
        fixture_draw(fixture);
        furthest = most(furthest, abs(fixture_feet(fixture).x - from));
    }
    return furthest;
}

TEST(the_camera_travels_with_his_train_and_does_not_look_round_when_that_falls_back) {
    ViewFixture *fixture = on_trains(TRAINS("gain = 24; speed = 8") "t = track\n3 = coin");
    assert_in_range(stray_in(fixture, 600), 0, 6);
    assert_near(fixture->world.heroes[0].at.x, 80.5 + 24, 0.1);
    assert_in_range(stray_in(fixture, 600), 0, 6);
    fixture_close(fixture);
}

TEST(a_hop_to_a_train_that_goes_the_other_way_moves_him_little_in_the_picture) {
    ViewFixture *fixture = on_trains(TRAINS("gain = 60; speed = 5") "t = track\n3 = coin");
    fixture_play(fixture, "200; 18 back");
    assert_in_range(stray_in(fixture, 240), 0, TILE);
    fixture_close(fixture);
}

static int changed_in_a_moment(ViewFixture *fixture, Rect area) {
    fixture_play(fixture, "60");
    Canvas before = copy_of(fixture_draw(fixture));
    fixture_play(fixture, "4");
    int count = count_different(&before, fixture_draw(fixture), area);
    canvas_free(&before);
    return count;
}

TEST(a_track_sets_the_backdrop_and_the_rails_going_by) {
    ViewFixture *still = on_trains(TRAINS("gain = 0") "t = logic\n3 = coin");
    ViewFixture *racing = on_trains(TRAINS("gain = 0") "t = track\n3 = coin");
    Rect backdrop = {0, 100, CANVAS_WIDTH, 100}, rails = {0, CANVAS_HEIGHT - 40, CANVAS_WIDTH, 30};
    assert_true(changed_in_a_moment(racing, backdrop) > 5 * changed_in_a_moment(still, backdrop));
    assert_true(changed_in_a_moment(racing, rails) > rails.width * rails.height / 10);
    fixture_close(still);
    fixture_close(racing);
}

TEST(a_sweeper_marks_its_row_and_shows_a_signal_before_it_is_in_sight) {
    ViewFixture *clear = on_trains(TRAINS("gain = 0") "t = track\n3 = logic");
    ViewFixture *swept = on_trains(TRAINS("gain = 0") "t = track\n3 = sweeper; phase = 0.9");
    Rect whole = {0, 0, CANVAS_WIDTH, CANVAS_HEIGHT}, edge = {CANVAS_WIDTH - 70, 0, 70, 280};
    fixture_play(clear, "40");
    fixture_play(swept, "40");
    assert_int_equal(count_different(fixture_draw(clear), fixture_draw(swept), whole), 0);
    fixture_play(clear, "20");
    fixture_play(swept, "20");
    const Canvas *plain = fixture_draw(clear), *marked = fixture_draw(swept);
    assert_int_equal(count_different(plain, marked, patch_at(swept, vec(75, 4), ROW_MIDDLE)), 16);
    assert_int_equal(count_different(plain, marked, patch_at(swept, vec(75, 7), ROW_MIDDLE)), 0);
    assert_true(count_of_colour(marked, whole, 0xff4858) > 1000);
    Rect beside = rect_moved(edge, (Point){-edge.width, 0});
    assert_true(count_apart(plain, edge, marked, rect_corner(edge), 60) >
                count_apart(plain, beside, marked, rect_corner(beside), 60) + 150);
    fixture_close(clear);
    fixture_close(swept);
}

// The wagon is from x = 4 to 8, and has gone 10 tiles after two seconds.
TEST(a_prop_and_its_light_go_with_the_train_that_they_stand_on) {
    Image *red = image_new(TILE, TILE);
    for (int i = 0; i < TILE * TILE; i++) {
        image_line(red, 0)[i] = 0xffff0000;
    }
    assert_true(image_save_png(red, scratch_path("red.png").text, &(Error){0}));
    image_free(red);
    ViewFixture *fixture = fixture_open(
        "<map width='40' height='4' tilewidth='16' tileheight='16' backgroundcolor='#ffffff'>"
        "<properties><property name='light' type='color' value='#ff000000'/></properties>"
        "<tileset firstgid='1' tilewidth='16' tileheight='16'><image source='red.png'/></tileset>"
        "<layer name='middle' width='40' height='4'><data encoding='csv'>" NONE NONE NONE
        "1,0,0,0,1,1,1,1,0,0," TEN TEN "0,0,0,0,0,0,0,0,0,0</data></layer>"
        "<objectgroup name='middle'><object id='1' type='start' x='8' y='48'><point/></object>"
        "<object id='2' type='train' x='64' y='0' width='64' height='64'><properties>"
        "<property name='gain' value='10'/><property name='speed' "
        "value='20'/></properties></object>"
        "<object id='3' gid='1' x='80' y='32' width='16' height='16'><properties>"
        "<property name='glow' value='3'/><property name='glow_colour' value='#ffffff'/>"
        "</properties></object></objectgroup></map>");
    fixture_play(fixture, "240");
    const Canvas *canvas = fixture_draw(fixture);
    assert_int_equal(
        count_of_colour(canvas, patch_at(fixture, vec(15.5, 2.5), ROW_MIDDLE), 0xff0000), 16);
    assert_true(channel_gap(mean_colour(canvas, patch_at(fixture, vec(5.5, 2.5), ROW_MIDDLE)),
                            0xff0000) > 60);
    fixture_close(fixture);
}

RUN_TESTS(CASE(a_prop_and_its_light_go_with_the_train_that_they_stand_on),
          CASE(the_camera_travels_with_his_train_and_does_not_look_round_when_that_falls_back),
          CASE(a_hop_to_a_train_that_goes_the_other_way_moves_him_little_in_the_picture),
          CASE(a_track_sets_the_backdrop_and_the_rails_going_by),
          CASE(a_sweeper_marks_its_row_and_shows_a_signal_before_it_is_in_sight))
