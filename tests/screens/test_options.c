#include "menu_driver.h"
#include "rowhopper/screens/menus.h"

static Settings saved_settings(const MenuDriver *driver) {
    Profile profile;
    profile_open(&profile, driver->folder.text);
    profile_close(&profile);
    return profile.settings;
}

static Actions saved_actions(const MenuDriver *driver, int code) {
    Settings settings = saved_settings(driver);
    return bindings_actions(&settings.bindings, (Control){driver->device, code});
}

static void start_in_bindings(MenuDriver *driver, const char *folder, Device device) {
    driver_start(driver, folder, device);
    bindings_open(driver->app, device);
    driver_wait(driver, 0.01);
}

TEST(every_setting_can_be_reached_and_each_change_is_saved_at_once) {
    MenuDriver driver;
    driver_start(&driver, "each", DEVICE_PAD);
    driver_choose(&driver, "Options");
    const Menu *menu = (const Menu *)app_top(driver.app);
    for (SettingsSection section = 0; section < SECTION_COUNT; section++) {
        ParamList params = settings_params(section);
        for (const Param *param = params.items; param < params.items + params.count; param++) {
            for (int presses = 0; menu_selected(menu)->setting != param; presses++) {
                assert_true(presses < 4);
                driver_menu(&driver, MENU_DOWN);
            }
            driver_menu(&driver, MENU_LEFT);
            Settings saved = saved_settings(&driver);
            assert_true(param_get(param, &saved) != param->fallback);
        }
        driver_tap(&driver, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    }
    driver_stop(&driver);
}

TEST(the_mouse_alone_opens_tabs_flips_switches_drags_sliders_and_goes_back) {
    MenuDriver driver;
    driver_start(&driver, "mouse", DEVICE_KEYBOARD);
    driver_click(&driver, "Options", 0.5);
    driver_click(&driver, "Assists", 0.5);
    driver_click(&driver, "Invincible", 0.9);
    assert_true(saved_settings(&driver).assists.invincible);
    driver_click(&driver, "Extra dashes", 0.95);
    driver_click(&driver, "Extra dashes", 0.95);
    driver_click(&driver, "Extra dashes", 0.79);
    assert_int_equal(saved_settings(&driver).assists.extra_dashes, 1);
    driver_click(&driver, "Audio", 0.5);
    driver_click(&driver, "Music", 0.1);
    assert_int_equal(saved_settings(&driver).audio.music, 70);
    driver_click(&driver, "Music", 0.725);
    assert_int_equal(saved_settings(&driver).audio.music, 50);
    hand_mouse_move(0, 0, true);
    driver_wait(&driver, 0.01);
    assert_int_equal(saved_settings(&driver).audio.music, 0);
    hand_mouse_button(30, CANVAS_HEIGHT - 8, true);
    driver_wait(&driver, 0.01);
    assert_screen(&driver, "title");
    driver_stop(&driver);
}

TEST(the_mouse_alone_clears_a_binding) {
    MenuDriver driver;
    start_in_bindings(&driver, "clear", DEVICE_KEYBOARD);
    driver_click(&driver, "Jump", 0.5);
    hand_mouse_move(300, 200, false);
    driver_wait(&driver, 0.01);
    driver_click(&driver, "Clear this binding", 0.5);
    assert_int_equal(saved_actions(&driver, SDL_SCANCODE_SPACE), 0);
    driver_stop(&driver);
}

TEST(a_conflict_is_put_to_the_player) {
    MenuDriver driver;
    start_in_bindings(&driver, "conflict", DEVICE_KEYBOARD);
    const char *answers[] = {"Cancel", "Let it do both", "Use it only for Jump"};
    const Actions expected[] = {1 << ACTION_DASH, 1 << ACTION_DASH | 1 << ACTION_JUMP,
                                1 << ACTION_JUMP};
    for (int i = 0; i < 3; i++) {
        driver_choose(&driver, "Jump");
        driver_tap(&driver, SDL_SCANCODE_X);
        driver_choose(&driver, answers[i]);
        assert_int_equal(saved_actions(&driver, SDL_SCANCODE_X), expected[i]);
    }
    driver_stop(&driver);
}

TEST(waiting_for_a_button_ends_with_start_or_by_itself) {
    MenuDriver driver;
    start_in_bindings(&driver, "cancel", DEVICE_PAD);
    driver_choose(&driver, "Jump");
    driver_tap(&driver, SDL_CONTROLLER_BUTTON_START);
    assert_screen(&driver, "bindings");
    driver_choose(&driver, "Jump");
    driver_wait(&driver, 5);
    assert_screen(&driver, "rebind");
    driver_wait(&driver, 1.5);
    assert_screen(&driver, "bindings");
    assert_int_equal(saved_actions(&driver, SDL_CONTROLLER_BUTTON_A), 1 << ACTION_JUMP);
    driver_stop(&driver);
}

TEST(with_every_binding_cleared_the_menus_still_lead_to_the_reset) {
    MenuDriver driver;
    start_in_bindings(&driver, "cleared", DEVICE_PAD);
    for (Action action = 0; action < ACTION_COUNT; action++) {
        driver_select(&driver, action_label(action));
        for (int slot = 0; slot < MAX_BINDINGS; slot++) {
            driver_menu(&driver, MENU_ERASE);
        }
    }
    assert_int_equal(saved_actions(&driver, SDL_CONTROLLER_BUTTON_A), 0);
    driver_menu(&driver, MENU_BACK);
    driver_choose(&driver, "Play");
    driver_tap(&driver, SDL_CONTROLLER_BUTTON_START);
    driver_choose(&driver, "Options");
    driver_choose(&driver, "Gamepad");
    driver_choose(&driver, "Reset to default");
    driver_choose(&driver, "Keep mine");
    assert_int_equal(saved_actions(&driver, SDL_CONTROLLER_BUTTON_A), 0);
    driver_choose(&driver, "Reset to default");
    driver_choose(&driver, "Replace them");
    assert_int_equal(saved_actions(&driver, SDL_CONTROLLER_BUTTON_A), 1 << ACTION_JUMP);
    driver_stop(&driver);
}

TEST(the_classic_layout_is_one_choice) {
    MenuDriver driver;
    start_in_bindings(&driver, "classic", DEVICE_KEYBOARD);
    driver_choose(&driver, "Classic layout");
    assert_int_equal(saved_actions(&driver, SDL_SCANCODE_E), 1 << ACTION_HOP_FRONT);
    driver_stop(&driver);
}

TEST(alt_enter_goes_fullscreen_and_chooses_nothing) {
    MenuDriver driver;
    driver_start(&driver, "fullscreen", DEVICE_KEYBOARD);
    SDL_Keysym alt_enter = {.scancode = SDL_SCANCODE_RETURN, .mod = KMOD_LALT};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = alt_enter}});
    driver_wait(&driver, 0.1);
    assert_screen(&driver, "title");
    assert_true(saved_settings(&driver).video.fullscreen);
    driver_stop(&driver);
}

RUN_TESTS(CASE(every_setting_can_be_reached_and_each_change_is_saved_at_once),
          CASE(the_mouse_alone_opens_tabs_flips_switches_drags_sliders_and_goes_back),
          CASE(the_mouse_alone_clears_a_binding), CASE(a_conflict_is_put_to_the_player),
          CASE(waiting_for_a_button_ends_with_start_or_by_itself),
          CASE(with_every_binding_cleared_the_menus_still_lead_to_the_reset),
          CASE(the_classic_layout_is_one_choice),
          CASE(alt_enter_goes_fullscreen_and_chooses_nothing))
