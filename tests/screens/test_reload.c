#include "app_driver.h"

#include "rowhopper/base/text.h"

static const double PROMISED = 0.25; // seconds from a save to the game

static Path save_map(const char *upper_cells) {
    Bytes map = {0};
    bytes_printf(
        &map,
        "<map orientation='orthogonal' width='6' height='2' tilewidth='16' tileheight='16'>"
        "<tileset firstgid='1' source='tiles.tsx'/>"
        "<layer name='middle' width='6' height='2'>"
        "<data encoding='csv'>%s,1,1,1,1,1,1</data></layer><objectgroup name='things'>"
        "<object id='1' type='start' x='8' y='16'><point/></object>"
        "<object id='2' template='goal.tx' x='88' y='16'/></objectgroup></map>",
        upper_cells);
    Path path = scratch_write("map.tmx", map.data);
    free(map.data);
    return path;
}

static void save_tileset(const char *tiles) {
    Bytes tileset = {0};
    bytes_printf(&tileset,
                 "<tileset name='tiles' tilewidth='16' tileheight='16' tilecount='1' columns='1'>"
                 "<image source='tiles.png' width='16' height='16'/>%s</tileset>",
                 tiles);
    scratch_write("tiles.tsx", tileset.data);
    free(tileset.data);
}

static void save_image(Colour colour) {
    Canvas image = canvas_new(16, 16);
    canvas_clear(&image, colour);
    Error error;
    assert_true(canvas_save_png(&image, scratch_path("tiles.png").text, &error));
    canvas_free(&image);
}

static const Playing *start_designing(App *app) {
    save_image(0xffff0000);
    save_tileset("");
    scratch_write("goal.tx", "<template><object type='exit'><point/></object></template>");
    Path map = save_map("0,0,0,0,0,0");
    return start_playing(app, (PlayDef){{map.text}});
}

static CellKind cell_at(const Playing *playing, int x, int y) {
    return terrain_cell(&playing->scene->stage.terrain, ROW_MIDDLE, x, y)->kind;
}

static int green_pixels(const App *app) {
    Image *image = canvas_read(&app->canvas);
    int count = 0;
    for (int i = 0; i < CANVAS_WIDTH * CANVAS_HEIGHT; i++) {
        uint32_t pixel = image_line(image, 0)[i];
        count += (pixel >> 8 & 0xff) > 170 && (pixel >> 16 & 0xff) < 70 && (pixel & 0xff) < 70;
    }
    image_free(image);
    return count;
}

static const char *reload_error(const App *app) {
    return app->notices.reload_errors[RELOAD_LEVEL].text;
}

TEST(saving_the_map_its_tileset_or_its_image_reloads_even_while_paused) {
    App *app = open_app("designer");
    const Playing *playing = start_designing(app);
    hold_key(app, SDL_SCANCODE_RIGHT, 0.1);
    wait_for(app, 0.3);
    double x = playing->play.run.level.world.heroes[0].at.x;

    assert_in_range(green_pixels(app), 0, 100);
    save_image(0xff00ff00);
    wait_for(app, PROMISED);
    assert_in_range(green_pixels(app), 1000, CANVAS_WIDTH * CANVAS_HEIGHT);

    tap_key(app, SDL_SCANCODE_ESCAPE);
    save_map("0,0,0,1,0,0");
    wait_for(app, PROMISED);
    assert_int_equal(cell_at(playing, 3, 1), CELL_SOLID);

    save_tileset("<tile id='0' type='slick'/>");
    wait_for(app, PROMISED);
    assert_int_equal(cell_at(playing, 3, 1), CELL_SLICK);
    assert_near(playing->play.run.level.world.heroes[0].at.x, x, 0.001);
    app_close(app);
}

TEST(a_broken_save_keeps_the_last_good_level_and_shows_why_until_it_is_mended) {
    App *app = open_app("designer");
    const Playing *playing = start_designing(app);
    const Stage *good = &playing->scene->stage;

    scratch_write("map.tmx", "<map orientation='orthogonal' wid");
    wait_for(app, PROMISED);
    assert_contains(reload_error(app), "map.tmx:1: error:");
    assert_ptr_equal(&playing->scene->stage, good);

    save_map("0,0,0,1,0,0");
    scratch_write("goal.tx", "<template><object type='exot'><point/></object></template>");
    wait_for(app, PROMISED);
    assert_contains(reload_error(app), "did you mean \"exit\"?");

    scratch_write("goal.tx", "<template><object type='exit'><point/></object></template>");
    Bytes image = {0};
    Error error;
    assert_true(file_read(scratch_path("tiles.png").text, &image, &error));
    assert_true(file_write(scratch_path("tiles.png").text, image.data, image.size / 2, &error));
    free(image.data);
    wait_for(app, PROMISED);
    assert_contains(reload_error(app), "tiles.png");
    assert_ptr_equal(&playing->scene->stage, good);

    save_image(0xffff0000);
    wait_for(app, PROMISED);
    assert_string_equal(reload_error(app), "");
    assert_int_equal(cell_at(playing, 3, 1), CELL_SOLID);
    app_close(app);
}

TEST(a_saved_tuning_file_takes_effect_unless_it_is_broken) {
    Path folder = scratch_path("tuner");
    Path file = scratch_write("feel.ini", "");
    App *app = open_app_with((AppDef){folder.text, .tuning_file = file.text});
    const Playthrough *play = &start_designing(app)->play;

    scratch_write("feel.ini", "[run]\nlimit = 5\n");
    wait_for(app, PROMISED);
    assert_near(play->setup.tuning.run.limit, 5, 0);
    assert_int_equal(play->ranking, UNRANKED_TUNING);

    scratch_write("feel.ini", "[run]\nlimit = fast\n");
    wait_for(app, PROMISED);
    assert_near(play->setup.tuning.run.limit, 5, 0);
    assert_contains(app->notices.reload_errors[RELOAD_TUNING].text, "feel.ini:2: error:");
    app_close(app);
}

RUN_TESTS(CASE(saving_the_map_its_tileset_or_its_image_reloads_even_while_paused),
          CASE(a_broken_save_keeps_the_last_good_level_and_shows_why_until_it_is_mended),
          CASE(a_saved_tuning_file_takes_effect_unless_it_is_broken))
