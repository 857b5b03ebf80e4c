#include "desk.h"

static void tap(SDL_Scancode key) {
    hand_key(key, true);
    hand_key(key, false);
}

DESK_TEST(a_press_shows_in_the_very_next_tick) {
    hand_key(SDL_SCANCODE_D, true);
    hand_key(SDL_SCANCODE_UP, true);
    Input input = desk_tick(desk);
    assert_int_equal(input.tilt, FULL_TILT);
    assert_int_equal(input.buttons, BUTTON_BACK | BUTTON_UP);
    hand_key(SDL_SCANCODE_LEFT, true);
    assert_int_equal(desk_tick(desk).tilt, 0);
}

DESK_TEST(a_tap_shorter_than_a_tick_counts_once) {
    tap(SDL_SCANCODE_SPACE);
    desk_frame(desk); // at 240 Hz, half the frames run no tick
    assert_int_equal(desk_tick(desk).buttons, BUTTON_JUMP);
    assert_int_equal(desk_tick(desk).buttons, 0);
}

DESK_TEST(two_taps_within_a_frame_are_two_presses) {
    tap(SDL_SCANCODE_X);
    tap(SDL_SCANCODE_X);
    const int expected[] = {BUTTON_DASH, 0, BUTTON_DASH, 0, 0};
    for (int tick = 0; tick < 5; tick++) {
        assert_int_equal(desk_tick(desk).buttons, expected[tick]);
    }
}

DESK_TEST(releasing_one_of_two_keys_or_the_pad_leaves_the_action_held) {
    hand_key(SDL_SCANCODE_SPACE, true);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_JUMP);
    hand_key(SDL_SCANCODE_Z, true);
    hand_key(SDL_SCANCODE_SPACE, false);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_JUMP);
    pad_button(&desk->pad, SDL_CONTROLLER_BUTTON_A, true);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_JUMP);
    hand_key(SDL_SCANCODE_Z, false);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_JUMP);
    pad_button(&desk->pad, SDL_CONTROLLER_BUTTON_A, false);
    assert_int_equal(desk_tick(desk).buttons, 0);
}

DESK_TEST(keys_go_by_place_and_not_by_letter) {
    SDL_Keysym azerty_q = {.scancode = SDL_SCANCODE_A, .sym = SDLK_q};
    SDL_PushEvent(&(SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = azerty_q}});
    assert_int_equal(desk_tick(desk).tilt, -FULL_TILT);
}

DESK_TEST(losing_focus_pauses_and_releases_everything) {
    hand_key(SDL_SCANCODE_RIGHT, true);
    hand_key(SDL_SCANCODE_LSHIFT, true);
    pad_button(&desk->pad, SDL_CONTROLLER_BUTTON_A, true);
    desk_tick(desk);
    hand_lose_focus();
    assert_true(input_same(desk_tick(desk), (Input){0}));
    assert_int_equal(desk->interruptions, 1);
}

DESK_TEST(one_press_is_one_menu_action_under_any_binding) {
    const SDL_Scancode keys[] = {SDL_SCANCODE_RETURN, SDL_SCANCODE_DOWN, SDL_SCANCODE_ESCAPE,
                                 SDL_SCANCODE_P};
    const MenuAction meanings[] = {MENU_ACCEPT, MENU_DOWN, MENU_BACK, MENU_UP};
    desk->settings.bindings = (Bindings){0};
    for (int i = 0; i < 4; i++) {
        for (Action action = 0; action < ACTION_COUNT; action++) {
            bindings_put(&desk->settings.bindings, action, i, (Control){DEVICE_KEYBOARD, keys[i]});
        }
        tap(keys[i]);
        desk_frame(desk);
        assert_int_equal(desk->menu_presses, i + 1);
        assert_int_equal(desk->last_press.menu, meanings[i]);
    }
}

DESK_TEST(escape_pauses_with_nothing_bound) {
    desk->settings.bindings = (Bindings){0};
    tap(SDL_SCANCODE_ESCAPE);
    desk_frame(desk);
    assert_int_equal(desk->last_press.actions, 1 << ACTION_PAUSE);
}

DESK_TEST(a_held_direction_repeats_after_a_wait_and_accept_never_does) {
    hand_key(SDL_SCANCODE_RETURN, true);
    hand_key(SDL_SCANCODE_S, true);
    for (int frame = 0; frame < 60; frame++) {
        desk_frame(desk);
        assert_true(frame > 18 || desk->presses_of[MENU_DOWN] == 1);
    }
    int repeats = desk->presses_of[MENU_DOWN];
    assert_between(repeats, 7, 11);
    hand_key(SDL_SCANCODE_S, false);
    for (int frame = 0; frame < 30; frame++) {
        desk_frame(desk);
    }
    assert_int_equal(desk->menu_presses, repeats + 1);
}

DESK_TEST(the_press_that_closes_a_menu_does_not_jump_but_running_goes_on) {
    hand_key(SDL_SCANCODE_RIGHT, true);
    hand_key(SDL_SCANCODE_SPACE, true);
    desk_frame(desk);
    devices_flush(desk->devices);
    assert_true(input_same(desk_tick(desk), (Input){0, FULL_TILT}));
    hand_key(SDL_SCANCODE_SPACE, false);
    hand_key(SDL_SCANCODE_SPACE, true);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_JUMP);
}

DESK_TEST(a_toggled_grab_lasts_until_the_next_press) {
    desk->settings.controls.grab = GRAB_TOGGLE;
    tap(SDL_SCANCODE_LSHIFT);
    desk_tick(desk);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_GRAB);
    tap(SDL_SCANCODE_LSHIFT);
    assert_int_equal(desk_tick(desk).buttons, 0);
    tap(SDL_SCANCODE_LSHIFT);
    desk_tick(desk);
    devices_let_go(desk->devices);
    assert_int_equal(desk_tick(desk).buttons, 0);
}

DESK_TEST(in_the_classic_layout_up_climbs_a_wall_without_jumping_off_it) {
    bindings_reset(&desk->settings.bindings, DEVICE_KEYBOARD, LAYOUT_CLASSIC);
    desk->climbing = true;
    desk_tick(desk);
    hand_key(SDL_SCANCODE_UP, true);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_UP);
    desk->climbing = false; // he has reached the top, with the key still down
    desk_tick(desk);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_UP);
    hand_key(SDL_SCANCODE_SPACE, true);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_UP | BUTTON_JUMP);
}

static int swipe(Desk *desk, int across, int down) {
    hand_mouse_button(300, 200, true);
    hand_mouse_move(300 + across, 200 + down, true);
    hand_mouse_button(300 + across, 200 + down, false);
    int buttons = desk_tick(desk).buttons;
    desk_tick(desk);
    return buttons;
}

DESK_TEST(swipes_work_only_where_they_are_allowed) {
    assert_int_equal(swipe(desk, 0, -40), 0);
    devices_allow_swipes(desk->devices, true);
    assert_int_equal(swipe(desk, -40, 5), BUTTON_BACK);
    assert_int_equal(swipe(desk, 40, -5), BUTTON_FRONT);
    assert_int_equal(swipe(desk, 5, -40), BUTTON_JUMP);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_JUMP); // held, for a full jump
    assert_int_equal(swipe(desk, 40, 0), BUTTON_JUMP | BUTTON_FRONT);
    assert_int_equal(swipe(desk, 5, 40), BUTTON_SLIDE);
    assert_int_equal(swipe(desk, 2, 2), BUTTON_JUMP);
}

RUN_TESTS(DESK_CASE(a_press_shows_in_the_very_next_tick),
          DESK_CASE(a_tap_shorter_than_a_tick_counts_once),
          DESK_CASE(two_taps_within_a_frame_are_two_presses),
          DESK_CASE(releasing_one_of_two_keys_or_the_pad_leaves_the_action_held),
          DESK_CASE(keys_go_by_place_and_not_by_letter),
          DESK_CASE(losing_focus_pauses_and_releases_everything),
          DESK_CASE(one_press_is_one_menu_action_under_any_binding),
          DESK_CASE(escape_pauses_with_nothing_bound),
          DESK_CASE(a_held_direction_repeats_after_a_wait_and_accept_never_does),
          DESK_CASE(the_press_that_closes_a_menu_does_not_jump_but_running_goes_on),
          DESK_CASE(a_toggled_grab_lasts_until_the_next_press),
          DESK_CASE(in_the_classic_layout_up_climbs_a_wall_without_jumping_off_it),
          DESK_CASE(swipes_work_only_where_they_are_allowed))
