// What a designer can set that has no effect, and the names that they mistype without seeing it.
#include "fixture.h"
#include "rowhopper/base/file.h"
#include "rowhopper/base/memory.h"

#define ROW(attributes, body)                                                                      \
    "<layer name='middle' " attributes "><data encoding='csv'>1,0,0,0,0,0</data>" body "</layer>"
#define OBJECTS(body) MAP("<objectgroup>" body "</objectgroup>")
#define PROPERTY(name) "<properties><property name='" name "' value='1'/></properties>"
#define TILES(body)                                                                                \
    "<tileset firstgid='1' name='sheet' tilewidth='16' tileheight='16'><image "                    \
    "source='sheet.png'/>" body "</tileset>"
#define FRAME(id) "<tile id='0'><animation><frame tileid='" id "' duration='9'/></animation></tile>"
#define SKETCH(things) "rowhopper sketch 1\n[things]\n" things "\n[middle]\n@1"

static Report ignored_in(const char *text) {
    Report report = {0};
    level_report_ignored(fixture_read(text), &report);
    assert_int_equal(report.errors, 0);
    return report;
}

TEST(each_setting_with_no_effect_gets_one_warning) {
    const char *const CASES[][2] = {
        {MAP(SHEET ROW("mode='multiply'", "")), "layer \"middle\": its blend mode, \"multiply\""},
        {JSON_MAP("'layers':[{'type':'group','name':'g','mode':'add'}]"), "its blend mode"},
        {OBJECTS("<object id='7' opacity='0.5'/>"), "object 7: its opacity, \"0.5\""},
        {JSON_MAP("'layers':[{'type':'objectgroup','objects':[{'id':7,'opacity':0}]}]"),
         "object 7: its opacity"},
        {OBJECTS("<object id='7' type='sign'><text bold='1'>Hi</text></object>"),
         "object 7: its bold style"},
        {MAP(SHEET ROW("x='2'", "")), "old-style x position"},
        {MAP(SHEET ROW("class='spikes'", "")), "its class, \"spikes\""},
        {MAP(SHEET ROW("", PROPERTY("row"))), "property \"row\" has no effect on a layer"},
        {MAP(TILES("<tile id='0'>" PROPERTY("deadly") "</tile>") ROW("", "")),
         "tile 0 of \"sheet\": property \"deadly\""},
        {MAP(TILES(FRAME("99"))), "that frame is skipped"},
        {MAP(TILES(FRAME("1") "<tile id='1' type='spikes'/>") ROW("", "")),
         "its frame, tile 1, has another type"},
        {MAP(TILES(FRAME(
             "1") "<tile id='1'><objectgroup><object width='4' height='4'/></objectgroup></tile>")
                 ROW("", "")),
         "other collision shapes"},
        {MAP(SHEET "<layer width='4' height='1'><data encoding='csv'>0,0,0,1</data></layer>"),
         "cell 3,0: this tile is outside the map"},
        {OBJECTS("<object id='7'/><object id='8'/><object id='7'/>"),
         "object 7: another has the same id"},
        {OBJECTS("<object>" PROPERTY("speed") PROPERTY("Speed") "</object>"),
         "\"Speed\" is set twice"},
        {MAP("<group parallaxx='99'><group parallaxx='99'/></group>"), "cut to the limit"},
        {MAP_WITH("version='1.13'", ""), "newer than Tiled 1.12"},
        {SKETCH("1 = saw; speed = 1; Speed = 2"), "Speed is set twice"},
        {SKETCH("1 = saw\n2 = coin"), "\"2\": it is in no grid"},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Report report = ignored_in(CASES[i][0]);
        assert_contains(report.count == 1 ? report.items[0].message : CASES[i][0], CASES[i][1]);
        report_free(&report);
    }
}

TEST(defaults_notes_and_editing_aids_get_none) {
    const char *const CASES[] = {
        MAP_WITH("version='1.12'", SHEET ROW("mode='normal' x='0' locked='1' opacity='0.5'", "")),
        JSON_MAP(
            "'version':1.2,'layers':[{'type':'objectgroup','x':0,'objects':[{'opacity':1},{}]}]"),
        OBJECTS("<object><text bold='1'>A note</text></object>"),
        MAP(TILES(FRAME("1") "<tile id='1'>" PROPERTY("unpainted") "</tile>") ROW("", "")),
        SKETCH("1 = saw; speed = 1"),
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(ignored_in(CASES[i]).warnings, 0);
    }
}

TEST(no_shipped_level_gets_one) {
    const char *const FOLDERS[] = {SOURCE_DIR "/levels/campaign", SOURCE_DIR "/levels/chunks"};
    for (int i = 0; i < COUNT_OF(FOLDERS); i++) {
        PathList list = folder_list(FOLDERS[i], i == 0 ? ".tmx" : "");
        assert_true(list.count > 0);
        for (int j = 0; j < list.count; j++) {
            Level level;
            Report report = {0};
            assert_true(level_read(&level, list.paths[j].text, &report));
            level_report_ignored(&level, &report);
            assert_string_equal(report.count ? error_text(&report.items[0]).text : "", "");
            level_free(&level);
        }
        free(list.paths);
    }
}

TEST(pasted_names_mean_what_they_look_like_and_prose_is_kept) {
    const Level *level =
        fixture_read(MAP("<objectgroup name='front\u00a0'><object type='\uff43oin\u200b'>" PROPERTY(
            "\u200espeed") "</object></objectgroup>"));
    assert_true(level->layers[0].in_row && level->layers[0].row == ROW_FRONT);
    assert_string_equal(level->layers[0].objects[0].type, "coin");
    assert_non_null(properties_find(level->layers[0].objects[0].properties, "speed"));

    level = fixture_read("rowhopper\u2009sketch 1\n[level]\ntitle = A \u2013 "
                         "B\n[mid\u00addle]\n\uff20\u200b\u3000\uff03");
    assert_string_equal(properties_text(level->properties, "title", ""), "A \u2013 B");
    assert_int_equal(level->bounds.width, 3);
}

RUN_TESTS(CASE(each_setting_with_no_effect_gets_one_warning),
          CASE(defaults_notes_and_editing_aids_get_none), CASE(no_shipped_level_gets_one),
          CASE(pasted_names_mean_what_they_look_like_and_prose_is_kept))
