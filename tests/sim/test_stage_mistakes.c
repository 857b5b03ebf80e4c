// One mistake gives one message, with its place and its cure.
#include "stage_fixture.h"

#define WITH(objects) MAP(TILES("") ROW(FLOOR, START EXIT objects))
#define THING(type, body) "<object id='7' type='" type "' x='56' y='48'>" body "</object>"

static int count_lines(const char *text) {
    int count = 0;
    for (; *text; text++) {
        count += *text == '\n';
    }
    return count;
}

static void assert_only(const char *level, const char *message) {
    const char *found = findings(level);
    assert_contains(found, message);
    if (count_lines(found) != 1) {
        fail_msg("more than one finding:\n%s", found);
    }
}

TEST(a_good_level_has_none) {
    assert_string_equal(findings(WITH(THING("scenery", "") "<object name='note'/>")), "");
}

TEST(the_start_and_the_exit) {
    assert_only(MAP(TILES("") ROW(FLOOR, EXIT)), "one.tmx:1: error: the level has no start");
    assert_only(MAP(TILES("") ROW(FLOOR, START)), "error: the level has no exit");
    assert_only(WITH(THING("start", "")),
                "error: middle, cell 3,2: a second start, after object 1");
    assert_only(MAP(TILES("") ROW(FLOOR, EXIT "<object type='start' x='8' y='64'/>")),
                "cell 0,3: the start is inside a wall");
    assert_only(MAP(TILES("") ROW(FLOOR, EXIT "<object type='start' x='-40' y='48'/>")),
                "the start is outside the map");
    assert_only(MAP(TILES("") ROW(FLOOR, EXIT "<object name='Start'/>")),
                "this object only has that name");
    assert_only(SKETCH "[all]\n.E\n##", "no start; put \"@\"");
}

TEST(misspellings) {
    assert_only(WITH(THING("coim", "")), "one.tmx:5: error: middle, cell 3,2: unknown "
                                         "type \"coim\"; did you mean \"coin\"? (object 7)");
    assert_only(MAP(TILES("") ROW(FLOOR, EXIT THING("strat", ""))), "did you mean \"start\"?");
    assert_only(WITH(THING("goblin", "")), "use scenery or one of: start");
    assert_only(WITH(THING("saw", PROPERTY("sped", "3"))),
                "error: middle, cell 3,2: unknown property \"sped\"; did you mean \"speed\"?");
    assert_only(WITH(THING("sign", PROPERTY("txet", "Hi"))), "did you mean \"text\"?");
    assert_only(WITH(THING("coin", PROPERTY("worth", "3"))),
                "warning: middle, cell 3,2: unknown property");
    assert_only(WITH(THING("coin", PROPERTY("row", "bak"))), "did you mean \"back\"?");
    assert_only(MAP(TILES("") GROUP("name='midle'", FLOOR, START EXIT)),
                "error: layer \"midle\": this is not a row's name");
    assert_only(MAP(TILES("<tile id='0' type='oneway'/>") ROW(FLOOR, START EXIT)),
                "one.tmx:2: error: tile 0, used in middle, cell 0,3");
    assert_only(MAP(PROPERTY("abilities", "hop wallrun") TILES("") ROW(FLOOR, START EXIT)),
                "did you mean \"wall_run\"?");
    assert_only(MAP(PROPERTY("titel", "x") TILES("") ROW(FLOOR, START EXIT)),
                "did you mean \"title\"?");
}

TEST(a_mistake_that_many_things_share) {
    assert_only(SKETCH "[things]\n1 = coim\n[all]\n@11E\n####", "one.tmx:3: error:");
    assert_only(SKETCH "[things]\n1 = saw; sped = 1\n[all]\n@..11E\n######", "one.tmx:3: error:");
    scratch_write("coin.tx", "<template>\n<object type='coim'/></template>");
    assert_only(WITH("<object template='coin.tx'/><object template='coin.tx'/>"),
                "coin.tx:2: error:");
}

TEST(unknown_gids) {
    assert_only(MAP(TILES("") ROW("999,1,999,1,1,1", START EXIT)),
                "error: middle, cell 0,3: unknown gid 999 (and in 1 more");
    assert_only(WITH("<object id='7' gid='999'/>"), "unknown gid 999");
    assert_only(MAP("<tileset source='gone.tsx'/>" ROW(FLOOR, "<object gid='2'/>")),
                "\"gone.tsx\" is missing");
}

TEST(dead_links) {
    assert_only(SKETCH "[things]\n1 = switch; door = 2\n[middle]\n@11E\n####", "there is no \"2\"");
    assert_only(WITH(THING("switch", PROPERTY("door", "99"))),
                "door points at object 99, which does not exist");
    assert_only(WITH(THING("switch", PROPERTY("door", "2"))), "which is not a door");
    assert_only(WITH(THING("switch", PROPERTY("door", "gate"))),
                "make it a property of type object");
    assert_only(WITH(THING("switch", PROPERTY("door", "0"))), "the switch has no door");
    assert_only(WITH(THING("switch", PROPERTY("door", "8")) "<object id='8' type='dor'/>"),
                "did you mean \"door\"?");
    assert_only(WITH(THING("saw", PROPERTY("path", "2"))), "not a polyline or polygon");
}

#define SAW_ON(points)                                                                             \
    WITH(THING("saw", PROPERTY("path", "8")) "<object id='8'><polyline points='" points            \
                                             "'/></object>")

TEST(nothing_unbounded_reaches_physics) {
    assert_only(SAW_ON("3,3 3,3"), "its path has no length");
    assert_only(SAW_ON("0,0 9e7,0"), "goes far outside the map");
    assert_only(WITH(THING("saw", PROPERTY("speed", "nan"))), "speed cannot be \"nan\"");
    assert_only(WITH(THING("saw", PROPERTY("speed", "1e30"))), "use a number from");
    assert_only(WITH("<object type='platform' width='0.01' height='8'/>"), "make each side from");
    assert_only(WITH("<object type='door' x='-4000' width='8000' height='8'/>"),
                "make each side from");
    assert_only(WITH("<object type='coin' x='9e7'/>"), "far outside the map");
}

TEST(rows_that_are_moved) {
    assert_only(MAP(TILES("") GROUP("name='middle' offsetx='8'", FLOOR, START EXIT)),
                "one.tmx:3: error: layer \"middle\": a row cannot have an offset");
    assert_only(MAP(TILES("") GROUP("name='middle' parallaxy='2'", FLOOR, START EXIT)),
                "a row cannot have parallax");
}

TEST(things_in_bad_places) {
    assert_only(WITH("<object type='coin' x='40' y='56'/>"),
                "warning: middle, cell 2,3: the coin is inside a wall");
    assert_only(WITH("<object type='coin' x='200' y='8'/>"), "the coin is outside the map");
    assert_only(MAP(TILES("<tile id='1' type='coin'/>") ROW("1,1,2,1,1,1", START EXIT)),
                "cannot be painted on a tile layer");
    assert_only(SKETCH "[middle]\n@.C.E\n##.##",
                "one.tmx:3: warning: middle, cell 2,0: the checkpoint is over nothing");
    assert_only(SKETCH "[middle]\n..C\n@.^.E\n#####", "in reach of spikes");
    assert_only(SKETCH "[things]\nO = saw; path = 0,0 -3,0\n[middle]\n@...C..OE\n#########",
                "in reach of a saw");
    assert_only(SKETCH "[middle]\n..#\n@.C.E\n#####", "no room to stand");
    assert_string_equal(findings(SKETCH "[middle]\n@.C.E\n#PPP#"), "");
}

TEST(all_are_found_in_one_run) {
    const char *found =
        findings(MAP(TILES("") "<imagelayer><image source='sky.png'/></imagelayer>" GROUP(
            "name='middle' offsety='1'", "1,1,1,999,1,1", START START THING("coim", ""))));
    assert_int_equal(count_lines(found), 6);
}

#define CHASED(starts, line)                                                                       \
    SKETCH "[things]\nO = saw; path = 0,0 20,0; starts = " starts "\n[middle]\n" line              \
           "\n######################"

TEST(a_saw_that_waits_for_him_is_no_danger_to_a_checkpoint_on_its_path) {
    assert_string_equal(findings(CHASED("passed", "O....@......C.......E")), "");
    assert_string_equal(findings(CHASED("near", "@..O........C.......E")), "");
    assert_only(CHASED("near", "O....@..............E"), "the start is unsafe");
    assert_only(CHASED("always", "@..O........C.......E"), "the checkpoint is unsafe");
    assert_only(CHASED("passed", "@.CO................E"), "the checkpoint is unsafe");
}

TEST(an_ordinary_word_is_no_misspelling) {
    assert_string_equal(
        findings(MAP(PROPERTY("part", "2") TILES(
            "<tile id='0' type='brick'/>") "<objectgroup name='frost'/><objectgroup "
                                           "name='Black'/>" ROW(FLOOR, START EXIT))),
        "");
    assert_only(MAP(TILES("<tile id='0' type='crate'/>") ROW(FLOOR, START EXIT)),
                "warning: middle, cell 0,3: a crate painted on a tile layer is a plain wall");
}

TEST(images_that_would_fill_the_memory) {
    scratch_write("vast.gif", "GIF89a\x01\x1f\x01\x0f....................");
    assert_only(
        MAP(TILES("") "<imagelayer><image source='vast.gif'/></imagelayer>"
                      "<imagelayer><image source='vast.gif' trans='000001'/></imagelayer>"
                      "<imagelayer><image source='vast.gif' trans='000002'/></imagelayer>" ROW(
                          FLOOR, START EXIT)),
        "error: its images are over the limit of 67108864 pixels together");
}

RUN_TESTS(CASE(a_good_level_has_none), CASE(the_start_and_the_exit), CASE(misspellings),
          CASE(a_mistake_that_many_things_share), CASE(unknown_gids), CASE(dead_links),
          CASE(nothing_unbounded_reaches_physics), CASE(rows_that_are_moved),
          CASE(things_in_bad_places), CASE(all_are_found_in_one_run),
          CASE(a_saw_that_waits_for_him_is_no_danger_to_a_checkpoint_on_its_path),
          CASE(an_ordinary_word_is_no_misspelling), CASE(images_that_would_fill_the_memory))
