#include "rowhopper/input/rumble.h"

typedef struct {
    double strength, seconds;
} Rumble;

static const Rumble RUMBLES[EVENT_COUNT] = {
    [EVENT_LAND] = {0.35, 0.08},      [EVENT_BLOCKED] = {0.3, 0.06},
    [EVENT_BONK] = {0.2, 0.05},       [EVENT_DASH] = {0.4, 0.1},
    [EVENT_WALL_JUMP] = {0.2, 0.05},  [EVENT_LAUNCH] = {0.5, 0.1},
    [EVENT_STOMP] = {0.5, 0.08},      [EVENT_DEFEAT] = {0.4, 0.08},
    [EVENT_CRACK] = {0.15, 0.2},      [EVENT_SIGNAL] = {0.3, 0.06},
    [EVENT_GEM] = {0.4, 0.15},        [EVENT_CHECKPOINT] = {0.25, 0.1},
    [EVENT_MAGNET] = {0.4, 0.12},     [EVENT_SHIELD] = {0.4, 0.12},
    [EVENT_MULTIPLIER] = {0.4, 0.12}, [EVENT_SHIELD_BREAK] = {0.7, 0.18},
    [EVENT_DIE] = {1, 0.25},          [EVENT_FINISH] = {0.6, 0.3},
    [EVENT_BREAK] = {0.6, 0.1},       [EVENT_SLAM] = {0.8, 0.2},
    [EVENT_ROAR] = {0.5, 0.7},
};

static const double HARD_LANDING = 24; // tiles a second

void rumble_for_events(Devices *devices, const Events *events) {
    Rumble strongest = {0};
    for (int i = 0; i < events->count; i++) {
        const Event *event = &events->items[i];
        bool is_soft = event->kind == EVENT_LAND && event->strength < HARD_LANDING;
        if (!is_soft && RUMBLES[event->kind].strength > strongest.strength) {
            strongest = RUMBLES[event->kind];
        }
    }
    if (strongest.strength > 0) {
        devices_rumble(devices, strongest.strength, strongest.seconds);
    }
}
