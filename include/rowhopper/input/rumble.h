// Turns what happens in play into a gamepad's rumble.
#pragma once

#include "rowhopper/input/devices.h"
#include "rowhopper/sim/events.h"

// Plays the strongest rumble that one tick's events call for.
void rumble_for_events(Devices *devices, const Events *events);
