#include "rowhopper/profile/control.h"

#include "rowhopper/base/memory.h"
#include "rowhopper/base/text.h"

#include <assert.h>
#include <stdio.h>

// As SDL and gamecontrollerdb.txt name them, in SDL's order.
// clang-format off
static const char *const PAD_NAMES[] = {
    "a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick",
    "leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright",
    "misc1", "paddle1", "paddle2", "paddle3", "paddle4", "touchpad", "lefttrigger", "righttrigger",
    "stick_left", "stick_right", "stick_up", "stick_down",
    "rightstick_left", "rightstick_right", "rightstick_up", "rightstick_down",
};

// By what a US keyboard has in each place, in the order of the USB usage table.
static const char *const KEY_NAMES[] = {
    [4] = "a", "b", "c", "d", "e", "f", "g", "h", "i", "j", "k", "l", "m",
    "n", "o", "p", "q", "r", "s", "t", "u", "v", "w", "x", "y", "z",
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "0",
    "enter", "escape", "backspace", "tab", "space", "minus", "equals", "left_bracket",
    "right_bracket", "backslash", "hash", "semicolon", "apostrophe", "grave", "comma", "period",
    "slash", "caps_lock", "f1", "f2", "f3", "f4", "f5", "f6", "f7", "f8", "f9", "f10", "f11", "f12",
    "print_screen", "scroll_lock", "pause", "insert", "home", "page_up", "delete", "end",
    "page_down", "right", "left", "down", "up",
    [224] = "left_ctrl", "left_shift", "left_alt", "left_gui",
    "right_ctrl", "right_shift", "right_alt", "right_gui",
};
// clang-format on

static_assert(COUNT_OF(PAD_NAMES) == PAD_CODE_COUNT, "name every PadCode");

ControlName control_name(Control control) {
    assert(control.code >= 0);
    ControlName name;
    if (control.device == DEVICE_PAD) {
        assert(control.code < PAD_CODE_COUNT);
        snprintf(name.text, sizeof name.text, "%s", PAD_NAMES[control.code]);
    } else if (control.code < COUNT_OF(KEY_NAMES) && KEY_NAMES[control.code]) {
        snprintf(name.text, sizeof name.text, "%s", KEY_NAMES[control.code]);
    } else {
        snprintf(name.text, sizeof name.text, "key%d", control.code);
    }
    return name;
}

bool control_parse(Device device, const char *name, Control *control) {
    int count = device == DEVICE_PAD ? PAD_CODE_COUNT : KEY_CODE_COUNT;
    for (*control = (Control){device, 0}; control->code < count; control->code++) {
        if (text_same_ignoring_case(control_name(*control).text, name)) {
            return true;
        }
    }
    return false;
}
