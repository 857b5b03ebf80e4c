// The gamepads that are plugged in, with sticks and triggers read as buttons too.
#pragma once

#include "rowhopper/profile/bindings.h"

#include "rowhopper/base/vec.h"

#include <SDL.h>

enum { MAX_PADS = 8, STICK_COUNT = 2 };

typedef struct {
    int way;           // the PadCode that it is flicked to, or 0
    int last_way;      // and the one that it last left
    double since_left; // seconds
} Stick;

typedef struct {
    SDL_GameController *handle; // NULL for a free slot
    SDL_JoystickID id;
    double axes[SDL_CONTROLLER_AXIS_MAX]; // from -1 to 1
    Stick sticks[STICK_COUNT];
    bool held[PAD_CODE_COUNT]; // a stick's way is held only by a deliberate flick
} Pad;

typedef struct {
    Pad slots[MAX_PADS];
    Pad *current; // the one last used or plugged in; NULL if there is none
} Pads;

void pads_start(const char *mappings);
void pads_stop(Pads *pads);

void pads_handle(Pads *pads, const SDL_Event *event);
// Reads the sticks. It is apart from the events, which bring x and y one at a time.
void pads_update(Pads *pads, double seconds, double dead_zone);
void pads_release(Pads *pads);
// NULL if it is not one of ours.
Pad *pads_find(Pads *pads, SDL_JoystickID id);

// On any pad.
bool pads_hold(const Pads *pads, int code);
// For a stick's way, how far past the dead zone it tilts, from 0 to 1, flicked or not.
double pads_tilt(const Pads *pads, int code, double dead_zone);
