// What each press means to a menu.
#include "devices_state.h"

#include "rowhopper/base/memory.h"

static const double FIRST_REPEAT_SECONDS = 0.35, NEXT_REPEAT_SECONDS = 0.08;

// No binding changes these, so the menus always work. The first of each kind is the one prompted.
static const struct {
    Control control;
    MenuAction menu;
} FIXED[] = {
    {{DEVICE_KEYBOARD, SDL_SCANCODE_UP}, MENU_UP},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_DOWN}, MENU_DOWN},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_LEFT}, MENU_LEFT},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_RIGHT}, MENU_RIGHT},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_RETURN}, MENU_ACCEPT},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_KP_ENTER}, MENU_ACCEPT},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_ESCAPE}, MENU_BACK},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_DELETE}, MENU_ERASE},
    {{DEVICE_KEYBOARD, SDL_SCANCODE_BACKSPACE}, MENU_ERASE},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_UP}, MENU_UP},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_DOWN}, MENU_DOWN},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_LEFT}, MENU_LEFT},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_DPAD_RIGHT}, MENU_RIGHT},
    {{DEVICE_PAD, PAD_STICK_UP}, MENU_UP},
    {{DEVICE_PAD, PAD_STICK_DOWN}, MENU_DOWN},
    {{DEVICE_PAD, PAD_STICK_LEFT}, MENU_LEFT},
    {{DEVICE_PAD, PAD_STICK_RIGHT}, MENU_RIGHT},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_A}, MENU_ACCEPT},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_START}, MENU_ACCEPT},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_B}, MENU_BACK},
    {{DEVICE_PAD, SDL_CONTROLLER_BUTTON_X}, MENU_ERASE},
};

// Any other control works a menu as the first of these that it is bound to.
static const struct {
    Action action;
    MenuAction menu;
} BOUND[] = {
    {ACTION_CLIMB_UP, MENU_UP}, {ACTION_CLIMB_DOWN, MENU_DOWN}, {ACTION_LEFT, MENU_LEFT},
    {ACTION_RIGHT, MENU_RIGHT}, {ACTION_JUMP, MENU_ACCEPT},     {ACTION_PAUSE, MENU_BACK},
    {ACTION_DASH, MENU_BACK},
};

void presses_add(Presses *presses, Press press) {
    if (presses->count < MAX_PRESSES) {
        presses->queue[(presses->first + presses->count++) % MAX_PRESSES] = press;
    }
}

bool devices_next_press(Devices *devices, Press *press) {
    Presses *presses = &devices->presses;
    if (presses->count == 0) {
        return false;
    }
    *press = presses->queue[presses->first];
    presses->first = (presses->first + 1) % MAX_PRESSES;
    presses->count--;
    return true;
}

static MenuAction menu_meaning(Control control, Actions actions) {
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        if (FIXED[i].control.device == control.device && FIXED[i].control.code == control.code) {
            return FIXED[i].menu;
        }
    }
    for (int i = 0; i < COUNT_OF(BOUND); i++) {
        if (actions_have(actions, BOUND[i].action)) {
            return BOUND[i].menu;
        }
    }
    return MENU_NONE;
}

void presses_add_control(Devices *devices, Control control) {
    Press press = {.has_control = true, .control = control, .at = devices->pointer};
    press.actions = bindings_actions(&devices->settings->bindings, control);
    press.menu = menu_meaning(control, press.actions);
    if (control_always_pauses(control)) {
        press.actions = 1U << ACTION_PAUSE;
    }
    presses_add(&devices->presses, press);
    bool repeats = press.menu >= MENU_UP && press.menu <= MENU_RIGHT;
    devices->presses.repeating =
        (Press){.menu = repeats ? press.menu : MENU_NONE, .repeated = true, .control = control};
    devices->presses.until_repeat = FIRST_REPEAT_SECONDS;
}

void presses_repeat(Devices *devices, double seconds) {
    Presses *presses = &devices->presses;
    Control control = presses->repeating.control;
    // A press that no screen has seen yet is not old enough to repeat, however long the frame was.
    if (presses->repeating.menu == MENU_NONE || presses->count > 0 ||
        devices->states[control.device][control.code] == KEY_UP) {
        return;
    }
    presses->until_repeat -= seconds;
    if (presses->until_repeat <= 0) {
        presses->until_repeat = NEXT_REPEAT_SECONDS;
        presses_add(presses, presses->repeating);
    }
}

void presses_add_pointer(Devices *devices, const SDL_Event *event) {
    Presses *presses = &devices->presses;
    MenuAction menu = MENU_NONE;
    if (event->type == SDL_MOUSEMOTION) {
        devices->pointer = (SDL_Point){event->motion.x, event->motion.y};
        menu = event->motion.state & SDL_BUTTON_LMASK ? MENU_DRAG : MENU_POINT;
        // Only the last move is kept, or a fast mouse would crowd the keys out of the queue.
        const Press *last =
            &presses->queue[(presses->first + presses->count + MAX_PRESSES - 1) % MAX_PRESSES];
        presses->count -= presses->count > 0 && last->menu == menu;
    } else if (event->type == SDL_MOUSEBUTTONDOWN) {
        devices->pointer = (SDL_Point){event->button.x, event->button.y};
        devices->last_used = DEVICE_KEYBOARD;
        menu = event->button.button == SDL_BUTTON_LEFT ? MENU_CLICK : MENU_BACK;
    } else if (event->type == SDL_MOUSEWHEEL && event->wheel.y != 0) {
        menu = event->wheel.y > 0 ? MENU_WHEEL_UP : MENU_WHEEL_DOWN;
    }
    if (menu != MENU_NONE) {
        Actions pauses = menu == MENU_BACK; // for a run that is played by swipes alone
        presses_add(
            presses,
            (Press){.menu = menu, .actions = pauses << ACTION_PAUSE, .at = devices->pointer});
    }
}

Prompt devices_menu_prompt(const Devices *devices, MenuAction action) {
    for (int i = 0; i < COUNT_OF(FIXED); i++) {
        if (FIXED[i].control.device == devices->last_used && FIXED[i].menu == action) {
            return control_prompt(FIXED[i].control);
        }
    }
    return (Prompt){.label = "?"};
}
