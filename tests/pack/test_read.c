#include "pack_test.h"

#include "rowhopper/pack/level_names.h"
#include "rowhopper/pack/unlocking.h"

#include <unistd.h>

// A folder of sketches a.txt to e.txt.
static Path pack_with_ini(const char *ini) {
    for (const char *name = "abcde"; *name; name++) {
        scratch_write(path_printf("ini/%c.txt", *name).text, PLAIN_SKETCH);
    }
    scratch_write("ini/Pack.INI", ini);
    return scratch_path("ini");
}

TEST(levels_play_in_natural_order) {
    static const char *const NAMES[] = {"10.tmx",     "2.TMX",     "Cave 10.tmx",
                                        "cave 2.tmx", "cave.tmx",  "009.tmj",
                                        "w2/1.tmx",   "w10/1.tmx", NULL};
    for (const char *const *name = NAMES; *name; name++) {
        scratch_write(path_join("order", *name).text, "<map");
    }
    assert_levels(scratch_path("order/"),
                  "2.TMX 009.tmj 10.tmx cave.tmx cave 2.tmx Cave 10.tmx w2/1.tmx w10/1.tmx ");
}

TEST(only_levels_are_listed) {
    scratch_write("mixed/README.txt", "Five levels, each a rowhopper sketch.");
    scratch_write("mixed/sketch.txt", "\xef\xbb\xbf; mine\r\n\r\nRowhopper Sketch 1\r\n");
    scratch_write("mixed/map.json", "{\"layers\": [], \"tilewidth\": 16}");
    scratch_write("mixed/tileset.json", "{\"tiles\": [], \"tilewidth\": 16}");
    scratch_write("mixed/sprite.json", "{\"meta\": {\"layers\": []}}");
    scratch_write("mixed/tiles.tsx", TILESET_NAMED("a"));
    scratch_write("mixed/._map.tmx", "");
    scratch_write("mixed/__MACOSX/map.tmx", "");
    scratch_write("mixed/chunks/gap.tmx", "<map");
    assert_levels(scratch_path("mixed"), "map.json sketch.txt ");
    scratch_write("none/README.txt", "");
    assert_refused(scratch_path("none"), "holds no levels");
}

TEST(names_give_the_worlds_only_if_every_level_has_such_a_name) {
    scratch_write("worlds/1-10-last.tmx", "");
    scratch_write("worlds/1-2-first.tmx", "");
    scratch_write("worlds/3-1.tmx", "");
    Pack pack = good_pack(scratch_path("worlds"));
    assert_string_equal(pack.title, "worlds");
    assert_int_equal(pack.world_count, 2);
    assert_int_equal(pack.levels[1].number, 10);
    assert_int_equal(pack.levels[2].world, 3);
    pack_free(&pack);
    scratch_write("worlds/bonus.tmx", "");
    pack = good_pack(scratch_path("worlds"));
    assert_int_equal(pack.world_count, 0);
    assert_int_equal(pack.levels[3].number, 4);
    pack_free(&pack);
}

TEST(pack_ini_gives_names_order_and_worlds) {
    Path path = pack_with_ini("[pack]\r\nID = Ann-Tea\r\ntitle = Tea Time\r\nauthor = Ann\r\n"
                              "[World 1]\ntitle = Garden\norder = C, a.TXT\norder = e\n"
                              "[world 4]\norder = b,\n");
    assert_levels(path, "c.txt a.txt e.txt b.txt ");
    Pack pack;
    Report report = {0};
    assert_true(pack_read(&pack, path.text, &report));
    assert_int_equal(report.count, 1);
    assert_contains(report.items[0].message, "\"d.txt\" is in no order");
    assert_string_equal(pack.id, "ann-tea");
    assert_string_equal(pack.title, "Tea Time");
    assert_string_equal(pack.author, "Ann");
    assert_string_equal(pack_world(&pack, 1)->title, "Garden");
    assert_int_equal(pack.levels[2].number, 3);
    assert_int_equal(pack.levels[3].world, 4);
    assert_int_equal(pack.levels[3].number, 1);
    report_free(&report);
    pack_free(&pack);
}

TEST(each_mistake_in_pack_ini_has_its_line_and_a_cure) {
    assert_refused(pack_with_ini("\norder = a, zebra"), "Pack.INI:2: error: the pack has no level");
    assert_refused(pack_with_ini("order = a, a"), "in the order twice");
    assert_refused(pack_with_ini("id = ../x"), "is not plain");
    assert_refused(pack_with_ini("id = 123456789012345678901234567890123"), "limit of 32 bytes");
    assert_refused(pack_with_ini("[world one]\norder = a"), "write [world 1]");
    assert_refused(pack_with_ini("[world 2]\norder = a\n[world 1]\norder = b"), "worlds in order");
    assert_refused(pack_with_ini("order = a\n[world 1]\norder = b"), "each level to a world");
    assert_refused(pack_with_ini("[level a]\ngems = 1.5"), "whole number");
    assert_refused(pack_with_ini("[level a]\nsecret = maybe"), "yes or no");
    assert_refused(pack_with_ini("order = a\n[level b]\nsecret = yes"), "no level \"b\"");
    assert_refused(pack_with_ini("[level a]\nafter = b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b,b"), "limit");
    assert_refused(pack_with_ini("title"), "key = value");
}

TEST(an_unknown_key_is_a_warning) {
    Pack pack;
    Report report = {0};
    assert_true(pack_read(&pack, pack_with_ini("auther = Ann\n[extra]\na = b").text, &report));
    assert_int_equal(report.warnings, 2);
    assert_contains(report.items[0].message, "did you mean \"author\"?");
    report_free(&report);
    pack_free(&pack);
}

TEST(a_level_is_named_by_as_much_of_its_path_as_tells_it_apart) {
    scratch_write("names/east/cave.tmx", "");
    scratch_write("names/east/start.tmx", "");
    scratch_write("names/west/cave.tmx", "");
    Pack pack = good_pack(scratch_path("names"));
    Error error;
    assert_int_equal(pack_find_level(&pack, "START", &error), 1);
    assert_int_equal(pack_find_level(&pack, "west\\cave.tmx", &error), 2);
    assert_int_equal(pack_find_level(&pack, "cave", &error), NO_LEVEL);
    assert_contains(error.message, "could be \"east/cave.tmx\" or \"west/cave.tmx\"");
    assert_int_equal(pack_find_level(&pack, "stert", &error), NO_LEVEL);
    assert_contains(error.message, "did you mean \"start\"?");
    assert_int_equal(pack_find_exit_level(&pack, 1, "cave", &error), 0);
    assert_int_equal(pack_find_exit_level(&pack, 1, "../west/cave.tmx", &error), 2);
    pack_free(&pack);
}

static LevelState state_of(const void *states, int index) {
    return ((const LevelState *)states)[index];
}

static void assert_open(const Pack *pack, const LevelState *states, const char *expected) {
    char open[6] = "-----";
    for (int i = 0; i < pack->level_count; i++) {
        if (pack_is_unlocked(pack, i, (LevelStates){state_of, states})) {
            open[i] = pack->levels[i].name.text[0];
        }
    }
    assert_string_equal(open, expected);
}

TEST(the_main_road_goes_past_secret_levels_and_those_that_cost_gems) {
    Pack pack = good_pack(
        pack_with_ini("[level b]\nsecret = yes\n[level c]\ngems = 3\n[level e]\nafter = d, b"));
    LevelState states[5] = {0};
    assert_open(&pack, states, "a----");
    states[0] = (LevelState){.passed = true, .gems = 2};
    assert_open(&pack, states, "a--d-");
    states[3] = (LevelState){.passed = true, .gems = 1};
    assert_open(&pack, states, "a-cd-");
    states[1].opened = true;
    assert_open(&pack, states, "abcd-");
    states[1].passed = true;
    assert_open(&pack, states, "abcde");
    pack_free(&pack);
}

TEST(levels_are_open_from_the_start_with_an_empty_after_or_no_pack_ini) {
    Pack pack = good_pack(pack_with_ini("[level c]\nafter ="));
    assert_open(&pack, (LevelState[5]){0}, "a-c--");
    assert_int_equal(unlink(pack.ini.text), 0);
    pack_free(&pack);
    pack = good_pack(scratch_path("ini"));
    assert_open(&pack, (LevelState[5]){0}, "abcde");
    pack_free(&pack);
}

TEST(a_circle_of_links_and_twin_names_are_refused) {
    scratch_write("circle/1.tmx", "");
    assert_int_equal(symlink(".", scratch_path("circle/again").text), 0);
    assert_refused(scratch_path("circle"), "limit of 16 deep");
    scratch_write("twins/cave.tmx", "");
    scratch_write("twins/Cave.tmx", "");
    assert_refused(scratch_path("twins"), "are one name");
}

TEST(the_credits_are_not_one_of_the_levels) {
    assert_levels(pack_with_ini("credits = B"), "a.txt c.txt d.txt e.txt ");
    assert_levels(pack_with_ini("credits ="), "a.txt b.txt c.txt d.txt e.txt ");
    Path path = pack_with_ini("order = e, a, d, c\ncredits = b");
    assert_levels(path, "e.txt a.txt d.txt c.txt ");
    Pack pack = good_pack(path);
    assert_string_equal(path_name(pack.credits.text), "b.txt");
    pack_free(&pack);
    assert_refused(pack_with_ini("credits = f"), "no level \"f\"");
    assert_refused(pack_with_ini("credits = b\norder = a, b"), "in an order too");
    scratch_write("lone/a.txt", PLAIN_SKETCH);
    scratch_write("lone/pack.ini", "credits = a");
    assert_refused(scratch_path("lone"), "the only level");
}

RUN_TESTS(CASE(the_credits_are_not_one_of_the_levels), CASE(levels_play_in_natural_order),
          CASE(only_levels_are_listed),
          CASE(names_give_the_worlds_only_if_every_level_has_such_a_name),
          CASE(pack_ini_gives_names_order_and_worlds),
          CASE(each_mistake_in_pack_ini_has_its_line_and_a_cure), CASE(an_unknown_key_is_a_warning),
          CASE(a_level_is_named_by_as_much_of_its_path_as_tells_it_apart),
          CASE(the_main_road_goes_past_secret_levels_and_those_that_cost_gems),
          CASE(levels_are_open_from_the_start_with_an_empty_after_or_no_pack_ini),
          CASE(a_circle_of_links_and_twin_names_are_refused))
