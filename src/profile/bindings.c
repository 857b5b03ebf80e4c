#include "rowhopper/profile/bindings.h"

#include "rowhopper/base/path.h"
#include "rowhopper/base/translate.h"

#include <assert.h>
#include <stdio.h>
#include <string.h>

static const struct {
    const char *name, *label;
    const char *keys, *pad;
    const char *classic_keys; // NULL if they are the same
} ACTIONS[ACTION_COUNT] = {
    [ACTION_LEFT] = {"left", TRANSLATABLE("Run left"), "left a", "stick_left dpleft"},
    [ACTION_RIGHT] = {"right", TRANSLATABLE("Run right"), "right d", "stick_right dpright"},
    [ACTION_HOP_BACK] = {"hop_back", TRANSLATABLE("Hop back"), "up w", "leftshoulder dpup stick_up",
                         "q"},
    [ACTION_HOP_FRONT] = {"hop_front", TRANSLATABLE("Hop front"), "down s",
                          "rightshoulder dpdown stick_down", "e"},
    [ACTION_JUMP] = {"jump", TRANSLATABLE("Jump"), "space z", "a", "space up w"},
    [ACTION_DASH] = {"dash", TRANSLATABLE("Dash"), "x k", "x"},
    [ACTION_SLIDE] = {"slide", TRANSLATABLE("Slide"), "c l", "b", "down s"},
    [ACTION_GRAB] = {"grab", TRANSLATABLE("Grab"), "left_shift right_shift",
                     "righttrigger lefttrigger"},
    [ACTION_ATTACK] = {"attack", TRANSLATABLE("Attack"), "v j", "y"},
    [ACTION_CLIMB_UP] = {"climb_up", TRANSLATABLE("Climb up"), "up w", "stick_up dpup"},
    [ACTION_CLIMB_DOWN] = {"climb_down", TRANSLATABLE("Climb down"), "down s", "stick_down dpdown"},
    [ACTION_PAUSE] = {"pause", TRANSLATABLE("Pause"), "escape", "start"},
    [ACTION_RETRY] = {"retry", TRANSLATABLE("Retry"), "r", "back"},
    [ACTION_SCREENSHOT] = {"screenshot", TRANSLATABLE("Screenshot"), "f12", ""},
};

const char *action_name(Action action) {
    return ACTIONS[action].name;
}

const char *action_label(Action action) {
    return tr(ACTIONS[action].label);
}

bool action_parse(const char *name, Action *action) {
    for (*action = 0; *action < ACTION_COUNT; ++*action) {
        if (text_same_ignoring_case(ACTIONS[*action].name, name)) {
            return true;
        }
    }
    return false;
}

static int binding_find(const Binding *binding, int code) {
    for (int i = 0; i < binding->count; i++) {
        if (binding->codes[i] == code) {
            return i;
        }
    }
    return -1;
}

bool binding_parse(Device device, const char *names, Binding *binding) {
    *binding = (Binding){0};
    Path plain = path_of(names);
    names = text_plain_name(plain.text);
    ControlName name;
    for (int used = 0; sscanf(names, "%23s%n", name.text, &used) == 1; names += used) {
        Control control;
        if (binding->count == MAX_BINDINGS || !control_parse(device, name.text, &control)) {
            return false;
        }
        if (binding_find(binding, control.code) < 0) {
            binding->codes[binding->count++] = control.code;
        }
    }
    return true;
}

void bindings_reset(Bindings *bindings, Device device, Layout layout) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        const char *classic = layout == LAYOUT_CLASSIC ? ACTIONS[action].classic_keys : NULL;
        const char *keys = classic ? classic : ACTIONS[action].keys;
        binding_parse(device, device == DEVICE_PAD ? ACTIONS[action].pad : keys,
                      &bindings->of[device][action]);
    }
}

Layout bindings_layout(const Bindings *bindings, Device device) {
    Layout layout = LAYOUT_DEFAULT;
    for (; layout < LAYOUT_CUSTOM; layout++) {
        Bindings stock;
        bindings_reset(&stock, device, layout);
        if (memcmp(stock.of[device], bindings->of[device], sizeof stock.of[device]) == 0) {
            break;
        }
    }
    return layout;
}

void bindings_put(Bindings *bindings, Action action, int index, Control control) {
    assert(index >= 0);
    Binding *binding = &bindings->of[control.device][action];
    if (binding_find(binding, control.code) >= 0) {
        return;
    }
    if (index >= binding->count) {
        binding->count += binding->count < MAX_BINDINGS;
        index = binding->count - 1;
    }
    binding->codes[index] = control.code;
}

void bindings_remove(Bindings *bindings, Action action, Control control) {
    Binding *binding = &bindings->of[control.device][action];
    Binding kept = {0};
    for (int i = 0; i < binding->count; i++) {
        if (binding->codes[i] != control.code) {
            kept.codes[kept.count++] = binding->codes[i];
        }
    }
    *binding = kept;
}

Actions bindings_actions(const Bindings *bindings, Control control) {
    Actions actions = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (binding_find(&bindings->of[control.device][action], control.code) >= 0) {
            actions |= 1U << action;
        }
    }
    return actions;
}

Actions bindings_conflicts(const Bindings *bindings, Action action, Control control) {
    Actions sharing = actions_have(CLIMBING_ACTIONS, action)    ? YIELD_TO_CLIMBING
                      : actions_have(YIELD_TO_CLIMBING, action) ? CLIMBING_ACTIONS
                                                                : 0;
    return bindings_actions(bindings, control) & ~sharing & ~(1U << action);
}
