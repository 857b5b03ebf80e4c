#include "rowhopper/assets/route_map.h"

#include "rowhopper/base/memory.h"
#include "support/scratch.h"
#include "support/test.h"

#include <stdio.h>

#define STOPS "[stop 1-1]\nat = 100,100\n[stop 1-2]\nat = 300,100\n"
#define PICTURE "[picture fox]\nfile = " SOURCE_DIR "/data/sprites/hero/run.png\n"

static Pack pack_in(const char *folder) {
    Pack pack;
    Report report = {0};
    assert_true(pack_read(&pack, folder, &report));
    assert_int_equal(report.count, 0);
    return pack;
}

static bool read_map(RouteMap *map, const char *text, Error *error) {
    scratch_write("two/1-1-a.tmx", "");
    scratch_write("two/1-2-b.tmx", "");
    scratch_write("two/pack.ini", "map = art/map.ini");
    scratch_write("two/art/map.ini", text);
    Pack pack = pack_in(scratch_path("two").text);
    bool was_read = route_map_read(map, &pack, error);
    pack_free(&pack);
    return was_read;
}

TEST(a_road_runs_through_a_stop_without_a_level_and_past_a_side_path) {
    RouteMap map;
    assert_true(
        read_map(&map,
                 "[stop 1-1]\nat = 100,100\n[stop 1-9]\nat = 100,200\nfrom = 1-1\n"
                 "[stop 1-7]\nat = 400,100\n[stop 1-2]\nat = 700,100\nvia = 500,50\n" PICTURE
                 "at = 5,5 1300,5\nstop = 1-2\n",
                 &(Error){0}));
    assert_int_equal(map.stops[2].level, NO_LEVEL);
    assert_int_equal(route_stop_of(&map, 1), 3);
    assert_true(route_passes(&map, 3, 2) && !route_passes(&map, 3, 1));
    assert_near(map.stops[2].length, 300, 1);
    double highest = 100;
    for (const Vec *at = map.stops[3].road; at < map.stops[3].road + map.stops[3].length; at++) {
        assert_between(vec_length(vec_sub(at[1], at[0])), 0, 1.001);
        highest = lesser(highest, at->y);
    }
    assert_near(highest, 50, 2);
    assert_int_equal(map.picture_count, 2);
    assert_int_equal(map.pictures[1].stop, 3);
    assert_int_equal(map.page_count, 3);
    route_map_free(&map);
}

TEST(each_mistake_is_named_with_its_line) {
    static const struct {
        const char *text, *message;
        int line;
    } CASES[] = {
        {"[stop 1-1]\nat = 1,1", "\"1-2-b.tmx\" has no stop of its own; add [stop 1-2]", 0},
        {STOPS "[stop 1-3]\nvia = 1,1", "at: it is missing", 6},
        {STOPS "[stop 1-3]\nat = 1,400", "with y from 0 to 359", 6},
        {STOPS "[stop 1-3]\nat = 1,1 2,2", "give one place", 6},
        {STOPS "[stop 1-3]\nat = 60000,1", "over 8 pages long", 6},
        {STOPS "via = 1,1 2", "places as x,y", 5},
        {STOPS "from = 1-2", "no stop above has this number", 5},
        {STOPS "form = 1-1", "unknown key", 5},
        {STOPS "[sprite a]\nat = 1,1", "a map has no [sprite]", 6},
        {STOPS PICTURE "at = 1,1\ntravel = 5,5,0", "0.1 seconds or more", 8},
        {STOPS PICTURE "at = 1,1\nover = maybe", "yes or no", 8},
        {STOPS "[picture a]\nat = 1,1\nfile = gone.png", "gone.png", 7},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        RouteMap map;
        Error error;
        assert_false(read_map(&map, CASES[i].text, &error));
        assert_contains(error.message, CASES[i].message);
        assert_int_equal(error.line, CASES[i].line);
        route_map_free(&map);
    }
}

static void assert_stops_are_clear(const RouteMap *map) {
    static const Rect UNCOVERED = {24, 60, CANVAS_WIDTH - 48, 240}; // by the labels
    for (const RouteStop *stop = map->stops; stop < map->stops + map->stop_count; stop++) {
        assert_true(rect_holds(UNCOVERED, stop->at.x % CANVAS_WIDTH, stop->at.y));
        for (const RouteStop *other = map->stops; other < stop; other++) {
            assert_true(hypot(stop->at.x - other->at.x, stop->at.y - other->at.y) > 48);
        }
    }
}

TEST(the_campaigns_map_has_a_stop_for_each_of_ten_levels_in_each_of_its_worlds) {
    Pack campaign = pack_in(SOURCE_DIR "/levels/campaign");
    scratch_write("full/pack.ini", path_printf("map = %s", campaign.map.text).text);
    for (int i = 0; i < campaign.world_count * 10; i++) {
        scratch_write(path_printf("full/%d-%d-a.tmx", i / 10 + 1, i % 10 + 1).text, "");
    }
    Pack full = pack_in(scratch_path("full").text);
    RouteMap map;
    assert_true(route_map_read(&map, &full, &(Error){0}));
    assert_stops_are_clear(&map);
    for (int i = 0; i < full.level_count; i++) {
        int stop = route_stop_of(&map, i);
        assert_int_equal(route_page_at(map.stops[stop].at), i / 10);
        assert_int_equal(route_passes(&map, map.stop_count - 1, stop), i % 10 < 7);
    }
    route_map_free(&map);
    pack_free(&full);
    pack_free(&campaign);
}

TEST(an_automatic_route_gives_each_world_its_own_pages) {
    static const int SIZES[] = {1, 7, 8, 30};
    for (int world = 0; world < COUNT_OF(SIZES); world++) {
        for (int i = 0; i < SIZES[world]; i++) {
            scratch_write(path_printf("plain/%d-%d.tmx", world + 1, i + 1).text, "");
        }
    }
    scratch_write("plain/pack.ini", "[level 2-3.tmx]\nsecret = yes");
    Pack pack = pack_in(scratch_path("plain").text);
    RouteMap map;
    assert_true(route_map_lay_out(&map, &pack, &(Error){0}));
    assert_int_equal(map.page_count, 1 + 1 + 2 + 5);
    assert_int_equal(map.picture_count, map.page_count);
    assert_stops_are_clear(&map);
    for (int i = 0; i < pack.level_count; i++) {
        assert_int_equal(map.stops[i].level, i);
        assert_int_equal(route_passes(&map, map.stop_count - 1, i), !pack.levels[i].is_secret);
    }
    route_map_free(&map);
    pack_free(&pack);
}

RUN_TESTS(CASE(a_road_runs_through_a_stop_without_a_level_and_past_a_side_path),
          CASE(each_mistake_is_named_with_its_line),
          CASE(the_campaigns_map_has_a_stop_for_each_of_ten_levels_in_each_of_its_worlds),
          CASE(an_automatic_route_gives_each_world_its_own_pages))
