// The things' share of the World.
#pragma once

#include "rowhopper/sim/thing.h"

#include <stdint.h>

enum { MAX_ACTORS = 96, MAX_NEAR_MISSES = 8 };

typedef enum { POWER_MAGNET, POWER_SHIELD, POWER_MULTIPLIER, POWER_COUNT } Power;
extern const char *const POWER_NAMES[POWER_COUNT];

// What a run gathers. To carry it into the next Stage, copy it after world_init.
typedef struct {
    int coins, near_misses;
    int points; // for those two, each times the multiplier at the time
    struct {
        int left, total; // ticks; it is on while any are left
    } powers[POWER_COUNT];
    int factor; // of the last multiplier taken
} Tally;

static inline int tally_multiplier(const Tally *tally) {
    return tally->powers[POWER_MULTIPLIER].left > 0 ? tally->factor : 1;
}

// An obstacle that he has come close to. It is a near miss once he is past it, unhurt.
typedef struct {
    uint32_t obstacle; // 0 for none
    float far_edge;
    int16_t heading;    // -1 or 1
    int16_t ticks_left; // 0 once it is settled
} NearMiss;

typedef struct {
    int coins;     // taken in this Stage
    unsigned gems; // bit N is the gem whose ordinal is N
    Tally tally;
    int sign;       // the thing whose text to show, or NO_THING
    int checkpoint; // the thing that he touched last, or NO_THING

    Vec reset_at;             // where he began this life
    int ticks_to_scan;        // until actors are next woken and retired
    int16_t held[MAX_ACTORS]; // the things that a timed signal held at the checkpoint
    int held_count;
    NearMiss passing[MAX_NEAR_MISSES]; // the newest first
    uint64_t progress;                 // a hash of the `used` bits that change where he can go

    int actor_count;
    Actor actors[MAX_ACTORS];
    uint64_t used[MAX_THINGS / 64]; // collected, lit, opened or defeated
} ThingState;

static inline bool things_used(const ThingState *things, int thing) {
    return things->used[thing / 64] >> (thing % 64) & 1;
}
