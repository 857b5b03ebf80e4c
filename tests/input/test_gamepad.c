#include "desk.h"
#include "rowhopper/base/random.h"
#include "support/scratch.h"

#include <stdio.h>

enum { HOPS = BUTTON_BACK | BUTTON_FRONT };

static Input tilt(Desk *desk, double x, double y) {
    pad_stick(&desk->pad, x, y);
    return desk_tick(desk);
}

DESK_TEST(an_idle_sticks_noise_does_nothing) {
    Random random = {1};
    hand_key(SDL_SCANCODE_F5, true);
    for (int frame = 0; frame < 600; frame++) {
        Input input =
            tilt(desk, random_between(&random, -0.2, 0.2), random_between(&random, -0.2, 0.2));
        assert_true(input_same(input, (Input){0}));
    }
    assert_int_equal(desk->menu_presses, 0);
    assert_int_equal(devices_last_used(desk->devices), DEVICE_KEYBOARD);
}

DESK_TEST(part_tilt_sneaks_from_the_edge_of_the_dead_zone) {
    assert_between(tilt(desk, 0.3, 0).tilt, 1, 150);
    assert_between(tilt(desk, -0.53, 0).tilt, -550, -450);
    desk->settings.controls.dead_zone = 55;
    assert_int_equal(tilt(desk, 0.53, 0).tilt, 0);
    assert_int_equal(tilt(desk, 1, 0).tilt, FULL_TILT);
}

DESK_TEST(full_right_wobbling_35_degrees_runs_flat_out_and_never_hops) {
    for (int frame = 0; frame < 300; frame++) {
        double angle = 35 * M_PI / 180 * sin(frame * 0.3);
        Input input = tilt(desk, cos(angle), sin(angle));
        assert_int_equal(input.buttons & HOPS, 0);
        assert_int_equal(input.tilt, FULL_TILT);
    }
    assert_int_equal(desk->presses_of[MENU_UP] + desk->presses_of[MENU_DOWN], 0);
}

DESK_TEST(a_flick_hops_within_30_degrees_of_vertical) {
    assert_int_equal(tilt(desk, sin(0.56), -cos(0.56)).buttons & HOPS, 0); // 32 degrees
    tilt(desk, 0, 0);
    assert_int_equal(tilt(desk, sin(0.49), -cos(0.49)).buttons & HOPS, BUTTON_BACK); // 28
}

DESK_TEST(a_flick_and_its_rebound_are_one_action) {
    const double path[] = {-0.5, -1, -1, -0.2, 0.8, 0.3, -0.2, 0, 0, 0};
    int seen = 0;
    for (int frame = 0; frame < 10; frame++) {
        seen |= tilt(desk, 0, path[frame]).buttons & HOPS;
    }
    assert_int_equal(seen, BUTTON_BACK);
    assert_int_equal(desk->menu_presses, 1);
    assert_int_equal(tilt(desk, 0, 1).buttons & HOPS, BUTTON_FRONT);
}

DESK_TEST(a_stick_pushed_up_and_into_a_wall_climbs) {
    Input input = tilt(desk, 0.7, -0.7);
    assert_int_equal(input.buttons, BUTTON_UP);
    assert_true(input.tilt > 0);
}

DESK_TEST(a_trigger_grabs_without_chattering) {
    const double pulls[] = {0.3, 0.45, 0.35, 0.45, 0.3, 0.1};
    for (int frame = 0; frame < 6; frame++) {
        pad_axis(&desk->pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, pulls[frame]);
        assert_int_equal(desk_tick(desk).buttons, frame > 0 && frame < 5 ? BUTTON_GRAB : 0);
    }
}

DESK_TEST(unplugging_pauses_and_replugging_works) {
    pad_button(&desk->pad, SDL_CONTROLLER_BUTTON_A, true);
    tilt(desk, 1, 0);
    pad_unplug(&desk->pad);
    assert_true(input_same(desk_tick(desk), (Input){0}));
    assert_int_equal(desk->interruptions, 1);
    assert_null(devices_pad_name(desk->devices));
    pad_plug(&desk->pad);
    desk_frame(desk);
    pad_button(&desk->pad, SDL_CONTROLLER_BUTTON_X, true);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_DASH);
}

DESK_TEST(a_second_pad_works_too) {
    VirtualPad second;
    pad_plug(&second);
    desk_frame(desk);
    pad_button(&second, SDL_CONTROLLER_BUTTON_Y, true);
    assert_true(input_same(tilt(desk, -1, 0), (Input){BUTTON_ATTACK, -FULL_TILT}));
    pad_unplug(&second);
}

DESK_TEST(prompts_and_rumble_follow_the_device_last_used) {
    hand_key(SDL_SCANCODE_UP, true);
    desk_frame(desk);
    assert_string_equal(devices_prompt(desk->devices, ACTION_HOP_BACK).glyph, "glyph.key_up");
    assert_string_equal(devices_prompt(desk->devices, ACTION_JUMP).label, "Space");
    devices_rumble(desk->devices, 1, 0.1);
    assert_int_equal(desk->pad.rumble, 0);

    pad_button(&desk->pad, SDL_CONTROLLER_BUTTON_B, true);
    desk_frame(desk);
    assert_string_equal(devices_prompt(desk->devices, ACTION_JUMP).glyph, "glyph.a");
    if (!PAD_HAS_DETAILS) {
        skip();
    }
    desk->settings.controls.rumble = 0;
    devices_rumble(desk->devices, 1, 0.1);
    assert_int_equal(desk->pad.rumble, 0);
    desk->settings.controls.rumble = 50;
    devices_rumble(desk->devices, 1, 0.1);
    assert_int_equal(desk->pad.rumble, 0x7fff);
}

DESK_TEST(the_users_own_mappings_are_used) {
    char guid[40], mapping[200];
    SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(desk->pad.joystick), guid, sizeof guid);
    memset(guid + 4, '0', 4); // the database leaves out the checksum of the name
    snprintf(mapping, sizeof mapping, "%s,Swapped,x:b0,a:b2,platform:%s,\n", guid,
             SDL_GetPlatform());
    pad_unplug(&desk->pad);
    devices_close(desk->devices);
    desk->devices = devices_open(&desk->settings, scratch_write("pads.txt", mapping).text);
    pad_plug(&desk->pad);
    desk_frame(desk);
    pad_button(&desk->pad, 0, true);
    assert_int_equal(desk_tick(desk).buttons, BUTTON_DASH);
}

DESK_TEST(buttons_go_by_position_and_playstation_pads_may_rumble) {
    (void)desk;
    assert_false(SDL_GetHintBoolean(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, SDL_TRUE));
    assert_true(SDL_GetHintBoolean(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, SDL_FALSE));
}

RUN_TESTS(DESK_CASE(an_idle_sticks_noise_does_nothing),
          DESK_CASE(part_tilt_sneaks_from_the_edge_of_the_dead_zone),
          DESK_CASE(full_right_wobbling_35_degrees_runs_flat_out_and_never_hops),
          DESK_CASE(a_flick_hops_within_30_degrees_of_vertical),
          DESK_CASE(a_flick_and_its_rebound_are_one_action),
          DESK_CASE(a_stick_pushed_up_and_into_a_wall_climbs),
          DESK_CASE(a_trigger_grabs_without_chattering),
          DESK_CASE(unplugging_pauses_and_replugging_works), DESK_CASE(a_second_pad_works_too),
          DESK_CASE(prompts_and_rumble_follow_the_device_last_used),
          DESK_CASE(the_users_own_mappings_are_used),
          DESK_CASE(buttons_go_by_position_and_playstation_pads_may_rumble))
