#include "fixture.h"

#include "rowhopper/base/file.h"

#define TILESET(attributes, body) "<tileset firstgid='1' " attributes ">" body "</tileset>"
#define OF_16 "tilewidth='16' tileheight='16'"

static void assert_source(const Level *level, Gid gid, LevelRect wanted) {
    FoundTile found = level_tile(level, gid);
    assert_non_null(found.tileset);
    assert_memory_equal(&found.source, &wanted, sizeof wanted);
}

static void assert_place(TilePlace place, double x, double y, double width, double height) {
    assert_near(place.top_left.x, x, 1e-9);
    assert_near(place.top_left.y, y, 1e-9);
    assert_near(place.size.x, width, 1e-9);
    assert_near(place.size.y, height, 1e-9);
}

TEST(the_image_is_measured_rather_than_believed) {
    fixture_png("spaced.png", 1 + 16 + 2 + 16 + 2 + 15, 1 + 16 + 2 + 16);
    const Level *level = fixture_read(MAP(TILESET(OF_16 " margin='1' spacing='2' tilecount='99'",
                                                  "<image source='spaced.png' width='512' "
                                                  "height='512' trans='ff00fe'/>")));
    assert_source(level, 4, (LevelRect){19, 19, 16, 16});
    assert_null(level_tile(level, 5).tileset);
    assert_true(level->images[0].has_clear_colour);
    assert_int_equal(level->images[0].clear_colour.blue, 0xfe);
}

TEST(a_gid_belongs_to_the_last_tileset_that_starts_at_or_below_it) {
    const Level *level = fixture_read(MAP("<tileset firstgid='5' name='late' " OF_16
                                          "><image source='sheet.png'/></tileset>" SHEET));
    assert_string_equal(level_tile(level, 4).tileset->name, "sheet");
    assert_string_equal(level_tile(level, 0xf0000005).tileset->name, "late");
    assert_null(level_tile(level, GID_FLIPS).tileset);
    assert_int_equal(level->image_count, 1);
}

TEST(a_collection_has_holes_and_parts_of_images) {
    const char *forms[] = {
        MAP(TILESET("",
                    "<tile id='7' x='8' y='4' width='10' height='12'><image source='sheet.png'/>"
                    "</tile><tile id='2'><image source='sheet.png'/></tile>")),
        JSON_MAP("'layers':[],'tilesets':[{'firstgid':1,'tiles':[{'id':2,'image':'sheet.png'},"
                 "{'id':7,'image':'sheet.png','x':8,'y':4,'width':10,'height':12}]}]"),
    };
    for (int i = 0; i < 2; i++) {
        const Level *level = fixture_read(forms[i]);
        assert_source(level, 3, (LevelRect){0, 0, 64, 32});
        assert_source(level, 8, (LevelRect){8, 4, 10, 12});
        assert_null(level_tile(level, 4).tileset);
    }
}

TEST(a_large_tile_stands_on_the_bottom_left_of_its_cell) {
#define WIDE(attributes, body)                                                                     \
    MAP(TILESET("tilewidth='64' tileheight='32' " attributes, "<image source='sheet.png'/>" body))
    const Level *level = fixture_read(WIDE("", "<tileoffset x='3' y='-5'/>"));
    assert_place(level_tile_place(level, 1), 3, -21, 64, 32);
    assert_place(level_tile_place(level, GID_FLIP_DIAGONAL | 1), 3, -53, 32, 64);
    assert_place(level_tile_place(fixture_read(WIDE("tilerendersize='grid'", "")), 1), 0, 0, 16,
                 16);
    level = fixture_read(WIDE("tilerendersize='grid' fillmode='preserve-aspect-fit'", ""));
    assert_place(level_tile_place(level, 1), 0, 4, 16, 8);
}

TEST(animations_keep_their_flips_and_survive_odd_frames) {
    const Level *level = fixture_read(MAP(TILESET(
        OF_16,
        "<image source='sheet.png'/><tile id='0'><animation><frame tileid='2' duration='100'/>"
        "<frame tileid='3' duration='0'/><frame tileid='99' duration='10'/>"
        "<frame tileid='4' duration='50'/></animation></tile>"
        "<tile id='1'><animation><frame tileid='5' duration='0'/></animation></tile>")));
    assert_int_equal(level_tile_frame(level, 1, 99), 3);
    assert_int_equal(level_tile_frame(level, GID_FLIP_Y | 1, 100), GID_FLIP_Y | 5);
    assert_int_equal(level_tile_frame(level, 1, 150), 3);
    assert_int_equal(level_tile_frame(level, 2, 12345), 6);
    assert_int_equal(level_tile_frame(level, 7, 12345), 7);
}

TEST(old_json_describes_tiles_in_objects) {
    const Level *level = fixture_read(JSON_MAP(
        "'version':1,'layers':[],'properties':{'par':30},'tilesets':[{'firstgid':1,'tilewidth':16,"
        "'tileheight':16,'image':'sheet.png','tileproperties':{'3':{'hard':true}},"
        "'tiles':{'3':{'type':'slick','animation':[{'tileid':1,'duration':5}]}}}]"));
    const Tile *tile = level_tile(level, 4).tile;
    assert_string_equal(tile->type, "slick");
    assert_string_equal(properties_text(tile->properties, "hard", ""), "true");
    assert_int_equal(tile->frame_count, 1);
    assert_string_equal(properties_text(level->properties, "par", ""), "30");
}

TEST(paths_are_relative_to_the_file_that_holds_them_and_content_decides_the_format) {
    fixture_png("art é/my tiles.png", 32, 16);
    fixture_write("sets/xml.json",
                  "<tileset " OF_16 "><image source='..\\art é\\my tiles.png'/></tileset>");
    fixture_write("sets/json.tsx", "{'tilewidth':16,'tileheight':16,'image':'..\\/sheet.png'}");
    const Level *level = fixture_read(MAP("<tileset firstgid='1' source='sets/xml.json'/>"
                                          "<tileset firstgid='3' source='./sets/json.tsx'/>"));
    assert_int_equal(level->tilesets[0].tile_count, 2);
    assert_int_equal(level->tilesets[1].tile_count, 8);
}

static bool level_is_stale(const Level *level) {
    for (int i = 0; i < level->file_count; i++) {
        if (file_stamp(level->files[i].path) != level->files[i].stamp) {
            return true;
        }
    }
    return false;
}

TEST(saving_any_of_its_files_makes_a_level_stale) {
    fixture_png("changing.png", 16, 16);
    fixture_write("changing.tsx", "<tileset " OF_16 "><image source='changing.png'/></tileset>");
    const Level *level = fixture_read(MAP("<tileset firstgid='1' source='changing.tsx'/>"));
    assert_int_equal(level->file_count, 3);
    assert_false(level_is_stale(level));
    fixture_png("changing.png", 64, 64);
    assert_true(level_is_stale(level));
}

#define WITH_IMAGE(path) MAP(TILESET(OF_16, "<image source='" path "'/>"))

TEST(a_missing_file_is_given_its_cause) {
    fixture_png("Art/Rock.png", 16, 16);
    assert_contains(fixture_refusal(WITH_IMAGE("none.png")),
                    "map.tmx:2: error: image \"none.png\" is missing");
    assert_contains(fixture_refusal(WITH_IMAGE("art/rock.PNG")), "wrong letter case");
    assert_contains(fixture_refusal(WITH_IMAGE("art/rock.PNG")), "Art/Rock.png");
    assert_contains(fixture_refusal(WITH_IMAGE("C:\\Users\\me\\rock.png")), "absolute path");
    assert_contains(fixture_refusal(WITH_IMAGE("Art")), "this is a folder");
    assert_contains(fixture_refusal(MAP("<tileset source='none.tsx'/>")),
                    "tileset \"none.tsx\" is missing");
    assert_contains(fixture_refusal(MAP("<tileset source='map.tmx'/>")), "is not a tileset");
}

TEST(a_damaged_image_is_named) {
    Bytes png;
    Error error;
    Path path = fixture_png("bad.png", 16, 16);
    assert_true(file_read(path.text, &png, &error));
    assert_true(file_write(path.text, png.data, png.size - 5, &error));
    assert_contains(fixture_refusal(WITH_IMAGE("bad.png")), "\"bad.png\" is damaged");
    png.data[43] ^= 1;
    assert_true(file_write(path.text, png.data, png.size, &error));
    assert_contains(fixture_refusal(WITH_IMAGE("bad.png")), "\"bad.png\" is damaged");
    free(png.data);
    scratch_write("bad.png", "");
    assert_contains(fixture_refusal(WITH_IMAGE("bad.png")), "\"bad.png\" is damaged");
}

TEST(jpeg_gif_bmp_and_webp_are_measured_too) {
    static const char HEADERS[][32] = {
        "\xff\xd8\xff\xe0\0\4..\xff\xc0\0\x11\x08\0\x20\0\x30",
        "GIF89a\x30\0\x20\0",
        "BM............\x28\0\0\0\x30\0\0\0\xe0\xff\xff\xff",
        "RIFF....WEBPVP8X........\x2f\0\0\x1f\0\0",
        "RIFF....WEBPVP8L.....\x2f\xc0\x07\0",
        "RIFF....WEBPVP8 ..........\x30\0\x20\0",
    };
    for (int i = 0; i < 6; i++) {
        assert_true(file_write(scratch_path("other").text, HEADERS[i], 32, &(Error){0}));
        const Level *level = fixture_read(WITH_IMAGE("other"));
        assert_int_equal(level->images[0].width, 48);
        assert_int_equal(level->images[0].height, 32);
    }
}

TEST(a_tileset_with_no_picture_has_the_tiles_that_it_counts) {
    const Level *level = fixture_read(MAP(TILESET(OF_16 " tilecount='4'", "")));
    assert_non_null(level_tile(level, 4).tileset);
    assert_null(level_tile(level, 5).tileset);
}

RUN_TESTS(CASE(the_image_is_measured_rather_than_believed),
          CASE(a_gid_belongs_to_the_last_tileset_that_starts_at_or_below_it),
          CASE(a_collection_has_holes_and_parts_of_images),
          CASE(a_large_tile_stands_on_the_bottom_left_of_its_cell),
          CASE(animations_keep_their_flips_and_survive_odd_frames),
          CASE(old_json_describes_tiles_in_objects),
          CASE(paths_are_relative_to_the_file_that_holds_them_and_content_decides_the_format),
          CASE(saving_any_of_its_files_makes_a_level_stale),
          CASE(a_missing_file_is_given_its_cause), CASE(a_damaged_image_is_named),
          CASE(jpeg_gif_bmp_and_webp_are_measured_too),
          CASE(a_tileset_with_no_picture_has_the_tiles_that_it_counts))
