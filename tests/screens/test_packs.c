#include "menu_driver.h"

#include "../../src/screens/viewer/viewer_state.h"
#include "rowhopper/screens/menus.h"
#include "support/zip_builder.h"

#define OTHER_LEVEL LEVEL_TEXT "[back]\n#\n.\n"
#define TEA_INI "id = tea\ntitle = Tea\nauthor = Ann\n"

static const Playing *playing_of(const MenuDriver *driver) {
    assert_screen(driver, "playing");
    return (const Playing *)app_top(driver->app);
}

static void finish_then(MenuDriver *driver, const char *file, const char *choice) {
    assert_string_equal(path_name(playing_of(driver)->level.path.text), file);
    driver_finish_level(driver, SDL_SCANCODE_SPACE);
    driver_choose(driver, choice);
}

// Drops the pack, finishes its first level, and comes back to the title.
static void play_first_level(MenuDriver *driver, Path pack) {
    driver_drop(driver, pack.text);
    driver_choose(driver, "1");
    finish_then(driver, "1.txt", "Leave level");
    driver_menu(driver, MENU_BACK);
}

// On a pack's levels. A finished level offers its menu, and a new one just starts.
static bool first_level_is_finished(MenuDriver *driver) {
    assert_screen(driver, "levels");
    Screen *levels = app_top(driver->app);
    driver_choose(driver, "1");
    bool is_finished = strcmp(screen_name(driver->app), "level") == 0;
    app_pop_to(driver->app, levels);
    driver_wait(driver, 0.1);
    driver_menu(driver, MENU_BACK);
    return is_finished;
}

TEST(a_dropped_pack_is_installed_and_played_to_its_end) {
    MenuDriver driver;
    driver_start(&driver, "through", DEVICE_KEYBOARD);
    Path zip = ZIP_OF("tea.zip", {"pack.ini", TEA_INI}, {"10.txt", LEVEL_TEXT}, {"3.tmx", "<map"},
                      {"2.txt", LEVEL_TEXT});
    driver_drop(&driver, zip.text);
    assert_int_equal(remove(zip.text), 0);
    assert_true(driver_item(&driver, "3")->disabled);
    driver_choose(&driver, "1");
    finish_then(&driver, "2.txt", "Next level"); // past the broken one
    finish_then(&driver, "10.txt", "Finish");
    assert_screen(&driver, "ending");
    driver_wait(&driver, 0.5);
    driver_choose(&driver, "Done");
    assert_screen(&driver, "levels");
    driver_menu(&driver, MENU_BACK);
    assert_non_null(driver_item(&driver, "Play")); // the game's own campaign is untouched
    driver_choose(&driver, "Replays");
    driver_choose(&driver, "10");
    assert_screen(&driver, "viewer");
    assert_int_equal(((const Viewer *)app_top(driver.app))->playback.sync, SYNC_EXACT);
    driver_stop(&driver);
}

TEST(an_exit_opens_the_level_that_it_names_for_good) {
    Path zip = ZIP_OF("exits.zip", {"pack.ini", TEA_INI "[level cellar]\nsecret = yes"},
                      {"a.txt", LEVEL_TEXT "[things]\nE = exit; level = cellar\n"},
                      {"b.txt", LEVEL_TEXT}, {"cellar.txt", LEVEL_TEXT});
    MenuDriver driver;
    driver_start(&driver, "exits", DEVICE_KEYBOARD);
    assert_true(pack_open(driver.app, zip.text, false));
    driver_wait(&driver, 0.1);
    assert_true(driver_item(&driver, "3")->disabled);
    driver_choose(&driver, "1");
    finish_then(&driver, "a.txt", "Leave level");
    driver_stop(&driver);

    driver_start(&driver, "exits", DEVICE_KEYBOARD);
    assert_true(pack_open(driver.app, zip.text, false));
    driver_wait(&driver, 0.1);
    assert_false(driver_item(&driver, "3")->disabled);
    driver_choose(&driver, "1");
    driver_choose(&driver, "Play");
    finish_then(&driver, "a.txt", "Next level");
    finish_then(&driver, "cellar.txt", "Next level");
    finish_then(&driver, "b.txt", "Finish");
    driver_stop(&driver);
}

TEST(records_outlast_an_update_and_a_removal_and_belong_to_one_pack) {
    MenuDriver driver;
    driver_start(&driver, "records", DEVICE_KEYBOARD);
    play_first_level(&driver, ZIP_OF("tea.zip", {"pack.ini", TEA_INI}, {"1.txt", LEVEL_TEXT}));
    driver_drop(&driver,
                ZIP_OF("tea.zip", {"pack.ini", "id = rowhopper"}, {"1.txt", LEVEL_TEXT}).text);
    assert_false(first_level_is_finished(&driver));

    Path update = ZIP_OF("v2.zip", {"v2/pack.ini", TEA_INI}, {"v2/1.txt", OTHER_LEVEL},
                         {"v2/2.txt", LEVEL_TEXT});
    driver_drop(&driver, update.text);
    assert_contains(driver_notices(&driver), "Updated Tea");
    assert_true(first_level_is_finished(&driver));

    driver_choose(&driver, "Custom");
    assert_string_equal(driver_item(&driver, "Tea")->value, "2 levels");
    driver_choose(&driver, "Tea");
    driver_choose(&driver, "Remove");
    driver_choose(&driver, "Remove it");
    assert_null(driver_item(&driver, "Tea"));
    driver_drop(&driver, update.text);
    assert_true(first_level_is_finished(&driver));
    driver_stop(&driver);
}

TEST(the_player_says_whether_a_pack_without_an_id_is_a_new_version) {
    MenuDriver driver;
    driver_start(&driver, "unnamed", DEVICE_KEYBOARD);
    play_first_level(&driver, ZIP_OF("my.zip", {"1.txt", LEVEL_TEXT}));
    driver_drop(&driver, ZIP_OF("my.zip", {"1.txt", OTHER_LEVEL}).text);
    driver_choose(&driver, "Cancel");
    assert_false(file_exists(scratch_path("unnamed/levels/my-2.zip").text));
    driver_drop(&driver, scratch_path("my.zip").text);
    driver_choose(&driver, "Keep both");
    assert_false(first_level_is_finished(&driver));
    driver_drop(&driver, ZIP_OF("my.zip", {"1.txt", OTHER_LEVEL}, {"2.txt", LEVEL_TEXT}).text);
    driver_choose(&driver, "Replace it");
    assert_true(first_level_is_finished(&driver));
    driver_stop(&driver);
}

TEST(a_level_that_is_moved_into_a_folder_keeps_its_record) {
    MenuDriver driver;
    driver_start(&driver, "moved", DEVICE_KEYBOARD);
    Path loose = scratch_write("moved/levels/1.txt", LEVEL_TEXT);
    driver_drop(&driver, loose.text);
    finish_then(&driver, "1.txt", "Leave level");
    assert_int_equal(remove(loose.text), 0);
    scratch_write("moved/levels/mine/1.txt", LEVEL_TEXT);
    driver_choose(&driver, "Custom");
    driver_choose(&driver, "mine");
    driver_choose(&driver, "Levels");
    assert_true(first_level_is_finished(&driver));
    driver_stop(&driver);
}

TEST(the_custom_menu_lists_an_unusable_pack_with_the_reason_and_no_readme) {
    scratch_write("list/levels/cut.zip", "PK");
    scratch_write("list/levels/README.txt", "Hello");
    scratch_write("list/levels/10.txt", LEVEL_TEXT);
    scratch_write("list/levels/2.txt", LEVEL_TEXT);
    MenuDriver driver;
    driver_start(&driver, "list", DEVICE_KEYBOARD);
    driver_drop(&driver, ZIP_OF("slip.zip", {"../1.txt", LEVEL_TEXT}).text);
    assert_contains(driver_notices(&driver),
                    "slip.zip: error: the name \"../1.txt\" leads outside");
    driver_choose(&driver, "Custom");
    assert_null(driver_item(&driver, "slip"));
    assert_null(driver_item(&driver, "README.txt"));
    assert_true(driver_item(&driver, "2.txt") < driver_item(&driver, "10.txt"));
    assert_contains(driver_item(&driver, "cut")->help, "cut short");
    driver_choose(&driver, "cut");
    assert_null(driver_item(&driver, "Play"));
    assert_non_null(driver_item(&driver, "Remove"));
    driver_stop(&driver);
}

RUN_TESTS(CASE(a_dropped_pack_is_installed_and_played_to_its_end),
          CASE(an_exit_opens_the_level_that_it_names_for_good),
          CASE(records_outlast_an_update_and_a_removal_and_belong_to_one_pack),
          CASE(the_player_says_whether_a_pack_without_an_id_is_a_new_version),
          CASE(a_level_that_is_moved_into_a_folder_keeps_its_record),
          CASE(the_custom_menu_lists_an_unusable_pack_with_the_reason_and_no_readme))
