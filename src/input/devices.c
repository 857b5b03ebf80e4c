// What is held, and the Input that it makes.
#include "devices_state.h"

#include "rowhopper/base/memory.h"

#include <stdlib.h>
#include <string.h>

enum { MAX_TAPS = 2 };
static const double CLIMB_TILT = 0.4;

static const uint16_t BUTTONS[ACTION_COUNT] = {
    [ACTION_HOP_BACK] = BUTTON_BACK,   [ACTION_HOP_FRONT] = BUTTON_FRONT,
    [ACTION_JUMP] = BUTTON_JUMP,       [ACTION_DASH] = BUTTON_DASH,
    [ACTION_SLIDE] = BUTTON_SLIDE,     [ACTION_GRAB] = BUTTON_GRAB,
    [ACTION_ATTACK] = BUTTON_ATTACK,   [ACTION_CLIMB_UP] = BUTTON_UP,
    [ACTION_CLIMB_DOWN] = BUTTON_DOWN,
};

Devices *devices_open(const Settings *settings, const char *mappings) {
    Devices *devices = memory_new(1, sizeof *devices);
    devices->settings = settings;
    pads_start(mappings);
    return devices;
}

void devices_close(Devices *devices) {
    if (devices) {
        pads_stop(&devices->pads);
        free(devices);
    }
}

static double dead_zone(const Devices *devices) {
    return devices->settings->controls.dead_zone / 100;
}

// From 0 to 1. Running and climbing follow a stick's tilt; all else needs a flick.
static double control_strength(const Devices *devices, Control control, Action action) {
    bool steers = action == ACTION_LEFT || action == ACTION_RIGHT;
    bool climbs = actions_have(CLIMBING_ACTIONS, action);
    if (control.device == DEVICE_PAD && control.code >= PAD_STICK_LEFT && (steers || climbs)) {
        double tilt = pads_tilt(&devices->pads, control.code, dead_zone(devices));
        return steers ? tilt : tilt > CLIMB_TILT;
    }
    KeyState state = devices->states[control.device][control.code];
    return state == KEY_DOWN || (state == KEY_CONSUMED && !actions_have(YIELD_TO_CLIMBING, action));
}

static double action_strength(const Devices *devices, Action action) {
    double most = 0;
    for (Device device = 0; device < DEVICE_COUNT; device++) {
        const Binding *binding = &devices->settings->bindings.of[device][action];
        for (int i = 0; i < binding->count; i++) {
            Control control = {device, binding->codes[i]};
            most = greater(most, control_strength(devices, control, action));
        }
    }
    return most;
}

static void tap(Devices *devices, Action action) {
    devices->taps[action] += devices->taps[action] < MAX_TAPS;
}

static void press(Devices *devices, Control control) {
    Actions actions = bindings_actions(&devices->settings->bindings, control);
    bool is_consumed = devices->climbing && actions & CLIMBING_ACTIONS;
    actions &= is_consumed ? ~YIELD_TO_CLIMBING : ~0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (actions_have(actions, action) && action_strength(devices, action) == 0) {
            tap(devices, action);
        }
    }
    if (actions_have(actions, ACTION_GRAB)) {
        devices->grab_toggled = !devices->grab_toggled;
    }
    devices->states[control.device][control.code] = is_consumed ? KEY_CONSUMED : KEY_DOWN;
    devices->last_pressed = control;
    devices->last_used = control.device;
    presses_add_control(devices, control);
}

static void set_held(Devices *devices, Control control, bool held) {
    KeyState *state = &devices->states[control.device][control.code];
    if (!held) {
        *state = KEY_UP;
    } else if (*state == KEY_UP) {
        press(devices, control);
    }
}

static void follow_pads(Devices *devices) {
    for (int code = 0; code < PAD_CODE_COUNT; code++) {
        set_held(devices, (Control){DEVICE_PAD, code}, pads_hold(&devices->pads, code));
    }
}

static void handle_key(Devices *devices, const SDL_Event *event) {
    int code = event->key.keysym.scancode;
    if (code > 0 && code < KEY_CODE_COUNT && !event->key.repeat &&
        !window_is_fullscreen_key(event)) {
        set_held(devices, (Control){DEVICE_KEYBOARD, code}, event->type == SDL_KEYDOWN);
    }
}

// Lets go of everything, since the releases will go to another window.
static void lose_focus(Devices *devices) {
    memset(devices->states, 0, sizeof devices->states);
    memset(devices->taps, 0, sizeof devices->taps);
    pads_release(&devices->pads);
    devices->swipes.down = false;
    presses_add(&devices->presses, (Press){.interrupted = true});
}

static void handle_pad(Devices *devices, const SDL_Event *event) {
    bool unplugs = event->type == SDL_CONTROLLERDEVICEREMOVED &&
                   pads_find(&devices->pads, event->cdevice.which);
    pads_handle(&devices->pads, event);
    follow_pads(devices);
    if (unplugs) {
        presses_add(&devices->presses, (Press){.interrupted = true});
        devices->last_used = devices->pads.current ? devices->last_used : DEVICE_KEYBOARD;
    } else if (event->type == SDL_JOYDEVICEADDED && devices->pads.current) {
        devices->last_used = DEVICE_PAD;
    }
}

void devices_handle(Devices *devices, const SDL_Event *event) {
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP) {
        handle_key(devices, event);
    } else if (event->type == SDL_WINDOWEVENT) {
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST) {
            lose_focus(devices);
        }
    } else if (event->type >= SDL_MOUSEMOTION && event->type <= SDL_MOUSEWHEEL) {
        presses_add_pointer(devices, event);
        if (swipes_handle(&devices->swipes, event)) {
            tap(devices, devices->swipes.action);
        }
    } else {
        handle_pad(devices, event);
    }
}

void devices_update(Devices *devices, double seconds) {
    pads_update(&devices->pads, seconds, dead_zone(devices));
    presses_repeat(devices, seconds);
    follow_pads(devices);
}

// A waiting tap must be seen as a press, so an action that the last tick held is let go first.
static double tick_strength(Devices *devices, Action action) {
    double strength = action_strength(devices, action);
    if (devices->taps[action] > 0) {
        strength = !actions_have(devices->last_tick, action);
        devices->taps[action] -= (int)strength;
    } else if (devices->swipes.jump_ticks_left > 0 && action == ACTION_JUMP) {
        devices->swipes.jump_ticks_left--;
        strength = 1;
    }
    if (action == ACTION_GRAB && devices->settings->controls.grab == GRAB_TOGGLE) {
        strength = devices->grab_toggled;
    }
    return strength;
}

Input devices_tick(Devices *devices, bool climbing) {
    Input input = {0};
    Actions held = 0;
    double strengths[ACTION_COUNT];
    for (Action action = 0; action < ACTION_COUNT; action++) {
        strengths[action] = tick_strength(devices, action);
        if (strengths[action] > 0) {
            held |= 1U << action;
            input.buttons |= BUTTONS[action];
        }
    }
    input.tilt = (int16_t)lround((strengths[ACTION_RIGHT] - strengths[ACTION_LEFT]) * FULL_TILT);
    devices->last_tick = held;
    devices->climbing = climbing;
    devices->grab_at_last_tick = devices->grab_toggled;
    return input;
}

void devices_flush(Devices *devices) {
    KeyState *state = &devices->states[devices->last_pressed.device][devices->last_pressed.code];
    *state = *state == KEY_UP ? KEY_UP : KEY_CONSUMED;
    memset(devices->taps, 0, sizeof devices->taps);
    devices->grab_toggled = devices->grab_at_last_tick;
    devices->swipes = (Swipes){.allowed = devices->swipes.allowed};
    devices->presses.repeating.menu = MENU_NONE;
}

void devices_let_go(Devices *devices) {
    devices->grab_toggled = devices->grab_at_last_tick = false;
}

void devices_allow_swipes(Devices *devices, bool allowed) {
    devices->swipes.allowed = allowed;
}

void devices_rumble(Devices *devices, double strength, double seconds) {
    double share = clamp(strength, 0, 1) * devices->settings->controls.rumble / 100;
    if (devices->last_used == DEVICE_PAD && devices->pads.current && share > 0) {
        SDL_GameControllerRumble(devices->pads.current->handle, (Uint16)(share * share * 0xffff),
                                 (Uint16)(share * 0xffff), (Uint32)(seconds * 1000));
    }
}

Device devices_last_used(const Devices *devices) {
    return devices->last_used;
}

const char *devices_pad_name(const Devices *devices) {
    if (!devices->pads.current) {
        return NULL;
    }
    const char *name = SDL_GameControllerName(devices->pads.current->handle);
    return name ? name : "Gamepad";
}
