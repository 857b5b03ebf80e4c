// Where the hero has lately been. It is written only while a thing asks for it, so in most levels
// it stays empty, and costs a search nothing.
#pragma once

#include "rowhopper/sim/tick.h"

#include <stddef.h>
#include <stdint.h>

enum { MOMENT_TICKS = 8, HISTORY_SECONDS = 10 };
enum { MAX_MOMENTS = HISTORY_SECONDS * TICKS_PER_SECOND / MOMENT_TICKS + 2 };

// A Pose in six bytes. All zero is a moment that was not noted.
typedef struct {
    uint16_t x, y; // they wrap round, which does no harm, since he cannot have gone far
    uint8_t depth;
    uint8_t state : 4, faces_left : 1, is_noted : 1;
} PackedPose;

typedef struct {
    int count;
    int newest_tick;
    PackedPose moments[MAX_MOMENTS]; // the newest first, one every MOMENT_TICKS
} PoseHistory;

// The bytes that are in use, from its start.
static inline size_t history_size(const PoseHistory *history) {
    return offsetof(PoseHistory, moments) + (size_t)history->count * sizeof(PackedPose);
}
