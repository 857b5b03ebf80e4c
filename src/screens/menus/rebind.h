// Changing one binding.
#pragma once

#include "screens/widget/style.h"

typedef struct {
    Device device;
    Action action;
    int index; // below MAX_BINDINGS
} BindingSlot;

// False if the slot is empty.
bool slot_control(const App *app, BindingSlot slot, Control *control);
void slot_clear(App *app, BindingSlot slot);
// Waits for a press to put in the slot, and asks what to do if that has another job.
void rebind_open(App *app, BindingSlot slot);

// "Dash, Slide"
MenuText actions_text(Actions actions);
