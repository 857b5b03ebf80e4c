#include "../../src/screens/map/journey.h"
#include "menu_driver.h"

#include "rowhopper/base/memory.h"

#define MAP_TEXT                                                                                   \
    "[stop 1-1]\nat = 100,200\n[stop 1-9]\nat = 100,100\nfrom = 1-1\n[stop 1-2]\nat = 300,200\n"   \
    "[stop 1-3]\nat = 500,200\n[stop 2-1]\nat = 800,200\n[stop 2-2]\nat = 1000,200\n"              \
    "[stop 3-1]\nat = 1500,200\n"

// 1-9 is a secret, and 1-3 has a stop but no level.
static Path write_pack(const char *map) {
    static const char *const LEVELS[] = {"1-1", "1-2", "1-9", "2-1", "2-2"};
    for (int i = 0; i < COUNT_OF(LEVELS); i++) {
        scratch_write(path_printf("tea/%s.txt", LEVELS[i]).text, LEVEL_TEXT);
    }
    scratch_write("tea/3-1.txt", LEVEL_TEXT "[level]\ntheme = mine\n");
    scratch_write("tea/pack.ini", "id = tea\nmap = map.ini\n[level 1-9.txt]\nsecret = yes");
    return path_folder(scratch_write("tea/map.ini", map).text);
}

static void open_pack(MenuDriver *driver, const char *player, Device device, const char *map) {
    driver_start(driver, player, device);
    assert_true(pack_open(driver->app, write_pack(map).text, false));
    driver_wait(driver, 0.01);
}

static const char *selected(const MenuDriver *driver) {
    assert_screen(driver, "levels");
    return menu_selected((const Menu *)app_top(driver->app))->label;
}

static const char *level_in_play(const MenuDriver *driver) {
    assert_screen(driver, "playing");
    return path_name(((const Playing *)app_top(driver->app))->level.path.text);
}

TEST(keys_and_a_pad_go_from_stop_to_stop_and_from_world_to_world) {
    static const struct {
        MenuAction press;
        const char *stop;
    } STEPS[] = {{MENU_LEFT, "1-1"}, {MENU_RIGHT, "1-9"}, {MENU_RIGHT, "1-2"}, {MENU_RIGHT, "2-1"},
                 {MENU_DOWN, "3-1"}, {MENU_DOWN, "3-1"},  {MENU_UP, "2-2"},    {MENU_UP, "1-1"}};
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        MenuDriver driver;
        open_pack(&driver, "walker", device, MAP_TEXT);
        assert_string_equal(app_mixer_settings(driver.app).music, "map");
        for (int i = 0; i < COUNT_OF(STEPS); i++) {
            driver_menu(&driver, STEPS[i].press);
            assert_string_equal(selected(&driver), STEPS[i].stop);
        }
        if (device == DEVICE_PAD) {
            driver_tap(&driver, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
            assert_string_equal(selected(&driver), "2-1");
        }
        driver_stop(&driver);
    }
}

TEST(a_mouse_turns_the_page_and_plays_a_stop_that_is_open) {
    MenuDriver driver;
    open_pack(&driver, "clicker", DEVICE_KEYBOARD, MAP_TEXT);
    click_at(driver.app, 180, 18);
    driver_wait(&driver, 1);
    click_at(driver.app, 1000 - CANVAS_WIDTH, 200);
    assert_string_equal(selected(&driver), "2-2");
    click_at(driver.app, 20, 18);
    driver_wait(&driver, 1);
    click_at(driver.app, 100, 200);
    assert_string_equal(level_in_play(&driver), "1-1.txt");
    driver_stop(&driver);
}

static void finish_and_go_on(MenuDriver *driver) {
    driver_finish_level(driver, SDL_SCANCODE_SPACE);
    driver_choose(driver, "Next level");
}

TEST(between_levels_he_walks_the_map_unless_the_player_hurries_or_steers_him) {
    MenuDriver driver;
    open_pack(&driver, "traveller", DEVICE_KEYBOARD, MAP_TEXT);
    int height = driver.app->stack.now.count;
    driver_menu(&driver, MENU_ACCEPT);
    finish_and_go_on(&driver);
    driver_wait(&driver, 0.5);
    assert_string_equal(selected(&driver), "1-2");
    driver_wait(&driver, 2);
    assert_string_equal(level_in_play(&driver), "1-2.txt");

    finish_and_go_on(&driver);
    driver_menu(&driver, MENU_ACCEPT);
    assert_string_equal(level_in_play(&driver), "2-1.txt");

    finish_and_go_on(&driver);
    driver_menu(&driver, MENU_LEFT);
    driver_wait(&driver, 2.5);
    assert_string_equal(selected(&driver), "2-1");
    assert_int_equal(driver.app->stack.now.count, height);
    driver_stop(&driver);
}

TEST(a_faulty_map_is_named_and_the_levels_can_still_be_played) {
    MenuDriver driver;
    open_pack(&driver, "unlucky", DEVICE_KEYBOARD, "[stop 1-1]\nat = here");
    assert_contains(driver_notices(&driver), "map.ini:2");
    driver_choose(&driver, "1-1");
    assert_string_equal(level_in_play(&driver), "1-1.txt");
    driver_stop(&driver);
}

static Colour sky_of(App *app) {
    app->seconds = 0;
    app_frame(app, 0);
    Image *image = canvas_read(&app->canvas);
    Colour sky = image_mean(image, (Rect){0, 100, 40, 100});
    image_free(image);
    return sky;
}

TEST(the_ending_and_its_credits_keep_the_last_levels_backdrop) {
    Path folder = scratch_path("finisher"), pack = write_pack(MAP_TEXT);
    MenuDriver driver = {open_app_with((AppDef){folder.text, pack.text})};
    credits_open(driver.app);
    driver_wait(&driver, 0.01);
    Colour usual = sky_of(driver.app);
    campaign_play(driver.app, &driver.app->campaign, driver.app->campaign.count - 1);
    driver_wait(&driver, 0.01);
    driver_finish_level(&driver, SDL_SCANCODE_SPACE);
    driver_choose(&driver, "Walk on");
    assert_screen(&driver, "ending");
    Colour ending = sky_of(driver.app);
    assert_int_not_equal(ending, usual);
    driver_wait(&driver, 0.5);
    driver_choose(&driver, "Credits");
    assert_int_equal(sky_of(driver.app), ending);
    driver_stop(&driver);
}

typedef struct {
    Campaign campaign;
    Progress progress;
    Journey journey;
} Walker;

static void set_out(Walker *walker, int levels_finished) {
    *walker = (Walker){0};
    assert_true(campaign_open(&walker->campaign, write_pack(MAP_TEXT).text, &(Report){0}));
    for (int i = 0; i < levels_finished; i++) {
        progress_edit_level(&walker->progress, walker->campaign.levels[i].id)->finished = true;
    }
    assert_true(route_map_read(&walker->journey.map, &walker->campaign.pack, &(Error){0}));
    journey_start(&walker->journey, &walker->campaign, &walker->progress);
}

static void go_home(Walker *walker) {
    journey_free(&walker->journey);
    progress_free(&walker->progress);
    campaign_free(&walker->campaign);
}

static double seconds_to_reach(Journey *journey, int stop) {
    int frames = 0;
    for (journey_head_for(journey, stop); !journey_has_arrived(journey); frames++) {
        journey_update(journey, FRAME);
        assert_true(journey->along <= journey->stops[journey->stop].drawn && frames < 600);
    }
    return frames * FRAME;
}

enum { FIRST, SECRET, SECOND, ABSENT, THIRD, FOURTH, LAST };

TEST(only_the_road_to_a_new_level_draws_itself_in) {
    Walker walker;
    set_out(&walker, 2);
    Journey *journey = &walker.journey;
    journey_place(journey, THIRD);
    assert_near(journey_fox(journey).x, 300, 0);
    assert_near(journey->stops[SECOND].colour, 1, 0);
    journey_update(journey, 0.3);
    assert_between(journey->stops[ABSENT].drawn, 20, 100);
    assert_near(journey->stops[THIRD].drawn + journey->stops[THIRD].colour, 0, 0);
    seconds_to_reach(journey, LAST); // he stops at the last that is open
    assert_near(journey_fox(journey).x, 800, 0);
    journey_update(journey, 1);
    assert_near(journey->stops[THIRD].colour, 1, 0);
    assert_near(journey->stops[FOURTH].drawn + journey->stops[SECRET].drawn, 0, 0);
    go_home(&walker);
}

TEST(seven_times_the_way_takes_him_less_than_twice_as_long) {
    Walker walker;
    set_out(&walker, 6);
    journey_place(&walker.journey, FIRST);
    double near = seconds_to_reach(&walker.journey, SECOND);
    seconds_to_reach(&walker.journey, SECRET);
    assert_near(journey_fox(&walker.journey).y, 100, 0);
    assert_between(near, 0.5, 1.2);
    assert_between(seconds_to_reach(&walker.journey, LAST), near, 2 * near);
    go_home(&walker);
}

RUN_TESTS(CASE(keys_and_a_pad_go_from_stop_to_stop_and_from_world_to_world),
          CASE(a_mouse_turns_the_page_and_plays_a_stop_that_is_open),
          CASE(between_levels_he_walks_the_map_unless_the_player_hurries_or_steers_him),
          CASE(a_faulty_map_is_named_and_the_levels_can_still_be_played),
          CASE(the_ending_and_its_credits_keep_the_last_levels_backdrop),
          CASE(only_the_road_to_a_new_level_draws_itself_in),
          CASE(seven_times_the_way_takes_him_less_than_twice_as_long))
