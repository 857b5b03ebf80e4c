// Credits that are played in: a pack's, and the campaign's.
#include "menu_driver.h"

#include "rowhopper/screens/menus.h"
#include "support/zip_builder.h"

#define CREDITS_INI "id = tea\ncredits = thanks\nending = The kettle is on."

static void assert_in_credits(const MenuDriver *driver) {
    assert_screen(driver, "playing");
    const Playing *playing = (const Playing *)app_top(driver->app);
    assert_string_equal(path_name(playing->level.path.text), "thanks.txt");
}

static void finish_the_pack(MenuDriver *driver, const char *folder, const char *credits) {
    driver_start(driver, folder, DEVICE_KEYBOARD);
    Path zip = ZIP_OF("tea.zip", {"pack.ini", CREDITS_INI}, {"1.txt", LEVEL_TEXT},
                      {"thanks.txt", credits});
    driver_drop(driver, zip.text);
    assert_null(driver_item(driver, "2"));
    driver_choose(driver, "1");
    driver_finish_level(driver, SDL_SCANCODE_SPACE);
    driver_choose(driver, "Finish");
}

TEST(a_packs_credits_come_before_its_ending_and_leave_no_record) {
    MenuDriver driver;
    finish_the_pack(&driver, "played", LEVEL_TEXT);
    assert_in_credits(&driver);
    int records = driver.app->profile.progress.level_count;
    driver_hold(&driver, SDL_SCANCODE_RIGHT, true);
    driver_wait(&driver, 0.5);
    driver_tap(&driver, SDL_SCANCODE_SPACE);
    driver_wait(&driver, 1.5);
    driver_hold(&driver, SDL_SCANCODE_RIGHT, false);
    driver_wait(&driver, 3);
    assert_screen(&driver, "ending");
    assert_int_equal(driver.app->profile.progress.level_count, records);
    driver_choose(&driver, "Done");
    assert_screen(&driver, "levels");
    driver_stop(&driver);
}

TEST(credits_that_do_not_load_give_a_notice_and_then_the_ending) {
    MenuDriver driver;
    finish_the_pack(&driver, "broken", "rowhopper sketch 2");
    assert_screen(&driver, "ending");
    assert_contains(driver_notices(&driver), "thanks.txt");
    driver_stop(&driver);
}

static void skip_the_credits(MenuDriver *driver) {
    assert_in_credits(driver);
    driver_tap(driver, SDL_SCANCODE_ESCAPE);
    driver_choose(driver, "Skip the credits");
    driver_wait(driver, 0.5);
}

TEST(the_campaigns_can_be_skipped_and_once_reached_are_on_the_titles_list) {
    scratch_write("campaign/pack.ini", CREDITS_INI);
    scratch_write("campaign/thanks.txt", LEVEL_TEXT);
    MenuDriver driver;
    driver_start(&driver, "own", DEVICE_KEYBOARD);
    assert_int_equal(driver.app->campaign.count, 3);
    driver_choose(&driver, "Credits");
    assert_null(driver_item(&driver, "Play the credits"));
    driver_choose(&driver, "Done");
    driver_choose(&driver, "Levels");
    campaign_play(driver.app, &driver.app->campaign, 2);
    driver_wait(&driver, 0.01);
    driver_finish_level(&driver, SDL_SCANCODE_SPACE);
    driver_choose(&driver, "Walk on");
    skip_the_credits(&driver);
    driver_choose(&driver, "Done");
    assert_screen(&driver, "title");
    driver_stop(&driver);

    driver_start(&driver, "own", DEVICE_KEYBOARD);
    driver_choose(&driver, "Credits");
    driver_choose(&driver, "Play the credits");
    skip_the_credits(&driver);
    assert_screen(&driver, "credits");
    driver_stop(&driver);
}

RUN_TESTS(CASE(a_packs_credits_come_before_its_ending_and_leave_no_record),
          CASE(credits_that_do_not_load_give_a_notice_and_then_the_ending),
          CASE(the_campaigns_can_be_skipped_and_once_reached_are_on_the_titles_list))
