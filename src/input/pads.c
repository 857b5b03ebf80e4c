#include "pads.h"

#include <assert.h>

static const double TRIGGER_DOWN = 0.4, TRIGGER_UP = 0.25;
static const double FLICK_OUT = 0.7, FLICK_BACK = 0.4;
static const double FLICK_SLANT = 0.577;    // tan 30 degrees
static const double REBOUND_SECONDS = 0.08; // a released stick springs past its centre
static const double FULL_TILT_AT = 0.8;     // so that a slanted or worn stick still runs flat out

enum { WAY_LEFT, WAY_RIGHT, WAY_UP, WAY_DOWN, WAY_COUNT };

static_assert((int)PAD_LEFT_TRIGGER == (int)SDL_CONTROLLER_BUTTON_MAX,
              "PadCode follows SDL's buttons");

void pads_start(const char *mappings) {
    // Buttons go by position, so the lowest face button jumps on a Nintendo pad too.
    SDL_SetHintWithPriority(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0", SDL_HINT_OVERRIDE);
    // PlayStation pads on Bluetooth rumble only if they are asked for their full reports.
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS4_RUMBLE, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI_PS5_RUMBLE, "1");
    // If SDL cannot use pads here, the game still has the keyboard.
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
        SDL_GameControllerAddMappingsFromFile(mappings);
    }
}

static void unplug(Pads *pads, Pad *pad) {
    SDL_GameControllerClose(pad->handle);
    *pad = (Pad){0};
    if (pads->current == pad) {
        pads->current = NULL;
        for (Pad *other = pads->slots; other < pads->slots + MAX_PADS; other++) {
            pads->current = other->handle ? other : pads->current;
        }
    }
}

void pads_stop(Pads *pads) {
    for (Pad *pad = pads->slots; pad < pads->slots + MAX_PADS; pad++) {
        if (pad->handle) {
            unplug(pads, pad);
        }
    }
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Pad *pads_find(Pads *pads, SDL_JoystickID id) {
    for (Pad *pad = pads->slots; pad < pads->slots + MAX_PADS; pad++) {
        if (pad->handle && pad->id == id) {
            return pad;
        }
    }
    return NULL;
}

static void plug(Pads *pads, int index) {
    SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    if (pads_find(pads, id) || !SDL_IsGameController(index)) {
        return;
    }
    for (Pad *pad = pads->slots; pad < pads->slots + MAX_PADS; pad++) {
        if (!pad->handle) {
            *pad = (Pad){.handle = SDL_GameControllerOpen(index), .id = id};
            pads->current = pad->handle ? pad : pads->current;
            return;
        }
    }
}

static void set_held(Pads *pads, Pad *pad, int code, bool held) {
    if (held && !pad->held[code]) {
        pads->current = pad;
    }
    pad->held[code] = held;
}

static void move_axis(Pads *pads, Pad *pad, int axis, double value) {
    pad->axes[axis] = value;
    if (axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        int code = PAD_LEFT_TRIGGER + axis - SDL_CONTROLLER_AXIS_TRIGGERLEFT;
        set_held(pads, pad, code, value > (pad->held[code] ? TRIGGER_UP : TRIGGER_DOWN));
    }
}

void pads_handle(Pads *pads, const SDL_Event *event) {
    Pad *pad = NULL;
    switch (event->type) {
    case SDL_JOYDEVICEADDED: // and not the controller's event: that misses pads the user has mapped
        plug(pads, event->jdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        pad = pads_find(pads, event->cdevice.which);
        if (pad) {
            unplug(pads, pad);
        }
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pad = pads_find(pads, event->cbutton.which);
        if (pad && event->cbutton.button < PAD_LEFT_TRIGGER) {
            set_held(pads, pad, event->cbutton.button, event->type == SDL_CONTROLLERBUTTONDOWN);
        }
        break;
    case SDL_CONTROLLERAXISMOTION:
        pad = pads_find(pads, event->caxis.which);
        if (pad && event->caxis.axis < SDL_CONTROLLER_AXIS_MAX) {
            move_axis(pads, pad, event->caxis.axis, event->caxis.value / 32767.0);
        }
        break;
    default:
        break;
    }
}

// x is how far the stick tilts the way that `code` names, and y how far across it.
static Vec tilt_towards(const Pad *pad, int code) {
    assert(code >= PAD_STICK_LEFT && code < PAD_CODE_COUNT);
    int stick = (code - PAD_STICK_LEFT) / WAY_COUNT, way = (code - PAD_STICK_LEFT) % WAY_COUNT;
    int vertical = way >= WAY_UP;
    double sign = way == WAY_LEFT || way == WAY_UP ? -1 : 1;
    return vec(sign * pad->axes[stick * 2 + vertical], pad->axes[stick * 2 + !vertical]);
}

static void update_stick(Pads *pads, Pad *pad, int index, double seconds, double dead_zone) {
    Stick *stick = &pad->sticks[index];
    stick->since_left += seconds;
    if (stick->way && tilt_towards(pad, stick->way).x < FLICK_BACK) {
        pad->held[stick->way] = false;
        *stick = (Stick){.last_way = stick->way};
    }
    for (int way = 0; way < WAY_COUNT && !stick->way; way++) {
        int code = PAD_STICK_LEFT + index * WAY_COUNT + way;
        int opposite = code - way + (way ^ 1);
        Vec tilt = tilt_towards(pad, code);
        bool is_rebound = stick->last_way == opposite && stick->since_left < REBOUND_SECONDS;
        if (tilt.x > greater(FLICK_OUT, dead_zone) && fabs(tilt.y) <= tilt.x * FLICK_SLANT &&
            !is_rebound) {
            stick->way = code;
            set_held(pads, pad, code, true);
        }
    }
}

void pads_update(Pads *pads, double seconds, double dead_zone) {
    for (Pad *pad = pads->slots; pad < pads->slots + MAX_PADS; pad++) {
        for (int stick = 0; pad->handle && stick < STICK_COUNT; stick++) {
            update_stick(pads, pad, stick, seconds, dead_zone);
        }
    }
}

void pads_release(Pads *pads) {
    for (Pad *pad = pads->slots; pad < pads->slots + MAX_PADS; pad++) {
        *pad = (Pad){.handle = pad->handle, .id = pad->id};
    }
}

bool pads_hold(const Pads *pads, int code) {
    bool held = false;
    for (const Pad *pad = pads->slots; pad < pads->slots + MAX_PADS; pad++) {
        held |= pad->held[code];
    }
    return held;
}

double pads_tilt(const Pads *pads, int code, double dead_zone) {
    assert(dead_zone < FULL_TILT_AT);
    double most = 0;
    for (const Pad *pad = pads->slots; pad < pads->slots + MAX_PADS; pad++) {
        most = greater(most, tilt_towards(pad, code).x);
    }
    return clamp((most - dead_zone) / (FULL_TILT_AT - dead_zone), 0, 1);
}
