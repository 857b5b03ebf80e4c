// Whole visits to the game, each with one device alone.
#include "menu_driver.h"
#include "rowhopper/base/file.h"
#include "support/read_only.h"
#include "support/scratch.h"

static void play_rebind_quit_and_return(const char *folder, Device device, int jump, int new_jump) {
    MenuDriver driver;
    driver_start(&driver, folder, device);
    driver_menu(&driver, MENU_ACCEPT);
    driver_finish_level(&driver, jump);
    driver_choose(&driver, "Leave level");
    driver_choose(&driver, "Options");
    driver_choose(&driver, device == DEVICE_PAD ? "Gamepad" : "Keyboard");
    driver_choose(&driver, "Jump");
    driver_tap(&driver, new_jump);
    assert_screen(&driver, "bindings");
    driver_menu(&driver, MENU_BACK);
    driver_menu(&driver, MENU_BACK);
    driver_choose(&driver, "Quit");
    assert_false(driver.running);
    driver_stop(&driver);

    driver_start(&driver, folder, device);
    const LevelProgress *first =
        progress_level(&driver.app->profile.progress, level_id_campaign("1-1-first"));
    assert_true(first->finished && first->gems == 1 && first->times[0].ticks > 0);
    assert_int_equal(
        bindings_actions(&driver.app->profile.settings.bindings, (Control){device, jump}), 0);
    driver_choose(&driver, "Continue");
    driver_finish_level(&driver, new_jump);
    driver_choose(&driver, "Next level");
    driver_finish_level(&driver, new_jump);
    driver_menu(&driver, MENU_ACCEPT);
    assert_screen(&driver, "ending");
    driver_wait(&driver, 0.5);
    driver_menu(&driver, MENU_ACCEPT);
    assert_screen(&driver, "credits");
    driver_menu(&driver, MENU_ACCEPT);
    assert_screen(&driver, "title");
    assert_string_equal(driver_notices(&driver), "");
    driver_stop(&driver);
}

TEST(a_gamepad_alone_gets_from_launch_to_the_credits) {
    play_rebind_quit_and_return("pad", DEVICE_PAD, SDL_CONTROLLER_BUTTON_A,
                                SDL_CONTROLLER_BUTTON_RIGHTSTICK);
}

TEST(a_keyboard_alone_gets_from_launch_to_the_credits) {
    play_rebind_quit_and_return("keys", DEVICE_KEYBOARD, SDL_SCANCODE_SPACE, SDL_SCANCODE_N);
}

TEST(a_read_only_folder_gives_a_message_and_a_playable_game) {
    MenuDriver driver;
    driver_start(&driver, "read-only", DEVICE_KEYBOARD);
    driver_menu(&driver, MENU_ACCEPT);
    driver_hold(&driver, SDL_SCANCODE_RIGHT, true);
    driver_wait(&driver, 0.5);
    driver_tap(&driver, SDL_SCANCODE_SPACE);
    read_only_begin(driver.folder.text);
    driver_wait(&driver, 2.8);
    read_only_end(driver.folder.text);
    driver_hold(&driver, SDL_SCANCODE_RIGHT, false);
    assert_contains(driver_notices(&driver), "Not saved, but you can play on");
    assert_false(file_exists(scratch_path("read-only/progress.ini").text));
    driver_choose(&driver, "Next level");
    assert_screen(&driver, "playing");
    driver_wait(&driver, 3);
    assert_contains(driver_notices(&driver), "Everything is saved now");
    assert_true(file_exists(scratch_path("read-only/replays/1-1-first.replay").text));
    driver_stop(&driver);
}

RUN_TESTS(CASE(a_gamepad_alone_gets_from_launch_to_the_credits),
          CASE(a_keyboard_alone_gets_from_launch_to_the_credits),
          CASE(a_read_only_folder_gives_a_message_and_a_playable_game))
