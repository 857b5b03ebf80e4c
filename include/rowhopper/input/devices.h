// Keyboard, pads, mouse and touch, as one Input for each tick and as presses for the screens.
//
//     each SDL event:  window_handle(...);  devices_handle(devices, &event);
//     each frame:      devices_update(devices, seconds);  while (devices_next_press(...)) ...
//     each tick:       devices_tick(devices, climbing)
#pragma once

#include "rowhopper/profile/settings.h"
#include "rowhopper/sim/input.h"

#include <SDL.h>

typedef struct Devices Devices;

// It follows `settings` as they change. `mappings` is a gamecontrollerdb.txt, which need not exist.
Devices *devices_open(const Settings *settings, const char *mappings);
void devices_close(Devices *devices);

void devices_handle(Devices *devices, const SDL_Event *event);
// After the frame's events, with the time since the last frame.
void devices_update(Devices *devices, double seconds);

// A tap shorter than a tick lasts for one. While he is `climbing`, what is bound to climbing does
// nothing else, so that a key can both jump and climb.
Input devices_tick(Devices *devices, bool climbing);
// Call it when the screen changes: the press that closed a menu must not also make him jump.
void devices_flush(Devices *devices);
// Lets go of a toggled grab, as when he dies.
void devices_let_go(Devices *devices);
// Whether mouse and touch swipes hop, jump and slide. Off at first.
void devices_allow_swipes(Devices *devices, bool allowed);

typedef enum {
    MENU_NONE,
    MENU_UP,
    MENU_DOWN,
    MENU_LEFT,
    MENU_RIGHT,
    MENU_ACCEPT,
    MENU_BACK,
    MENU_ERASE,
    MENU_POINT, // the pointer moved
    MENU_CLICK,
    MENU_DRAG,
    MENU_WHEEL_UP,
    MENU_WHEEL_DOWN,
} MenuAction;

// One press, with each meaning that it could have. The screen on top takes one of them.
// Arrows, Enter, Escape, the d-pad, the stick, A and B keep their menu meaning under any binding.
typedef struct {
    MenuAction menu;
    Actions actions; // as bound; but Escape and Start always pause
    bool repeated;   // by being held; `actions` is then empty
    bool has_control;
    Control control;
    SDL_Point at;     // of the pointer, on the canvas
    bool interrupted; // not a press: the window lost focus, or a pad was unplugged. Play pauses
} Press;

bool devices_next_press(Devices *devices, Press *press);

// Escape and Start. They cannot be rebound, so there is always a way from play to the options.
static inline bool control_always_pauses(Control control) {
    return control.code ==
           (control.device == DEVICE_PAD ? (int)SDL_CONTROLLER_BUTTON_START : SDL_SCANCODE_ESCAPE);
}

// `strength` is from 0 to 1. Only a pad that is in use rumbles.
void devices_rumble(Devices *devices, double strength, double seconds);

Device devices_last_used(const Devices *devices);
// The name of the pad last used or plugged in; NULL if there is none.
const char *devices_pad_name(const Devices *devices);

// How to show a control: the sprite `glyph` if that is not empty, else `label` on a key cap.
typedef struct {
    char glyph[32]; // "glyph.a"
    char label[32]; // in the keyboard layout's own letters; "?" for an action with no binding
} Prompt;

// The make of the pad last used, if it has glyphs of its own, which are named as in
// "glyph.a.playstation". NULL for an Xbox pad, any other, or none.
const char *devices_glyph_set(const Devices *devices);

Prompt control_prompt(Control control);
// For the device last used.
Prompt devices_prompt(const Devices *devices, Action action);
Prompt devices_menu_prompt(const Devices *devices, MenuAction action);
