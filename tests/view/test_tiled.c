// Tiled's own tmxrasterizer is the judge of how tiles are drawn.
#include "view_fixture.h"

#include "rowhopper/base/random.h"
#include "rowhopper/view/overview.h"
#include "support/scratch.h"

#include <SDL_image.h>
#include <spawn.h>
#include <stdio.h>
#include <sys/wait.h>
#include <unistd.h>

enum { COLUMNS = 12, LINES = 8, BACKGROUND = 0x204060, MARKER = 0x12fe34, HERO_COLUMNS = 4 };

#define SHEET "<image source='noise.png' width='100' height='100'/>"
#define PLAIN "<tileset firstgid='1' name='own' tilewidth='16' tileheight='16'>" SHEET "</tileset>"

// Every pixel differs from its neighbours, so that any slip shows; a fifth of them are magenta.
static void write_noise(void) {
    Image *noise = image_new(100, 100);
    Random random = {7};
    for (int i = 0; i < 100 * 100; i++) {
        image_line(noise, 0)[i] = colour_with_alpha(
            random_below(&random, 5) ? (uint32_t)random_next(&random) : 0xff00ff, 255);
    }
    Error error;
    assert_true(image_save_png(noise, scratch_path("noise.png").text, &error));
    image_free(noise);
}

// Scattered tiles, in all eight flips.
static void add_tile_layer(Bytes *map, const char *attributes, uint64_t seed) {
    Random random = {seed};
    bytes_printf(map, "<layer name='art' width='%d' height='%d' %s><data encoding='csv'>", COLUMNS,
                 LINES, attributes);
    for (int i = 0; i < COLUMNS * LINES; i++) {
        Gid gid = (Gid)random_below(&random, 8) << 29 | (1 + random_below(&random, 4));
        bool is_inside = i / COLUMNS > 1 && i / COLUMNS < LINES - 1 && i % COLUMNS < COLUMNS - 2;
        bytes_printf(map, "%s%u", i ? "," : "", is_inside && random_below(&random, 2) ? gid : 0);
    }
    bytes_printf(map, "</data></layer>");
}

static ViewFixture *open_map(const char *map_attributes, const char *tileset,
                             const char *upper_layer, const char *more) {
    write_noise();
    Bytes map = {0};
    bytes_printf(
        &map,
        "<map version='1.8' orientation='orthogonal' width='%d' height='%d' tilewidth='16' "
        "tileheight='16' backgroundcolor='#%06x' %s>%s",
        COLUMNS, LINES, BACKGROUND, map_attributes, tileset);
    add_tile_layer(&map, "", 1);
    add_tile_layer(&map, upper_layer, 2);
    bytes_printf(&map,
                 "%s<objectgroup name='middle'><object id='99' type='start' x='8' y='64'><point/>"
                 "</object></objectgroup></map>",
                 more);
    scratch_write("map.tmx", map.data);
    ViewFixture *fixture = fixture_open(map.data);
    free(map.data);
    return fixture;
}

// NULL if Tiled is not installed.
static SDL_Surface *drawn_by_tiled(void) {
    Path map = scratch_path("map.tmx"), png = scratch_path("tiled.png");
    char *arguments[] = {"tmxrasterizer", "--no-smoothing", map.text, png.text, NULL};
    setenv("QT_QPA_PLATFORM", "offscreen", 1);
    pid_t child = 0;
    int status = 0;
    if (posix_spawnp(&child, arguments[0], NULL, NULL, arguments, environ) != 0) {
        return NULL;
    }
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_int_equal(status, 0);
    return IMG_Load(png.text);
}

// `slack` allows for rounding where colours are blended. The hero stands in the first columns.
static void expect_as_tiled_draws(ViewFixture *fixture, int slack) {
    SDL_Surface *theirs = drawn_by_tiled();
    if (!theirs) {
        fixture_close(fixture);
        skip();
        return;
    }
    Canvas expected = canvas_showing(image_of_surface(theirs), BACKGROUND);
    Canvas ours = canvas_showing(overview_draw(fixture->view, NULL), 0);
    Rect map = {0, 0, COLUMNS * 16, LINES * 16};
    assert_true(count_of_colour(&expected, map, BACKGROUND) < map.width * map.height * 3 / 4);
    Point inset = {ours.width - map.width, ours.height - map.height};
    Rect judged = {HERO_COLUMNS * 16, 0, (COLUMNS - HERO_COLUMNS) * 16, LINES * 16};
    int wrong = count_apart(&expected, judged, &ours, point_add(inset, rect_corner(judged)), slack);
    canvas_free(&expected);
    canvas_free(&ours);
    fixture_close(fixture);
    assert_int_equal(wrong, 0);
}

TEST(flips) {
    expect_as_tiled_draws(open_map("", PLAIN, "", ""), 0);
}

TEST(margin_spacing_and_a_clear_colour) {
    const char *tileset =
        "<tileset firstgid='1' name='own' tilewidth='16' tileheight='16' margin='3' "
        "spacing='17'><image source='noise.png' trans='ff00ff'/></tileset>";
    expect_as_tiled_draws(open_map("", tileset, "", ""), 0);
}

TEST(oversized_tiles_with_an_offset_in_each_order) {
    const char *tileset = "<tileset firstgid='1' name='own' tilewidth='24' tileheight='40'>"
                          "<tileoffset x='-5' y='3'/>" SHEET "</tileset>";
    expect_as_tiled_draws(open_map("", tileset, "", ""), 0);
    expect_as_tiled_draws(open_map("renderorder='left-up'", tileset, "", ""), 0);
}

TEST(a_layers_offset_tint_opacity_and_visibility) {
    expect_as_tiled_draws(open_map("", PLAIN, "offsetx='7' offsety='5'", ""), 0);
    expect_as_tiled_draws(open_map("", PLAIN, "tintcolor='#ff8040' opacity='0.5'", ""), 4);
    expect_as_tiled_draws(open_map("", PLAIN, "visible='0'", ""), 0);
}

TEST(image_layers_and_tile_objects) {
    const char *more =
        "<imagelayer name='picture' offsetx='70' offsety='9'>" SHEET "</imagelayer>"
        "<objectgroup name='props'>"
        "<object id='1' gid='2' x='100' y='70' width='32' height='48'/>"
        "<object id='2' gid='2147483651' x='90' y='60' width='16' height='16'/>"
        "<object id='3' gid='4' x='150' y='80' width='16' height='16' rotation='90'/>"
        "</objectgroup>";
    expect_as_tiled_draws(open_map("", PLAIN, "", more), 0);
}

TEST(an_animated_tile_keeps_its_own_time) {
    const char *tileset = "<tileset firstgid='1' name='own' tilewidth='16' tileheight='16'>" SHEET
                          "<tile id='0'><animation><frame tileid='8' duration='100'/>"
                          "<frame tileid='9' duration='100'/></animation></tile></tileset>";
    ViewFixture *fixture = open_map("", tileset, "", "");
    Canvas first = copy_of(fixture_draw(fixture));
    Rect away_from_hero = {300, 0, 340, CANVAS_HEIGHT};
    fixture_play(fixture, "18");
    assert_true(count_different(&first, fixture_draw(fixture), away_from_hero) > 256);
    fixture_play(fixture, "12");
    assert_int_equal(count_different(&first, fixture_draw(fixture), away_from_hero), 0);
    canvas_free(&first);
    fixture_close(fixture);
}

TEST(an_animated_prop_goes_by_the_levels_clock) {
    const char *tileset = "<tileset firstgid='1' name='own' tilewidth='16' tileheight='16'>" SHEET
                          "<tile id='7'><animation><frame tileid='8' duration='100'/>"
                          "<frame tileid='9' duration='100'/></animation></tile></tileset>";
    const char *prop = "<objectgroup name='props'>"
                       "<object id='1' gid='8' x='100' y='70' width='64' height='64'/>"
                       "</objectgroup>";
    ViewFixture *fixture = open_map("", tileset, "", prop);
    Canvas first = copy_of(fixture_draw(fixture));
    Rect away_from_hero = {300, 0, 340, CANVAS_HEIGHT};
    fixture->world.tick += 18;
    assert_true(count_different(&first, fixture_draw(fixture), away_from_hero) > 256);
    fixture->world.tick += 12;
    assert_int_equal(count_different(&first, fixture_draw(fixture), away_from_hero), 0);
    canvas_free(&first);
    fixture_close(fixture);
}

// One row of floor, and above it a scenery layer that holds a single tile at column 20.
static ViewFixture *open_corridor(int tile_size, const char *scenery_attributes) {
    enum { LENGTH = 90 };
    Canvas sheet = canvas_new(2 * tile_size, tile_size);
    canvas_clear(&sheet, 0xff808080);
    canvas_fill(&sheet, (Rect){tile_size, 0, tile_size, tile_size}, 0xff000000 | MARKER);
    Error error;
    assert_true(canvas_save_png(&sheet, scratch_path("two.png").text, &error));
    canvas_free(&sheet);
    Bytes map = {0};
    bytes_printf(
        &map,
        "<map orientation='orthogonal' width='%d' height='6' tilewidth='%d' tileheight='%d' "
        "backgroundcolor='#204060'><tileset firstgid='1' name='own' tilewidth='%d' "
        "tileheight='%d'><image source='two.png'/></tileset>",
        LENGTH, tile_size, tile_size, tile_size, tile_size);
    for (int is_row = 0; is_row < 2; is_row++) {
        bytes_printf(&map, "<layer name='%s' width='%d' height='6' %s><data encoding='csv'>",
                     is_row ? "middle" : "far", LENGTH, is_row ? "" : scenery_attributes);
        for (int i = 0; i < 6 * LENGTH; i++) {
            bytes_printf(&map, "%s%d", i ? "," : "", is_row ? i >= 5 * LENGTH : 2 * (i == 20));
        }
        bytes_printf(&map, "</data></layer>");
    }
    bytes_printf(&map,
                 "<objectgroup><object id='1' type='start' x='%d' "
                 "y='%d'><point/></object></objectgroup></map>",
                 tile_size, 5 * tile_size);
    ViewFixture *fixture = fixture_open(map.data);
    free(map.data);
    return fixture;
}

static int marker_column(const Canvas *canvas) {
    int x = 0;
    while (count_of_colour(canvas, (Rect){x, 0, 1, CANVAS_HEIGHT}, MARKER) == 0) {
        x++;
    }
    return x;
}

TEST(a_cell_is_one_tile_whatever_its_size_in_pixels) {
    static const int SIZES[] = {8, 21, 32, 70};
    for (int i = 0; i < 4; i++) {
        ViewFixture *fixture = open_corridor(SIZES[i], "");
        const Canvas *canvas = fixture_draw(fixture);
        assert_int_equal(count_of_colour(canvas, canvas->clip, MARKER), 16 * 16);
        assert_int_equal(marker_column(canvas), 20 * 16);
        fixture_close(fixture);
    }
}

TEST(a_layer_with_parallax_moves_by_its_share_of_the_camera) {
    ViewFixture *fixture = open_corridor(16, "parallaxx='0.25'");
    int marker_was = marker_column(fixture_draw(fixture));
    int level_was = view_project(fixture->view, vec(0, 0), ROW_MIDDLE).x;
    assert_int_equal(marker_was, 20 * 16 + CANVAS_WIDTH / 2 * 3 / 4);
    fixture_play(fixture, "400 right");
    int marker_moved = marker_was - marker_column(fixture_draw(fixture));
    int level_moved = level_was - view_project(fixture->view, vec(0, 0), ROW_MIDDLE).x;
    assert_true(level_moved > 300);
    assert_near(marker_moved, level_moved / 4.0, 1);
    fixture_close(fixture);
}

// A post stands on the floor as a scenery tile, and another as a tile object. Both layers are
// under the floor's, and so is a wall of opaque tiles.
TEST(with_a_layer_made_solid_top_faces_hide_a_wall_but_no_prop) {
    enum { WALL = 0x804020 };
    Image *sheet = image_new(48, 16);
    for (int i = 0; i < 48 * 16; i++) {
        int x = i % 48;
        image_line(sheet, 0)[i] = x < 16   ? 0xff808080
                                  : x < 32 ? 0xff000000 | WALL
                                  : x < 36 ? 0xff000000 | MARKER
                                           : 0;
    }
    Error error;
    assert_true(image_save_png(sheet, scratch_path("three.png").text, &error));
    image_free(sheet);
    Path map = scratch_write(
        "borrowed.tmx",
        "<map orientation='orthogonal' width='8' height='2' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' name='own' tilewidth='16' tileheight='16'><image "
        "source='three.png'/></tileset>"
        "<layer name='decor' width='8' height='2'><data "
        "encoding='csv'>0,0,0,0,3,2,0,0,0,0,0,0,0,0,0,0</data></layer>"
        "<objectgroup><object id='1' gid='3' x='96' y='16' width='16' height='16'/>"
        "<object id='2' type='start' x='8' y='16'><point/></object></objectgroup>"
        "<layer name='ground' width='8' height='2'><data "
        "encoding='csv'>0,0,0,0,0,0,0,0,1,1,1,1,1,1,1,1</data></layer></map>");
    ViewFixture *fixture = fixture_open_file(map.text, "ground");
    Canvas canvas = canvas_showing(overview_draw(fixture->view, NULL), 0);
    assert_int_equal(count_of_colour(&canvas, canvas.clip, MARKER), 2 * 4 * 16);
    assert_int_equal(count_of_colour(&canvas, canvas.clip, WALL), 0);
    canvas_free(&canvas);
    fixture_close(fixture);
}

RUN_TESTS(CASE(with_a_layer_made_solid_top_faces_hide_a_wall_but_no_prop),
          CASE(a_cell_is_one_tile_whatever_its_size_in_pixels),
          CASE(a_layer_with_parallax_moves_by_its_share_of_the_camera), CASE(flips),
          CASE(margin_spacing_and_a_clear_colour),
          CASE(oversized_tiles_with_an_offset_in_each_order),
          CASE(a_layers_offset_tint_opacity_and_visibility), CASE(image_layers_and_tile_objects),
          CASE(an_animated_tile_keeps_its_own_time),
          CASE(an_animated_prop_goes_by_the_levels_clock))
