// A keyboard, a mouse and a virtual gamepad, all of which work through SDL's own event queue.
#pragma once

#include "test.h"

#include <SDL.h>

static inline void hand_key(SDL_Scancode key, bool down) {
    SDL_PushEvent(
        &(SDL_Event){.key = {.type = down ? SDL_KEYDOWN : SDL_KEYUP, .keysym = {.scancode = key}}});
}

static inline void hand_mouse_button(int x, int y, bool down) {
    SDL_PushEvent(&(SDL_Event){.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                                          .button = SDL_BUTTON_LEFT,
                                          .x = x,
                                          .y = y}});
}

static inline void hand_mouse_move(int x, int y, bool dragging) {
    SDL_PushEvent(&(SDL_Event){
        .motion = {
            .type = SDL_MOUSEMOTION, .state = dragging ? SDL_BUTTON_LMASK : 0, .x = x, .y = y}});
}

static inline void hand_lose_focus(void) {
    SDL_PushEvent(
        &(SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_LOST}});
}

typedef struct {
    SDL_Joystick *joystick;
    int rumble; // the last strength asked of it
} VirtualPad;

static inline int virtual_pad_rumble(void *pad, Uint16 low, Uint16 high) {
    ((VirtualPad *)pad)->rumble = SDL_max(low, high);
    return 0;
}

static inline void pad_axis(VirtualPad *pad, SDL_GameControllerAxis axis, double value) {
    bool is_trigger = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT; // which rests at one end
    SDL_JoystickSetVirtualAxis(pad->joystick, axis,
                               (Sint16)((is_trigger ? value * 2 - 1 : value) * 32767));
}

// Before SDL 2.24 a virtual pad can neither rumble nor say who made it.
#define PAD_HAS_DETAILS SDL_VERSION_ATLEAST(2, 24, 0)

// `vendor` and `product` are USB ids.
static inline void pad_plug_model(VirtualPad *pad, Uint16 vendor, Uint16 product) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1"); // a test's window has no focus
#if PAD_HAS_DETAILS
    int index = SDL_JoystickAttachVirtualEx(
        &(SDL_VirtualJoystickDesc){.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                   .type = SDL_JOYSTICK_TYPE_GAMECONTROLLER,
                                   .naxes = SDL_CONTROLLER_AXIS_MAX,
                                   .nbuttons = SDL_CONTROLLER_BUTTON_MISC1,
                                   .vendor_id = vendor,
                                   .product_id = product,
                                   .name = "Test pad",
                                   .userdata = pad,
                                   .Rumble = virtual_pad_rumble});
#else
    (void)vendor, (void)product;
    int index = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_MISC1, 0);
#endif
    *pad = (VirtualPad){SDL_JoystickOpen(index)};
    assert_non_null(pad->joystick);
    pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    pad_axis(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
}

static inline void pad_plug(VirtualPad *pad) {
    pad_plug_model(pad, 0, 0);
}

static inline void pad_unplug(VirtualPad *pad) {
    for (int index = 0; index < SDL_NumJoysticks(); index++) {
        if (SDL_JoystickGetDeviceInstanceID(index) == SDL_JoystickInstanceID(pad->joystick)) {
            SDL_JoystickDetachVirtual(index);
        }
    }
    SDL_JoystickClose(pad->joystick);
    pad->joystick = NULL;
}

static inline void pad_button(VirtualPad *pad, int button, bool down) {
    SDL_JoystickSetVirtualButton(pad->joystick, button, down);
}

// The left stick, with y down.
static inline void pad_stick(VirtualPad *pad, double x, double y) {
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTX, x);
    pad_axis(pad, SDL_CONTROLLER_AXIS_LEFTY, y);
}
