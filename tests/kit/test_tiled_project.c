// The Tiled project in levels/ is written from the game's tables and its simulation. After changing
// either, renew it:  ROWHOPPER_RENEW=1 meson test -C build sim/tiled_project
#include "rowhopper/base/file.h"
#include "rowhopper/kit/tiled_files.h"
#include "rowhopper/sim/stage_build.h"
#include "rowhopper/sim/tick.h"
#include "rowhopper/sim/world.h"
#include "support/sketch.h"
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

enum { RUN_UP_TICKS = 30, TICKS_PER_POINT = 4, PIXELS = 16 };

// From a full run, with jump held until he lands. A dash is pressed at the top.
static void print_arc(Bytes *text, bool dashes) {
    Stage stage = stage_from_sketch("[middle]\n.@\n########################################\n");
    Tuning tuning = tuning_defaults();
    Physics *physics = world_physics_new(&stage);
    World world;
    Events events;
    world_init(&world, &stage);
    for (int tick = 0; tick < RUN_UP_TICKS; tick++) {
        world_step(&stage, &tuning, physics, &world, &(Input){0, FULL_TILT}, &events);
    }
    Vec take_off = world.heroes[0].at;
    Input input = {BUTTON_JUMP, FULL_TILT};
    bytes_printf(text, "0,0");
    for (int tick = 1; tick == 1 || !world.heroes[0].grounded; tick++) {
        assert_true(tick < 5 * TICKS_PER_SECOND);
        world_step(&stage, &tuning, physics, &world, &input, &events);
        input.buttons |= dashes && world.heroes[0].velocity.y <= 0 ? BUTTON_DASH : 0;
        if (tick % TICKS_PER_POINT == 0 || world.heroes[0].grounded) {
            Vec moved = vec_scale(vec_sub(world.heroes[0].at, take_off), PIXELS);
            bytes_printf(text, " %ld,%ld", lround(moved.x), lround(-moved.y));
        }
    }
    physics_free(physics);
    stage_free(&stage);
}

static void assert_stencil_is_current(const char *file, const char *name, bool dashes) {
    Bytes text = {0};
    bytes_printf(&text,
                 "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                 "<template>\n <object name=\"%s\">\n  <polyline points=\"",
                 name);
    print_arc(&text, dashes);
    bytes_printf(&text, "\"/>\n </object>\n</template>\n");
    assert_current(file, text);
}

TEST(the_jump_is_current) {
    assert_stencil_is_current("tiled/stencils/jump.tx", "jump", false);
}

TEST(the_jump_with_a_dash_is_current) {
    assert_stencil_is_current("tiled/stencils/jump-and-dash.tx", "jump and dash", true);
}

RUN_TESTS(CASE(the_things_tileset_is_current), CASE(the_object_types_are_current),
          CASE(the_project_is_current), CASE(each_kind_has_a_picture_the_size_of_its_box),
          CASE(the_jump_is_current), CASE(the_jump_with_a_dash_is_current))
