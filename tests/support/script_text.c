#include "support/script_text.h"

#include <stdlib.h>

// From the lowest bit, as docs/replays.md lists them.
static const char *const BUTTON_WORDS[BUTTON_COUNT] = {"up",    "down", "back", "front", "jump",
                                                       "slide", "dash", "grab", "attack"};

static void print_hold(Hold hold, Bytes *text) {
    bytes_printf(text, "%d", hold.ticks);
    if (abs(hold.input.tilt) == FULL_TILT) {
        bytes_printf(text, " %s", hold.input.tilt < 0 ? "left" : "right");
    } else if (hold.input.tilt != 0) {
        bytes_printf(text, " x=%g", (double)hold.input.tilt / FULL_TILT);
    }
    for (int i = 0; i < BUTTON_COUNT; i++) {
        if (hold.input.buttons >> i & 1) {
            bytes_printf(text, " %s", BUTTON_WORDS[i]);
        }
    }
    bytes_printf(text, "\n");
}

void script_print(const Script *script, Bytes *text) {
    for (int i = 0; i < script->count; i++) {
        print_hold(script->holds[i], text);
    }
}
