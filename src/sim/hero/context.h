// The hero during one tick: what he wants, what he senses, and his body.
#pragma once

#include "rowhopper/sim/senses.h"
#include "sim/tick_context.h"

typedef struct {
    const Tick *tick;
    const Tuning *tuning;
    Hero *hero;
    Body *body;
    Abilities abilities;
    double steer; // from -1 to 1
    Senses senses;
    int clinging_to; // the id of a wall that carries him, or ID_NOTHING
} HeroContext;

extern const ParamList HERO_TUNING, INPUT_TUNING, ALLOW_TUNING, ASSIST_TUNING;

// ---- The steps of a tick, in order ----

HeroContext hero_context(const Tick *tick);
// Ages the timers, and buffers new presses.
void hero_intend(HeroContext *ctx, Input input);
// Adds his body to the physics and lets platforms move it. False if they crush him.
bool hero_load(HeroContext *ctx);
void hero_sense(HeroContext *ctx);
// Chooses the state, and applies the enabled movers to the body.
void hero_move(HeroContext *ctx);
// Steps the physics, and reads him back.
void hero_step(HeroContext *ctx);

// ---- For movers ----

// A timer value that is still running after this long, and no longer.
static inline int window_of(double seconds) {
    return ticks_in(seconds) + 1;
}

// Any of them.
static inline bool hero_holds(const HeroContext *ctx, unsigned buttons) {
    return ctx->hero->held.buttons & buttons;
}

static inline bool hero_within(const HeroContext *ctx, Timer timer) {
    return ctx->hero->timers[timer] > 0;
}

// Uses up a buffered press, if there is one.
bool hero_take_press(HeroContext *ctx, Timer press);
void hero_announce(const HeroContext *ctx, EventKind kind, double strength);

Probe hero_probe(const HeroContext *ctx);
// Sweeps his capsule from `offset` away.
Hit hero_sweep(const HeroContext *ctx, Vec offset, Vec move);
// Moves him at once. The way must be known to be clear.
void hero_shift(HeroContext *ctx, Vec by);
void hero_set_low(HeroContext *ctx, bool low);
bool hero_can_stand(const HeroContext *ctx);
const WallSense *hero_wall(const HeroContext *ctx, int side);
bool hero_has_stamina(const HeroContext *ctx);
// Leaves the ground or a wall with the speed of a jump, and any that a platform lends.
void hero_take_off(HeroContext *ctx);

// Shifts him along `aside` by the least that lets `move` pass a corner. False if none does.
bool hero_round_corner(HeroContext *ctx, Vec move, Vec aside);

typedef struct {
    int id; // ID_NOTHING in the air
    Vec normal;
    double rise; // from his feet to where they rest on it
    bool one_way;
} Ground;

// Looks `reach` below his feet.
Ground hero_find_ground(const HeroContext *ctx, double reach);
