// Whole visits to the game, each with one device alone.
#include "console.h"
#include "rowhopper/base/file.h"
#include "support/read_only.h"
#include "support/scratch.h"

static void play_rebind_quit_and_return(const char *folder, Device device, int jump, int new_jump) {
    Console console;
    console_start(&console, folder, device);
    console_menu(&console, MENU_ACCEPT);
    console_finish_level(&console, jump);
    console_choose(&console, "Leave level");
    console_choose(&console, "Options");
    console_choose(&console, device == DEVICE_PAD ? "Gamepad" : "Keyboard");
    console_choose(&console, "Jump");
    console_tap(&console, new_jump);
    assert_screen(&console, "bindings");
    console_menu(&console, MENU_BACK);
    console_menu(&console, MENU_BACK);
    console_choose(&console, "Quit");
    assert_false(console.running);
    console_stop(&console);

    console_start(&console, folder, device);
    const LevelProgress *first =
        progress_level(&console.app->profile.progress, level_id_campaign("1-1-first"));
    assert_true(first->finished && first->gems == 1 && first->times[0].ticks > 0);
    assert_int_equal(
        bindings_actions(&console.app->profile.settings.bindings, (Control){device, jump}), 0);
    console_choose(&console, "Continue");
    console_finish_level(&console, new_jump);
    console_choose(&console, "Next level");
    console_finish_level(&console, new_jump);
    console_menu(&console, MENU_ACCEPT);
    assert_screen(&console, "ending");
    console_wait(&console, 0.5);
    console_menu(&console, MENU_ACCEPT);
    assert_screen(&console, "credits");
    console_menu(&console, MENU_ACCEPT);
    assert_screen(&console, "title");
    assert_string_equal(console_notices(&console), "");
    console_stop(&console);
}

TEST(a_gamepad_alone_gets_from_launch_to_the_credits) {
    play_rebind_quit_and_return("pad", DEVICE_PAD, SDL_CONTROLLER_BUTTON_A,
                                SDL_CONTROLLER_BUTTON_RIGHTSTICK);
}

TEST(a_keyboard_alone_gets_from_launch_to_the_credits) {
    play_rebind_quit_and_return("keys", DEVICE_KEYBOARD, SDL_SCANCODE_SPACE, SDL_SCANCODE_N);
}

TEST(a_read_only_folder_gives_a_message_and_a_playable_game) {
    Console console;
    console_start(&console, "read-only", DEVICE_KEYBOARD);
    console_menu(&console, MENU_ACCEPT);
    console_hold(&console, SDL_SCANCODE_RIGHT, true);
    console_wait(&console, 0.5);
    console_tap(&console, SDL_SCANCODE_SPACE);
    read_only_begin(console.folder.text);
    console_wait(&console, 2.8);
    read_only_end(console.folder.text);
    console_hold(&console, SDL_SCANCODE_RIGHT, false);
    assert_contains(console_notices(&console), "Not saved, but you can play on");
    assert_false(file_exists(scratch_path("read-only/progress.ini").text));
    console_choose(&console, "Next level");
    assert_screen(&console, "playing");
    console_stop(&console);
}

RUN_TESTS(CASE(a_gamepad_alone_gets_from_launch_to_the_credits),
          CASE(a_keyboard_alone_gets_from_launch_to_the_credits),
          CASE(a_read_only_folder_gives_a_message_and_a_playable_game))
