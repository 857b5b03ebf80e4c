// A key, or a button, trigger or stick direction of a pad.
#pragma once

#include <stdbool.h>

typedef enum { DEVICE_KEYBOARD, DEVICE_PAD, DEVICE_COUNT } Device;

// A pad's codes: SDL's controller buttons, then these.
typedef enum {
    PAD_LEFT_TRIGGER = 21,
    PAD_RIGHT_TRIGGER,
    PAD_STICK_LEFT,
    PAD_STICK_RIGHT,
    PAD_STICK_UP,
    PAD_STICK_DOWN,
    PAD_RIGHT_STICK_LEFT,
    PAD_RIGHT_STICK_RIGHT,
    PAD_RIGHT_STICK_UP,
    PAD_RIGHT_STICK_DOWN,
    PAD_CODE_COUNT
} PadCode;

// A keyboard's codes are USB usage numbers, which SDL calls scancodes.
enum { KEY_CODE_COUNT = 512 };

typedef struct {
    Device device;
    int code;
} Control;

typedef struct {
    char text[24];
} ControlName;

// As files name it: "space", "leftshoulder".
ControlName control_name(Control control);
bool control_parse(Device device, const char *name, Control *control);
