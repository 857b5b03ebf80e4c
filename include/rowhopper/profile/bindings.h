// Which keys and pad inputs do what. Keys go by their place on the keyboard, not by their label.
#pragma once

#include "rowhopper/profile/control.h"

typedef enum {
    ACTION_LEFT,
    ACTION_RIGHT,
    ACTION_HOP_BACK,
    ACTION_HOP_FRONT,
    ACTION_JUMP,
    ACTION_DASH,
    ACTION_SLIDE,
    ACTION_GRAB,
    ACTION_ATTACK,
    ACTION_CLIMB_UP,
    ACTION_CLIMB_DOWN,
    ACTION_PAUSE,
    ACTION_RETRY,
    ACTION_SCREENSHOT,
    ACTION_COUNT
} Action;

typedef unsigned Actions; // bit N is Action N

// One control may serve an action from each set: on a wall it climbs, and elsewhere does the other.
enum {
    CLIMBING_ACTIONS = 1 << ACTION_CLIMB_UP | 1 << ACTION_CLIMB_DOWN,
    YIELD_TO_CLIMBING = 1 << ACTION_HOP_BACK | 1 << ACTION_HOP_FRONT | 1 << ACTION_JUMP |
                        1 << ACTION_DASH | 1 << ACTION_SLIDE | 1 << ACTION_ATTACK,
};

static inline bool actions_have(Actions set, Action action) {
    return set >> action & 1;
}

// As files name it, "hop_back"; and as menus do, "Hop back".
const char *action_name(Action action);
const char *action_label(Action action);
// Ignores letter case.
bool action_parse(const char *name, Action *action);

enum { MAX_BINDINGS = 4 }; // for one action on one device

typedef struct {
    int codes[MAX_BINDINGS];
    int count;
} Binding;

// Reads control names with spaces between them.
bool binding_parse(Device device, const char *names, Binding *binding);

typedef struct {
    Binding of[DEVICE_COUNT][ACTION_COUNT];
} Bindings;

// The layouts differ only on the keyboard.
typedef enum { LAYOUT_DEFAULT, LAYOUT_CLASSIC, LAYOUT_CUSTOM } Layout;

void bindings_reset(Bindings *bindings, Device device, Layout layout);
Layout bindings_layout(const Bindings *bindings, Device device);

// Replaces the action's binding at `index`. Past the last it adds one, or if there is no room
// replaces the last. A control that the action has already is left where it is.
void bindings_put(Bindings *bindings, Action action, int index, Control control);
void bindings_remove(Bindings *bindings, Action action, Control control);
Actions bindings_actions(const Bindings *bindings, Control control);
// The other actions that this control would set off along with `action`.
Actions bindings_conflicts(const Bindings *bindings, Action action, Control control);
