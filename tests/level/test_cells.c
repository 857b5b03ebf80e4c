// Every way that Tiled stores cells, and the syntax round them.
#include "fixture.h"

static const Gid CELLS[] = {1, 0, GID_FLIP_X | 2, 3, GID_FLIPS | 4, 8};

#define CSV "1,0,2147483650,\n3,3758096388,8"
#define PLAIN "AQAAAAAAAAACAACAAwAAAAQAAOAIAAAA"
#define ZLIB "eJxjZIAAJgaGBmYgzcLA8IADSAMAC5QBcw=="
#define GZIP "H4sIAAAAAAACA2NkgAAmBoYGZiDNwsDwgANIAwBJnJobGAAAAA=="
#define ZSTD "KLUv/SAYwQAAAQAAAAAAAAACAACAAwAAAAQAAOAIAAAA"

#define LAYER(data) "<layer name='ground' width='3' height='2'>" data "</layer>"
#define CSV_LAYER(text) LAYER("<data encoding='csv'>" text "</data>")
#define PACKED(method, text)                                                                       \
    MAP(LAYER("<data encoding='base64' compression='" method "'>\n   " text "\n  </data>"))
#define JSON_LAYER(members)                                                                        \
    JSON_MAP("'layers':[{'type':'tilelayer','name':'ground','width':3,'height':2," members "}]")

static void assert_has_the_cells(const char *text) {
    const Level *level = fixture_read(text);
    assert_int_equal(level->layer_count, 1);
    assert_memory_equal(level->layers[0].gids, CELLS, sizeof CELLS);
}

TEST(xml_cells_read_the_same_in_every_encoding) {
    assert_has_the_cells(MAP(CSV_LAYER(CSV)));
    assert_has_the_cells(PACKED("", PLAIN));
    assert_has_the_cells(PACKED("zlib", ZLIB));
    assert_has_the_cells(PACKED("gzip", GZIP));
    assert_has_the_cells(PACKED("zstd", ZSTD));
    assert_has_the_cells(
        MAP(LAYER("<data> <tile gid='1'/> <tile/> <tile gid='2147483650'/>\n"
                  "<tile gid='3'/><tile gid='3758096388'/><tile gid='8'/></data>")));
}

TEST(json_cells_read_the_same_in_every_encoding) {
    assert_has_the_cells(JSON_LAYER("'data' : [" CSV "]"));
    assert_has_the_cells(JSON_LAYER("'data':[1.0,0,2.14748365e9,3,3758096388,8]"));
    assert_has_the_cells(JSON_LAYER("'data':'" PLAIN "','encoding':'base64','compression':''"));
    assert_has_the_cells(JSON_LAYER("'compression':'zlib','data':'" ZLIB "','encoding':'base64'"));
    assert_has_the_cells(JSON_LAYER("'compression':'zstd','data':'" ZSTD "','encoding':'base64'"));
}

TEST(a_bom_crlf_a_doctype_and_unknown_parts_change_nothing) {
    assert_has_the_cells(
        "\xef\xbb\xbf<?xml version='1.0'?>\r\n<!DOCTYPE map SYSTEM 'map.dtd'>\r\n" MAP_WITH(
            "future='1'",
            "<future><layer/></future>" CSV_LAYER("\r\n1,0,2147483650,\r\n3,3758096388,8\r\n")));
    assert_has_the_cells(
        "\xef\xbb\xbf\r\n" JSON_LAYER("'future':{'a':[1]},'data':[" CSV "]") "\r\n");
}

TEST(an_infinite_map_is_as_large_as_what_is_painted) {
    const char *forms[] = {
        MAP_WITH("infinite='1'",
                 LAYER("<data encoding='csv'>"
                       "<chunk x='-4' y='-2' width='2' height='2'>0,5,0,0</chunk>"
                       "<chunk x='6' y='3' width='3' height='1'>0,7,0</chunk></data>")),
        JSON_MAP("'infinite':true,'layers':[{'type':'tilelayer','chunks':["
                 "{'x':-4,'y':-2,'width':2,'height':2,'data':[0,5,0,0]},"
                 "{'x':6,'y':3,'width':3,'height':1,'data':[0,7,0]}]}]"),
    };
    for (int i = 0; i < 2; i++) {
        const Level *level = fixture_read(forms[i]);
        assert_memory_equal(&level->bounds, (&(LevelRect){-3, -2, 11, 6}), sizeof(LevelRect));
        assert_int_equal(layer_gid(&level->layers[0], -3, -2), 5);
        assert_int_equal(layer_gid(&level->layers[0], 7, 3), 7);
        assert_int_equal(layer_gid(&level->layers[0], 99, 3), 0);
        Vec corner = level_to_tiles(level, vec(-3 * 16, 4 * 16));
        assert_true(corner.x == 0 && corner.y == 0);
    }
}

TEST(an_infinite_map_may_have_no_chunks) {
    assert_int_equal(fixture_read(MAP_WITH("infinite='1'", CSV_LAYER("")))->layers[0].area.width,
                     0);
}

TEST(damaged_cells_name_the_layer_and_the_cause) {
    assert_contains(
        fixture_refusal(MAP(CSV_LAYER("1,2,3"))),
        "map.tmx:2: error: layer \"ground\": it has 3 cells where its size calls for 6");
    assert_contains(fixture_refusal(MAP(CSV_LAYER(CSV ",1"))), "more than the 6 cells");
    assert_contains(fixture_refusal(MAP(CSV_LAYER("1,x,3,4,5,6"))), "value 2, \"x\"");
    assert_contains(fixture_refusal(MAP(CSV_LAYER("1,4294967296,3,4,5,6"))), "value 2");
    assert_contains(fixture_refusal(JSON_LAYER("'data':[1,-2,3,4,5,6]")), "value 2, \"-2\"");
    assert_contains(fixture_refusal(JSON_LAYER("'data':[1,null]")), "not a tile's number");
    assert_contains(fixture_refusal(PACKED("", "!!!!")), "base64 data is damaged");
    assert_contains(fixture_refusal(PACKED("zlib", PLAIN)), "zlib data is damaged");
    assert_contains(fixture_refusal(PACKED("zstd", ZLIB)), "zstd data is damaged");
    assert_contains(fixture_refusal(PACKED("lzma", ZLIB)), "\"lzma\"");
}

TEST(packed_cells_never_unpack_past_the_layer) {
#define ONE_CELL(method, text)                                                                     \
    MAP("<layer width='1' height='1'><data encoding='base64' compression='" method "'>" text       \
        "</data></layer>")
    assert_contains(fixture_refusal(ONE_CELL("zlib", ZLIB)), "more than the 1 cells");
    assert_contains(fixture_refusal(ONE_CELL("zstd", ZSTD)), "more than the 1 cells");
}

RUN_TESTS(CASE(xml_cells_read_the_same_in_every_encoding),
          CASE(json_cells_read_the_same_in_every_encoding),
          CASE(a_bom_crlf_a_doctype_and_unknown_parts_change_nothing),
          CASE(an_infinite_map_is_as_large_as_what_is_painted),
          CASE(an_infinite_map_may_have_no_chunks),
          CASE(damaged_cells_name_the_layer_and_the_cause),
          CASE(packed_cells_never_unpack_past_the_layer))
