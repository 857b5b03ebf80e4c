// The picture or label that stands for a control.
#include "devices_state.h"

#include "rowhopper/base/memory.h"

#include <stdio.h>

static const char *const WAYS[] = {"left", "right", "up", "down"};

static Prompt pad_prompt(Control control) {
    Prompt prompt = {0};
    int way = control.code - PAD_STICK_LEFT;
    if (way >= 0) {
        snprintf(prompt.label, sizeof prompt.label, "%s %s", way < 4 ? "Stick" : "R-stick",
                 WAYS[way % 4]);
        return prompt;
    }
    snprintf(prompt.label, sizeof prompt.label, "%s", control_name(control).text);
    if (control.code < SDL_CONTROLLER_BUTTON_MISC1 || control.code >= PAD_LEFT_TRIGGER) {
        snprintf(prompt.glyph, sizeof prompt.glyph, "glyph.%s", control_name(control).text);
    }
    return prompt;
}

// SDL's own names for these are too long for a key cap.
static const struct {
    SDL_Keycode key;
    const char *label;
} SHORT_LABELS[] = {
    {SDLK_RETURN, "Enter"}, {SDLK_ESCAPE, "Esc"},     {SDLK_DELETE, "Del"},
    {SDLK_LSHIFT, "Shift"}, {SDLK_RSHIFT, "R-Shift"}, {SDLK_LCTRL, "Ctrl"},
    {SDLK_RCTRL, "R-Ctrl"}, {SDLK_LALT, "Alt"},       {SDLK_RALT, "R-Alt"},
};

static const char *key_label(SDL_Scancode place) {
    SDL_Keycode key = SDL_GetKeyFromScancode(place);
    for (int i = 0; i < COUNT_OF(SHORT_LABELS); i++) {
        if (SHORT_LABELS[i].key == key) {
            return SHORT_LABELS[i].label;
        }
    }
    // The font ends with Latin-1. Keyboards for other scripts are marked with Latin letters too.
    bool can_be_drawn = key != SDLK_UNKNOWN && (key <= 0xff || key & SDLK_SCANCODE_MASK);
    return can_be_drawn ? SDL_GetKeyName(key) : SDL_GetScancodeName(place);
}

Prompt control_prompt(Control control) {
    if (control.device == DEVICE_PAD) {
        return pad_prompt(control);
    }
    Prompt prompt = {0};
    const char *label = key_label((SDL_Scancode)control.code);
    ControlName name = control_name(control);
    snprintf(prompt.label, sizeof prompt.label, "%s", label[0] ? label : name.text);
    if (control.code >= SDL_SCANCODE_RIGHT && control.code <= SDL_SCANCODE_UP) {
        snprintf(prompt.glyph, sizeof prompt.glyph, "glyph.key_%s", name.text);
    }
    return prompt;
}

Prompt devices_prompt(const Devices *devices, Action action) {
    Device device = devices->last_used;
    const Binding *binding = &devices->settings->bindings.of[device][action];
    return binding->count > 0 ? control_prompt((Control){device, binding->codes[0]})
                              : (Prompt){.label = "?"};
}

const char *devices_glyph_set(const Devices *devices) {
    const Pad *pad = devices->pads.current;
    switch (pad ? SDL_GameControllerGetType(pad->handle) : SDL_CONTROLLER_TYPE_UNKNOWN) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
        return "playstation";
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
#if SDL_VERSION_ATLEAST(2, 24, 0)
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR:
#endif
        return "nintendo";
    default:
        return NULL;
    }
}
