#include "console.h"
#include "rowhopper/screens/menus.h"

static Settings saved_settings(const Console *console) {
    Profile profile;
    profile_open(&profile, console->folder.text);
    profile_close(&profile);
    return profile.settings;
}

static Actions saved_actions(const Console *console, int code) {
    Settings settings = saved_settings(console);
    return bindings_actions(&settings.bindings, (Control){console->device, code});
}

static void start_in_bindings(Console *console, const char *folder, Device device) {
    console_start(console, folder, device);
    bindings_open(console->app, device);
    console_wait(console, 0.01);
}

TEST(every_setting_can_be_reached_and_each_change_is_saved_at_once) {
    Console console;
    console_start(&console, "each", DEVICE_PAD);
    console_choose(&console, "Options");
    const Menu *menu = (const Menu *)app_top(console.app);
    for (SettingsSection section = 0; section < SECTION_COUNT; section++) {
        ParamList params = settings_params(section);
        for (const Param *param = params.items; param < params.items + params.count; param++) {
            for (int presses = 0; menu_selected(menu)->setting != param; presses++) {
                assert_true(presses < 4);
                console_menu(&console, MENU_DOWN);
            }
            console_menu(&console, MENU_LEFT);
            Settings saved = saved_settings(&console);
            assert_true(param_get(param, &saved) != param->fallback);
        }
        console_tap(&console, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    }
    console_stop(&console);
}

TEST(the_mouse_alone_opens_tabs_flips_switches_drags_sliders_and_goes_back) {
    Console console;
    console_start(&console, "mouse", DEVICE_KEYBOARD);
    console_click(&console, "Options", 0.5);
    console_click(&console, "Assists", 0.5);
    console_click(&console, "Invincible", 0.9);
    assert_true(saved_settings(&console).assists.invincible);
    console_click(&console, "Extra dashes", 0.95);
    console_click(&console, "Extra dashes", 0.95);
    console_click(&console, "Extra dashes", 0.79);
    assert_int_equal(saved_settings(&console).assists.extra_dashes, 1);
    console_click(&console, "Audio", 0.5);
    console_click(&console, "Music", 0.1);
    assert_int_equal(saved_settings(&console).audio.music, 70);
    console_click(&console, "Music", 0.725);
    assert_int_equal(saved_settings(&console).audio.music, 50);
    hand_mouse_move(0, 0, true);
    console_wait(&console, 0.01);
    assert_int_equal(saved_settings(&console).audio.music, 0);
    hand_mouse_button(30, CANVAS_HEIGHT - 8, true);
    console_wait(&console, 0.01);
    assert_screen(&console, "title");
    console_stop(&console);
}

TEST(the_mouse_alone_clears_a_binding) {
    Console console;
    start_in_bindings(&console, "clear", DEVICE_KEYBOARD);
    console_click(&console, "Jump", 0.5);
    hand_mouse_move(300, 200, false);
    console_wait(&console, 0.01);
    console_click(&console, "Clear this binding", 0.5);
    assert_int_equal(saved_actions(&console, SDL_SCANCODE_SPACE), 0);
    console_stop(&console);
}

TEST(a_conflict_is_put_to_the_player) {
    Console console;
    start_in_bindings(&console, "conflict", DEVICE_KEYBOARD);
    const char *answers[] = {"Cancel", "Let it do both", "Use it only for Jump"};
    const Actions expected[] = {1 << ACTION_DASH, 1 << ACTION_DASH | 1 << ACTION_JUMP,
                                1 << ACTION_JUMP};
    for (int i = 0; i < 3; i++) {
        console_choose(&console, "Jump");
        console_tap(&console, SDL_SCANCODE_X);
        console_choose(&console, answers[i]);
        assert_int_equal(saved_actions(&console, SDL_SCANCODE_X), expected[i]);
    }
    console_stop(&console);
}

TEST(waiting_for_a_button_ends_with_start_or_by_itself) {
    Console console;
    start_in_bindings(&console, "cancel", DEVICE_PAD);
    console_choose(&console, "Jump");
    console_tap(&console, SDL_CONTROLLER_BUTTON_START);
    assert_screen(&console, "bindings");
    console_choose(&console, "Jump");
    console_wait(&console, 5);
    assert_screen(&console, "rebind");
    console_wait(&console, 1.5);
    assert_screen(&console, "bindings");
    assert_int_equal(saved_actions(&console, SDL_CONTROLLER_BUTTON_A), 1 << ACTION_JUMP);
    console_stop(&console);
}

TEST(with_every_binding_cleared_the_menus_still_lead_to_the_reset) {
    Console console;
    start_in_bindings(&console, "cleared", DEVICE_PAD);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        console_select(&console, action_label(action));
        for (int slot = 0; slot < MAX_BINDINGS; slot++) {
            console_menu(&console, MENU_ERASE);
        }
    }
    assert_int_equal(saved_actions(&console, SDL_CONTROLLER_BUTTON_A), 0);
    console_menu(&console, MENU_BACK);
    console_choose(&console, "Play");
    console_tap(&console, SDL_CONTROLLER_BUTTON_START);
    console_choose(&console, "Options");
    console_choose(&console, "Gamepad");
    console_choose(&console, "Reset to default");
    console_choose(&console, "Keep mine");
    assert_int_equal(saved_actions(&console, SDL_CONTROLLER_BUTTON_A), 0);
    console_choose(&console, "Reset to default");
    console_choose(&console, "Replace them");
    assert_int_equal(saved_actions(&console, SDL_CONTROLLER_BUTTON_A), 1 << ACTION_JUMP);
    console_stop(&console);
}

TEST(the_classic_layout_is_one_choice) {
    Console console;
    start_in_bindings(&console, "classic", DEVICE_KEYBOARD);
    console_choose(&console, "Classic layout");
    assert_int_equal(saved_actions(&console, SDL_SCANCODE_E), 1 << ACTION_HOP_FRONT);
    console_stop(&console);
}

TEST(alt_enter_goes_fullscreen_and_chooses_nothing) {
    Console console;
    console_start(&console, "fullscreen", DEVICE_KEYBOARD);
    SDL_Keysym alt_enter = {.scancode = SDL_SCANCODE_RETURN, .mod = KMOD_LALT};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = alt_enter}});
    console_wait(&console, 0.1);
    assert_screen(&console, "title");
    assert_true(saved_settings(&console).video.fullscreen);
    console_stop(&console);
}

RUN_TESTS(CASE(every_setting_can_be_reached_and_each_change_is_saved_at_once),
          CASE(the_mouse_alone_opens_tabs_flips_switches_drags_sliders_and_goes_back),
          CASE(the_mouse_alone_clears_a_binding), CASE(a_conflict_is_put_to_the_player),
          CASE(waiting_for_a_button_ends_with_start_or_by_itself),
          CASE(with_every_binding_cleared_the_menus_still_lead_to_the_reset),
          CASE(the_classic_layout_is_one_choice),
          CASE(alt_enter_goes_fullscreen_and_chooses_nothing))
