// Changing one binding.
#pragma once

#include "style.h"

typedef struct {
    Device device;
    Action action;
    int index; // below MAX_BINDINGS
} Slot;

// False if the slot is empty.
bool slot_control(const App *app, Slot slot, Control *control);
void slot_clear(App *app, Slot slot);
// Waits for a press to put in the slot, and asks what to do if that has another job.
void rebind_open(App *app, Slot slot);

// "Dash, Slide"
Phrase actions_phrase(Actions actions);
