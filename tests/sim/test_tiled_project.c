// The Tiled project in levels/ is written from the game's tables and its simulation. After changing
// either, renew it:  ROWHOPPER_RENEW=1 meson test -C build sim/tiled_project
#include "rowhopper/base/file.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/sim/stage_tiled.h"
#include "support/test.h"

static void assert_current(const char *name, Bytes wanted) {
    Path path = path_join(SOURCE_DIR "/levels", name);
    Bytes shipped;
    Error error;
    if (getenv("ROWHOPPER_RENEW")) {
        assert_true(file_write(path.text, wanted.data, wanted.size, &error));
    }
    assert_true(file_read(path.text, &shipped, &error));
    bool same = strcmp(shipped.data, wanted.data) == 0;
    free(shipped.data);
    free(wanted.data);
    if (!same) {
        fail_msg("levels/%s is out of date; run this test with ROWHOPPER_RENEW=1", name);
    }
}

TEST(the_things_tileset_is_current) {
    Bytes text = {0};
    tiled_print_things(&text);
    assert_current("tilesets/things.tsx", text);
}

TEST(the_object_types_are_current) {
    Bytes text = {0};
    tiled_print_object_types(&text);
    assert_current("tiled/objecttypes.xml", text);
}

TEST(the_project_is_current) {
    Bytes text = {0};
    tiled_print_project("tiled", &text);
    assert_current("rowhopper.tiled-project", text);
}

// "data/source/rebuild editor" draws them.
TEST(each_kind_has_a_picture_the_size_of_its_box) {
    static const char MAP[] = "<map width='1' height='1' tilewidth='16' tileheight='16'>"
                              "<tileset firstgid='1' source='tilesets/things.tsx'/></map>";
    Level level;
    Report report = {0};
    assert_true(level_parse(&level, MAP, strlen(MAP), SOURCE_DIR "/levels/any.tmx", &report));
    for (int i = 0; i < thing_kind_count(); i++) {
        FoundTile found = level_tile(&level, (Gid)i + 1);
        assert_string_equal(found.tile->type, thing_kind(i)->name);
        assert_near(level.images[found.image].width, thing_kind(i)->size.x * 16, 0);
        assert_near(level.images[found.image].height, thing_kind(i)->size.y * 16, 0);
    }
    level_free(&level);
}

RUN_TESTS(CASE(the_things_tileset_is_current), CASE(the_object_types_are_current),
          CASE(the_project_is_current), CASE(each_kind_has_a_picture_the_size_of_its_box))
