// What the devices' files share.
#pragma once

#include "pads.h"
#include "rowhopper/input/devices.h"
#include "rowhopper/platform/window.h"

enum { MAX_PRESSES = 64 };

typedef enum {
    KEY_UP,
    KEY_DOWN,
    KEY_CONSUMED, // it closed a menu or began on a wall: it steers, grabs and climbs, but no more
} KeyState;

// Presses on their way to the screens.
typedef struct {
    Press queue[MAX_PRESSES];
    int first, count;
    Press repeating; // its `menu` is MENU_NONE when nothing repeats
    double until_repeat;
} Presses;

typedef struct {
    bool allowed, down;
    bool swiped; // since the button went down
    SDL_Point from;
    Action action;       // the last one made
    int jump_ticks_left; // a hop in mid-air must not cut the jump short
} Swipes;

struct Devices {
    const Settings *settings;
    Pads pads;
    Device last_used;
    KeyState states[DEVICE_COUNT][KEY_CODE_COUNT];
    Control last_pressed;
    int taps[ACTION_COUNT]; // presses that no tick has seen yet
    Actions last_tick;
    bool climbing;
    bool grab_toggled, grab_at_last_tick; // presses made in a menu are undone
    Presses presses;
    Swipes swipes;
    SDL_Point pointer;
};

// presses.c
void presses_add(Presses *presses, Press press);
void presses_add_control(Devices *devices, Control control);
void presses_add_pointer(Devices *devices, const SDL_Event *event);
void presses_repeat(Devices *devices, double seconds);

// swipes.c: whether the event completes a swipe, which is then in `action`.
bool swipes_handle(Swipes *swipes, const SDL_Event *event);
