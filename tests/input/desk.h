// Devices with no screen behind them.
#pragma once

#include "rowhopper/input/devices.h"
#include "support/hands.h"

typedef struct {
    Settings settings;
    Devices *devices;
    VirtualPad pad;
    bool climbing;
    // Counted since it opened.
    int menu_presses, interruptions;
    int presses_of[MENU_WHEEL_DOWN + 1];
    Press last_press;
} Desk;

// One frame of 1/60 s, in which no tick runs.
static inline void desk_frame(Desk *desk) {
    for (SDL_Event event; SDL_PollEvent(&event);) {
        devices_handle(desk->devices, &event);
    }
    devices_update(desk->devices, 1.0 / 60);
    while (devices_next_press(desk->devices, &desk->last_press)) {
        desk->presses_of[desk->last_press.menu]++;
        desk->menu_presses += desk->last_press.menu != MENU_NONE;
        desk->interruptions += desk->last_press.interrupted;
    }
}

// A frame, then a tick.
static inline Input desk_tick(Desk *desk) {
    desk_frame(desk);
    return devices_tick(desk->devices, desk->climbing);
}

static inline int desk_open(void **state) {
    Desk *desk = *state = calloc(1, sizeof *desk);
    desk->settings = settings_defaults();
    desk->devices = devices_open(&desk->settings, "");
    pad_plug(&desk->pad);
    desk_frame(desk);
    return 0;
}

static inline int desk_close(void **state) {
    Desk *desk = *state;
    if (desk->pad.joystick) {
        pad_unplug(&desk->pad);
    }
    devices_close(desk->devices);
    SDL_Quit();
    free(desk);
    return 0;
}

#define DESK_TEST(name)                                                                            \
    static void name##_at(Desk *desk);                                                             \
    static void name(void **state) {                                                               \
        name##_at(*state);                                                                         \
    }                                                                                              \
    static void name##_at(Desk *desk)
#define DESK_CASE(name) cmocka_unit_test_setup_teardown(name, desk_open, desk_close)
