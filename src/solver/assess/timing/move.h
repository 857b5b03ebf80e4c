// A move takes him from one foothold to another. It is a list of presses, each of which can be made
// earlier or later. Letting go of jump or grab, and each change of direction, is a press too.
#pragma once

#include "rowhopper/replay/script.h"

// A press replaces what its channel held before, except that a tap ends by itself.
typedef enum { CHANNEL_STICK, CHANNEL_JUMP, CHANNEL_GRAB, CHANNEL_TAP } InputChannel;

enum { MAX_PRESSES = 16 };

typedef struct {
    int tick;
    InputChannel channel;
    int value; // the tilt, or the buttons
    // Its window, once measured: it still works this many ticks earlier and later. The early side
    // can reach back before the move, as a press waits for him to land.
    int early, late;
} TimedPress;

typedef struct {
    Input first; // held until a press changes it
    TimedPress presses[MAX_PRESSES];
    int count;
    bool holds_on; // after the last press; usually he walks to the foothold once he has landed
    bool waits;    // its first press ends a wait
} Move;

Input move_input(const Move *move, int tick);
// The tick of its last press, or -1.
int move_last_tick(const Move *move);

// Keeps the presses in order. False if there is no room.
bool move_add(Move *move, TimedPress press);
void move_remove(Move *move, int index);
// Moves one press by `by` ticks, and those after it by `rest_by`. False if that would put one
// before the start, or reorder a channel.
bool move_shift(Move *move, int index, int by, int rest_by);
void move_sort(Move *move);
// The presses of a script from one tick up to another. False if there are too many.
bool move_of_script(Move *move, const Script *script, int from, int to, Input held);

static inline int press_window(TimedPress press) {
    return press.early + 1 + press.late;
}

// The press with the narrowest window, or -1.
int move_tightest(const Move *move);
// That window, up to WIDEST_WINDOW.
int move_window(const Move *move);
// As a designer would name it.
const char *press_name(TimedPress press);
