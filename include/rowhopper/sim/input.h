// What the player holds during one tick. A press is a button that the tick before did not hold.
#pragma once

#include <stdbool.h>
#include <stdint.h>

// One key may hold both UP and BACK: on a wall with grab held he climbs, and otherwise he hops.
typedef enum {
    BUTTON_UP = 1 << 0,
    BUTTON_DOWN = 1 << 1,
    BUTTON_BACK = 1 << 2,
    BUTTON_FRONT = 1 << 3,
    BUTTON_JUMP = 1 << 4,
    BUTTON_SLIDE = 1 << 5,
    BUTTON_DASH = 1 << 6,
    BUTTON_GRAB = 1 << 7,
    BUTTON_ATTACK = 1 << 8,
} Button;

enum { BUTTON_COUNT = 9, FULL_TILT = 1000 };

typedef struct {
    uint16_t buttons;
    int16_t tilt; // from -FULL_TILT (left) to FULL_TILT (right)
} Input;

static inline bool input_same(Input a, Input b) {
    return a.buttons == b.buttons && a.tilt == b.tilt;
}
