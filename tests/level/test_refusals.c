// Files that are not maps, and maps past the limits.
#include "fixture.h"

#include "rowhopper/base/text.h"

#include <stdio.h>

#define SIZED(width, height)                                                                       \
    "<map width='" #width "' height='" #height "' tilewidth='16' tileheight='16'>"

// Lasts until the next call.
static const char *repeated(const char *head, const char *open, const char *close, int times,
                            const char *tail) {
    static Bytes text;
    text.size = 0;
    bytes_printf(&text, "%s", head);
    for (int i = 0; i < 2 * times; i++) {
        bytes_printf(&text, "%s", i < times ? open : close);
    }
    bytes_printf(&text, "%s", tail);
    return text.data;
}

TEST(what_is_not_a_map_says_what_it_is) {
    assert_contains(fixture_refusal(""), "the file is empty");
    assert_contains(fixture_refusal("Dear diary"), "neither a Tiled map nor a sketch");
    assert_contains(fixture_refusal("<html/>"), "not a Tiled map");
    assert_contains(fixture_refusal("{'name':'x'}"), "not a Tiled map");
    assert_contains(fixture_refusal("<tileset/>"), "this is a tileset, not a map");
    assert_contains(fixture_refusal("<map/>"), "the map has no tilewidth");
}

TEST(a_half_written_file_names_where_it_stops) {
    assert_contains(fixture_refusal(SIZED(3, 2) "\n<layer>\n<da"),
                    "map.tmx:3: error: the XML is malformed");
    assert_contains(fixture_refusal("{'layers':[\n{'data':[1,"),
                    "map.tmx:2: error: the JSON is malformed");
    assert_contains(fixture_refusal(JSON_MAP("'layers':[]") "junk"), "the JSON is malformed");
}

TEST(other_orientations_are_refused_by_name) {
    const char *names[] = {"isometric", "staggered", "hexagonal", "oblique"};
    for (int i = 0; i < 4; i++) {
        char text[64];
        snprintf(text, sizeof text, "<map orientation='%s'/>", names[i]);
        assert_contains(fixture_refusal(text), names[i]);
    }
}

TEST(the_stated_limits_are_allowed) {
    assert_true(fixture_read(SIZED(4096, 2048) "<layer/></map>")->complete);
    assert_true(
        fixture_read(repeated(SIZED(1, 1), "<group>", "</group>", LEVEL_MAX_DEPTH, "</map>"))
            ->complete);
    const char *crowd = repeated(SIZED(1, 1) "<objectgroup>", "<object/>", "", LEVEL_MAX_OBJECTS,
                                 "</objectgroup></map>");
    assert_int_equal(fixture_read(crowd)->layers[0].object_count, LEVEL_MAX_OBJECTS);
}

TEST(sizes_past_the_limits_are_refused) {
    assert_contains(fixture_refusal(SIZED(2000000000, 2000000000) "</map>"), "over the limit");
    assert_contains(fixture_refusal(SIZED(4097, 2048) "</map>"),
                    "4097x2048 cells is over the limit");
    assert_contains(fixture_refusal(SIZED(-1, 2) "</map>"), "width cannot be \"-1\"");
    assert_contains(fixture_refusal(MAP("<layer width='99999' height='99999'/>")),
                    "over the limit");
    assert_contains(fixture_refusal(repeated(SIZED(4096, 2048), "<layer/>", "", 7, "</map>")),
                    "cells over all its layers");
    assert_contains(
        fixture_refusal(MAP_WITH(
            "infinite='1'", "<layer><data>"
                            "<chunk x='-900000000' width='1' height='1'>1</chunk>"
                            "<chunk x='900000000' width='1' height='1'>1</chunk></data></layer>")),
        "1800000001x1 cells is over the limit");
    fixture_png("wide.png", LEVEL_MAX_IMAGE_SIDE + 1, 1);
    assert_contains(fixture_refusal(MAP("<imagelayer><image source='wide.png'/></imagelayer>")),
                    "over the limit");
}

TEST(counts_past_the_limits_are_refused) {
    assert_contains(fixture_refusal(repeated(SIZED(1, 1) "<objectgroup>", "<object/>", "",
                                             LEVEL_MAX_OBJECTS + 1, "</objectgroup></map>")),
                    "limit of 50000 objects");
    assert_contains(fixture_refusal(repeated(SIZED(1, 1), "<group>", "</group>",
                                             LEVEL_MAX_DEPTH + 1, "</map>")),
                    "limit of 64 nested groups");
    assert_contains(fixture_refusal(repeated(SIZED(1, 1), "<a>", "</a>", 10000, "</map>")),
                    "nested too deeply");
    assert_contains(fixture_refusal(repeated("{'a':", "[", "]", 10000, "}")), "nested too deeply");
    assert_contains(fixture_refusal("<!DOCTYPE map [<!ENTITY a 'aaaa'>]>" MAP("&a;")),
                    "declares entities");
}

TEST(an_endless_tag_is_refused_before_it_is_parsed) {
    assert_contains(fixture_refusal(repeated(SIZED(1, 1) "\n<a", " b='>'", "", 200000, "/></map>")),
                    "map.tmx:2: error: this tag is over the limit of 1 MiB");
}

TEST(a_tileset_that_names_itself_is_refused) {
    scratch_write("self.tsx", "<tileset source='self.tsx'/>");
    assert_contains(fixture_refusal(MAP("<tileset firstgid='1' source='self.tsx'/>")),
                    "self.tsx:1: error: the tileset only names another");
}

RUN_TESTS(CASE(what_is_not_a_map_says_what_it_is), CASE(a_half_written_file_names_where_it_stops),
          CASE(other_orientations_are_refused_by_name), CASE(the_stated_limits_are_allowed),
          CASE(sizes_past_the_limits_are_refused), CASE(counts_past_the_limits_are_refused),
          CASE(an_endless_tag_is_refused_before_it_is_parsed),
          CASE(a_tileset_that_names_itself_is_refused))
