// The things' share of the World.
#pragma once

#include "rowhopper/sim/pose_history.h"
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

// A step of a timeline. All zero is none.
typedef struct {
    int16_t thing, step_from_1;
} StepRef;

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

    bool signals_changed;       // since their receivers were last told
    bool wants_save;            // a checkpoint has been reached on this tick
    StepRef music, saved_music; // the last STEP_MUSIC, now and at the checkpoint

    int actor_count;
    Actor actors[MAX_ACTORS];
    uint64_t used[MAX_THINGS / 64];                           // collected, lit, opened or defeated
    uint8_t signals[MAX_SIGNALS], saved_signals[MAX_SIGNALS]; // now, and at the checkpoint
    PoseHistory history;
} ThingState;

static inline bool things_used(const ThingState *things, int thing) {
    return things->used[thing / 64] >> (thing % 64) & 1;
}

static inline bool signal_is_on(const ThingState *things, int signal) {
    return signal != NO_SIGNAL && things->signals[signal] & SIGNAL_IS_ON;
}

static inline int thing_inputs_on(const ThingState *things, const Thing *thing) {
    int count = 0;
    for (int i = 0; i < thing->input_count; i++) {
        count += signal_is_on(things, thing->inputs[i]);
    }
    return count;
}

// Whether its input was on when it was last told.
static inline bool thing_input_was_on(const ThingState *things, const Thing *thing) {
    bool was_on = false;
    for (int i = 0; i < thing->input_count; i++) {
        was_on |= things->signals[thing->inputs[i]] & SIGNAL_WAS_ON;
    }
    return was_on;
}

static inline bool thing_is_shown(const ThingState *things, const Thing *thing) {
    return thing->shown == SHOWN_USUAL ||
           (thing_inputs_on(things, thing) > 0) == (thing->shown == SHOWN_WHILE_ON);
}
