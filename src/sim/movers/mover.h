// A mover is one move: one file, and one row of the table. No mover names another.
//
//   with `holds`            a state: it has the body from `starts` until `holds` is false
//   with `starts` alone     an impulse: it acts on the tick that it starts
//   with neither            it acts on every tick while it is enabled
//
// A mover that starts ends the state of any later row. A state never starts over an earlier one.
#pragma once

#include "sim/hero/context.h"

// A state locks gates, and a mover is off while a gate that it needs is locked.
typedef enum {
    GATE_RUN = 1 << 0,
    GATE_FALL = 1 << 1,
    GATE_JUMP = 1 << 2,
    GATE_DASH = 1 << 3,
    GATE_TAIL = 1 << 4,
    GATE_TURN = 1 << 5,  // steering changes the way that he faces
    GATE_STAND = 1 << 6, // he stands up when there is room
} Gate;
typedef unsigned Gates;

typedef struct {
    bool pinned;
    double speed;
} Pin;

// Forces are summed. The first pin on an axis wins, and silences the forces on it.
typedef struct {
    Vec force;
    Pin x, y;
} Push;

static inline Pin pin(double speed) {
    return (Pin){true, speed};
}

// The force that changes his speed by this much in one tick.
static inline double force_for(const HeroContext *ctx, double change) {
    return change * TICKS_PER_SECOND * ctx->tuning->hero.mass;
}

typedef struct {
    const char *name; // also its section of a tuning file
    ParamList params;
    Abilities abilities;
    Gates needs, locks;
    State state;
    bool (*starts)(HeroContext *ctx); // and if so, does what starting takes
    bool (*holds)(const HeroContext *ctx);
    void (*ends)(HeroContext *ctx);
    Push (*push)(HeroContext *ctx);
} Mover;

#define NEEDS(ability) (1U << ABILITY_##ability)

extern const Mover *const MOVERS[];
extern const int MOVER_COUNT;

// A mover is enabled if its abilities are allowed, and the state locks none of its gates.
bool mover_is_enabled(const HeroContext *ctx, const Mover *mover);

// What one tick of falling freely makes of an upward speed.
double speed_after_gravity(const HeroContext *ctx, double speed);

// Pins his upward speed on the tick of a take-off, so that gravity does not reduce it.
static inline Push push_take_off(HeroContext *ctx) {
    return (Push){.y = pin(ctx->hero->velocity.y)};
}
