// What a designer does to an object either plays as drawn, or is named by `check`.
#include "stage_fixture.h"
#include "thing_trial.h"

#include <stdio.h>

enum { WIDTH = 20, HEIGHT = 14 };

// An object in tiles, from the map's top-left corner as in Tiled. With no size it is a point.
typedef struct {
    const char *type;
    double x, y, width, height, rotation;
    const char *attributes, *inside;
} Object;

typedef struct {
    int tile_pixels;
    int way; // -1 mirrors the map
} Variant;

static const Variant VARIANTS[] = {{16, 1}, {16, -1}, {32, 1}, {32, -1}};
#define EACH_VARIANT(variant)                                                                      \
    for (const Variant *(variant) = VARIANTS; (variant) < VARIANTS + 4; (variant)++)

static double mirrored(Variant variant, double x) {
    return variant.way > 0 ? x : WIDTH - x;
}

static void print_object(Bytes *map, Variant variant, int id, Object object) {
    // A rectangle turns about its top-left corner, which in a mirror was its top-right.
    double angle = object.rotation * M_PI / 180, along = variant.way > 0 ? 0 : object.width;
    double x = mirrored(variant, object.x + along * cos(angle)), y = object.y + along * sin(angle);
    int scale = variant.tile_pixels;
    bytes_printf(map,
                 "<object id='%d' type='%s' x='%g' y='%g' width='%g' height='%g' rotation='%g' "
                 "%s>%s</object>\n",
                 id, object.type, x * scale, y * scale, object.width * scale, object.height * scale,
                 object.rotation * variant.way, object.attributes ? object.attributes : "",
                 object.inside ? object.inside : "");
}

// A bare floor, a start on it at x 5.5, an exit far from it, and the object. Valid until the next.
static const char *map_with(Variant variant, Object object) {
    static Bytes map;
    map.size = 0;
    bytes_printf(&map,
                 "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'>" TILES(
                     "") "<group name='middle'><layer><data encoding='csv'>",
                 WIDTH, HEIGHT, variant.tile_pixels, variant.tile_pixels);
    for (int cell = 0; cell < WIDTH * HEIGHT; cell++) {
        bytes_printf(&map, "%s%d", cell ? "," : "", cell >= WIDTH * (HEIGHT - 1));
    }
    bytes_printf(&map, "</data></layer><objectgroup>");
    print_object(&map, variant, 1, (Object){"start", 5.5, 13});
    print_object(&map, variant, 2, (Object){"exit", 19.5, 13});
    print_object(&map, variant, 3, object);
    bytes_printf(&map, "</objectgroup></group></map>");
    return map.data;
}

// Runs him one way, as seen before any mirror, and returns him as he is at the event.
static Hero hero_at(EventKind event, Variant variant, int way, double height, Object object) {
    const Stage *stage = built(map_with(variant, object));
    Tuning tuning = tuning_defaults();
    Physics *physics = world_physics_new(stage);
    World world;
    world_init(&world, stage);
    world.heroes[0].at.y += height;
    Events events = {0};
    while (!events_have(&events, event)) {
        assert_true(world.tick < 240 && !world.finished);
        world_step(stage, &tuning, physics, &world, &(Input){0, way * variant.way * FULL_TILT},
                   &events);
    }
    physics_free(physics);
    Hero hero = world.heroes[0];
    hero.at.x = mirrored(variant, hero.at.x);
    hero.velocity.x *= variant.way;
    return hero;
}

TEST(a_resized_thing_plays_at_its_drawn_size) {
    EACH_VARIANT(variant) {
        assert_near(hero_at(EVENT_FINISH, *variant, 1, 10, (Object){"exit", 7, 1, 1, 12}).at.x,
                    6.67, 0.06);
        assert_near(hero_at(EVENT_DIE, *variant, 1, 0, (Object){"saw", 8, 8, 4, 4}).at.x, 8.75,
                    0.06);
        assert_near(hero_at(EVENT_DIE, *variant, 1, 0, (Object){"saw", 8, 11, 8, 2}).at.x, 8.4,
                    0.06);
        assert_near(hero_at(EVENT_DIE, *variant, 1, 0, (Object){"hurdle", 8, 12, 5, 1}).at.x, 7.95,
                    0.06);
        assert_near(hero_at(EVENT_LAUNCH, *variant, 1, 0, (Object){"spring", 8, 12.5, 4, 0.5}).at.x,
                    7.67, 0.06);
    }
}

TEST(a_rough_rectangle_or_one_cell_only_marks_a_place) {
    EACH_VARIANT(variant) {
        const Object markers[] = {{"saw", 9, 3, 1, 1}, {"saw", 9, 3, 1.6, 1.3}};
        for (int i = 0; i < 2; i++) {
            const Stage *stage = built(map_with(*variant, markers[i]));
            assert_true(stage->things[1].size.x == 1.5 && stage->things[1].size.y == 1.5);
        }
    }
}

TEST(but_one_cell_is_a_size_in_a_sketchs_words_or_for_the_kits_own_picture) {
    Trial *trial = trial_of("[things]\nO = saw; size = 1,1\n[middle]\n@...O\n#####\n");
    assert_near(trial->stage.things[1].size.x, 1, 0);

    Bytes map = {0};
    bytes_printf(
        &map,
        "<map orientation='orthogonal' width='9' height='4' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1'><tile id='0' type='saw'><image width='24' height='24' "
        "source='%s'/></tile></tileset>"
        "<group name='middle'><objectgroup><object id='1' type='start' x='0' y='32'/>"
        "<object id='2' gid='1' x='64' y='32' width='16' height='16'/>"
        "<object id='3' type='exit' x='128' y='32'/></objectgroup></group></map>",
        SOURCE_DIR "/levels/tilesets/things/saw.png");
    assert_near(built(map.data)->things[1].size.x, 1, 0);
    bytes_free(&map);
}

TEST(a_turned_spring_throws_him_the_way_that_it_faces) {
    EACH_VARIANT(variant) {
        Hero hero =
            hero_at(EVENT_LAUNCH, *variant, -1, 0, (Object){"spring", 2.5, 11.75, 1, 0.5, 90});
        assert_true(hero.velocity.x > 2 * tuning_defaults().run.limit && hero.velocity.y > 0);
        hero = hero_at(EVENT_LAUNCH, *variant, 1, 0, (Object){"spring", 9, 12.5, 1, 0.5, -45});
        assert_true(hero.velocity.x < -15 && hero.velocity.y > 20);
        hero = hero_at(EVENT_LAUNCH, *variant, 0, 6, (Object){"spring", 6, 6, 1, 0.5, 180});
        assert_true(hero.velocity.x == 0 && hero.velocity.y < -20);
    }
}

TEST(a_spring_catches_a_dash) {
    Trial *trial = trial_of("[middle]\n.@..J.{30}\n#{35}\n");
    assert_true(comes_within(trial, 14, "right dash", EVENT_LAUNCH));
    assert_true(trial->hero->velocity.x <= trial->tuning.dash.exit_speed);
    play(trial, "100");
    assert_near(highest_y(trial), 9, 0.3);
}

TEST(check_names_what_has_no_effect) {
    const struct {
        Object object;
        const char *warning;
    } cases[] = {
        {{"belt", 9, 5, 4, 0.5, 20}, "belt is turned by"},
        {{"walker", 14, 5, 1, 1, 90}, "but plays upright"},
        {{"platform", 9, 5, 4, 2, .inside = "<ellipse/>"}, "platform is drawn round"},
        {{"crate", 9, 10, 3, 3}, "crate has been resized"},
        {{"hurdle", 9, 13, .attributes = "visible='0'"}, "hurdle is hidden"},
        {{"coin", 9, 9, 1, 1, .attributes = "gid='1073741825'"}, "coin is upside down"},
        {{"door", 9, 10, 1, 3}, "nothing opens the door"},
        {{"path", 9, 9, .inside = "<polyline points='0,0 9,0'/>"}, "no thing follows this path"},
        {{"", 9, 9, .inside = "<polygon points='0,0 9,0 9,9'/>"}, "no thing follows this path"},
        {{"", 9, 9, 4, 1}, "this shape has no type"},
        {{"gem", 9, -16}, "gem is 16 tiles above the map's top"},
        {{"saw", 9, 5, .inside = PROPERTY("speed", "9")}, "saw is set to move but has no path"},
        {{"cart", 14, 3, .inside = PROPERTY("returns", "true")}, "which need a path"},
    };
    EACH_VARIANT(variant) {
        for (size_t i = 0; i < sizeof cases / sizeof cases[0]; i++) {
            const char *found = findings(map_with(*variant, cases[i].object));
            assert_contains(found, cases[i].warning);
            assert_contains(found, "(object 3)");
        }
        assert_string_equal(findings(map_with(*variant, (Object){"platform", 9, 5, 4, 1, 90})), "");
        assert_string_equal(findings(map_with(*variant, (Object){"platform", 9, 5, 4, 1, 20})), "");
        assert_string_equal(findings(map_with(*variant, (Object){"gem", 9, -3})), "");
    }
}

TEST(check_finds_where_standing_still_kills) {
    assert_contains(findings(SKETCH "[middle]\n.@w...E\n#######"), "the start is unsafe");
    assert_contains(
        findings(SKETCH "[middle]\nE..@.#.C..................w\n###########################"),
        "the checkpoint is unsafe");
    assert_contains(findings(SKETCH "[back]\n.s\n##\n[middle]\n.@.E\n####"), "the start is unsafe");
    assert_contains(findings(SKETCH "[things]\n1 = platform; path = 0,0 9,0; speed = "
                                    "1\n[middle]\n@..C...........E\n##111.........##"),
                    "the checkpoint is unsafe");
    assert_string_equal(findings(SKETCH "[middle]\n.@.#.w...E\n##########"), "");
}

TEST(check_names_the_limits_of_the_pools) {
    Bytes sketch = {0};
    bytes_printf(&sketch, SKETCH
                 "[all]\n@.BBBBBBBBBBBBBBBBBBBBBBBBBBB.E\n###############################\n");
    assert_contains(findings(sketch.data), "81 things that move or bear weight");
    sketch.size = 0;
    bytes_printf(&sketch, "<map width='6' height='4' tilewidth='16' tileheight='16'>" TILES("")
                              CELLS(FLOOR) "<objectgroup name='middle'>" START EXIT);
    for (int i = 0; i < 130; i++) {
        bytes_printf(&sketch, "<object type='coin' x='48' y='40'/>");
    }
    bytes_printf(&sketch, "</objectgroup></map>");
    assert_contains(findings(sketch.data), "over the limit of 128");
    sketch.size = 0;
    bytes_printf(&sketch, SKETCH "[middle]\n@.");
    for (int i = 0; i <= MAX_SPLITS; i++) {
        bytes_printf(&sketch, "C.");
    }
    bytes_printf(&sketch, "E\n");
    for (int i = 0; i < 2 * MAX_SPLITS + 5; i++) {
        bytes_printf(&sketch, "#");
    }
    assert_contains(findings(sketch.data), "a time trial shows no split");
    free(sketch.data);
}

TEST(nothing_turns_solid_where_a_crate_rests) {
    Trial *trial =
        trial_of("[things]\nD = door; time = 2\n[middle]\n...@.S..B...D.......E.\n#{22}\n");
    play(trial, "130 right; 20 left");
    double x = x_of(trial, "crate", 0);
    assert_near(x, 12.5, 0.9);
    play(trial, "600");
    assert_string_equal(pose_of(trial, "door", 0), "open");
    assert_near(x_of(trial, "crate", 0), x, 0.01);

    // The crate falls through with the crumbler, and rests where that would come back.
    trial = trial_of("[things]\n1 = crumbler; time = 3\n[middle]\n....@.B\n###1111###\n#{10}\n");
    play(trial, "100; 25 left jump; 60 left; 600");
    assert_string_equal(pose_of(trial, "crumbler", 0), "gone");
    assert_int_equal(count_events(trial, EVENT_SMASH), 0);
}

TEST(a_checkpoint_keeps_every_timed_door_that_was_open) {
    Bytes sketch = {0};
    bytes_printf(&sketch, "[things]\n");
    for (int i = 1; i <= 9; i++) {
        bytes_printf(&sketch, "%d = door; time = 30\n%c = switch; door = %d\n", i,
                     "abcdegijk"[i - 1], i);
    }
    bytes_printf(&sketch, "[middle]\n@.abcdegijk..C..1.2.3.4.5.6.7.8.9..E\n#{36}\n");
    Trial *trial = trial_of(sketch.data);
    free(sketch.data);
    play_until(trial, "right", EVENT_CHECKPOINT);
    die_and_respawn(trial);
    assert_true(comes_within(trial, 300, "right", EVENT_FINISH));
}

// Each lies with its bottom-left corner at 8,1, and has its picture's size in pixels.
TEST(a_picture_from_the_kit_plays_at_its_kinds_size_on_any_tiles) {
    for (int i = 0; i < thing_kind_count(); i++) {
        const ThingKind *kind = thing_kind(i);
        for (int pixels = 8; pixels <= 64; pixels *= 2) {
            Level level = {
                .tile_width = pixels, .tile_height = pixels, .bounds = {0, 0, WIDTH, HEIGHT}};
            LevelObject object = {.shape = OBJECT_TILE,
                                  .gid = 1,
                                  .at = {8 * pixels, (HEIGHT - 1) * pixels},
                                  .size = vec_scale(kind->size, 16),
                                  .anchor = {0, 1}};
            Box box = stage_object_box(&level, &(LevelLayer){.in_row = true}, &object, kind);
            assert_near(box.right - box.left, kind->size.x, 1e-9);
            assert_near(box.top - box.bottom, kind->size.y, 1e-9);
            if (kind->resizable) {
                assert_near(box.left, 8, 1e-9);
                assert_near(box.bottom, 1, 1e-9);
            }
        }
    }
}

RUN_TESTS(CASE(but_one_cell_is_a_size_in_a_sketchs_words_or_for_the_kits_own_picture),
          CASE(a_resized_thing_plays_at_its_drawn_size),
          CASE(a_rough_rectangle_or_one_cell_only_marks_a_place),
          CASE(a_turned_spring_throws_him_the_way_that_it_faces), CASE(a_spring_catches_a_dash),
          CASE(check_names_what_has_no_effect), CASE(check_finds_where_standing_still_kills),
          CASE(check_names_the_limits_of_the_pools), CASE(nothing_turns_solid_where_a_crate_rests),
          CASE(a_checkpoint_keeps_every_timed_door_that_was_open),
          CASE(a_picture_from_the_kit_plays_at_its_kinds_size_on_any_tiles))
