// The thing that is put into a link to a later time, to carry its changes there.
#pragma once

#include "rowhopper/sim/stage.h"

// Its values: how many rows it crosses, and the thing that it flies to. It flies from its `parent`.
enum { RELAY_ROWS, RELAY_TARGET };

extern const ThingKind THING_RELAY;

// The receiver that a link was drawn to.
static inline const Thing *receiver_as_drawn(const Stage *stage, int receiver) {
    const Thing *thing = &stage->things[receiver];
    return thing_hints(thing).relays ? &stage->things[(int)thing->values[RELAY_TARGET]] : thing;
}
