// The hero during one tick: what he wants, what he senses, and his body.
#pragma once

#include "rowhopper/sim/tick_context.h"

// How long he must wait to take again a hold that he has just lost.
static const double LOST_HOLD_SECONDS = 0.1;

typedef struct {
    int id; // ID_NOTHING if there is no wall within reach
    double distance;
    bool grips; // it can be climbed and jumped off
    bool gives; // a crate that he can push
} WallSense;

// What the hero knows of his surroundings. It is sensed once a tick, and every mover shares it.
typedef struct {
    WallSense walls[2];    // left, right
    bool faces[ROW_COUNT]; // a neighbouring row has a face that he could run along
    int grip; // -1 or 1 if he holds grab at a wall on that side that he may climb, else 0
} Senses;

typedef struct {
    const Tick *tick;
    const Tuning *tuning;
    Hero *hero;
    int id; // of his body
    Body *body;
    double rise; // the upward speed with which his body began the step
    bool began_grounded;
    Abilities abilities;
    double steer; // from -1 to 1
    Senses senses;
    int clinging_to; // the id of a wall that carries him, or ID_NOTHING
} HeroContext;

// The key and offset of a Param.
#define TUNABLE(section, key) #key, offsetof(Tuning, section.key) // NOLINT(*-macro-parentheses)

extern const ParamList HERO_TUNING, INPUT_TUNING, ALLOW_TUNING, ASSIST_TUNING;

// ---- The steps of a tick, in order ----

HeroContext hero_context(const Tick *tick, int index);
// Ages the timers, and buffers new presses.
void hero_intend(HeroContext *ctx, Input input);
void hero_add_body(HeroContext *ctx);
// Reads back where physics_carry has moved him. False if it has crushed him.
bool hero_follow_carry(HeroContext *ctx);
// Part of that, once he has been moved so far along.
void hero_follow_moving_terrain(HeroContext *ctx, double moved);
// Gives him the speed of what he now stands on, clings to or presses against.
void hero_follow_support(HeroContext *ctx);
// The moving terrain whose face is beside him in that row, or NULL.
const Body *hero_moving_face(const HeroContext *ctx, Row row);
void hero_sense(HeroContext *ctx);
// Chooses the state, and applies the enabled movers to the body.
void hero_move(HeroContext *ctx);
// Reads him back after physics_step, and finds the ground.
void hero_follow_step(HeroContext *ctx);

// ---- For movers ----

// The value for a timer that must still be running after this long, and no longer.
static inline int window_of(double seconds) {
    return ticks_in(seconds) + 1;
}

// Whether he holds any of the buttons.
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
// Whether he could hold a wall on that side, from `offset` away.
bool hero_reaches_grip(const HeroContext *ctx, Vec offset, int side);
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

// Whether he is on the ground, and what he would hit from `offset` away is too steep to stand on
// but low enough to walk over.
bool hero_meets_step(const HeroContext *ctx, Vec offset, Hit hit);
// Lifts him if this move along the ground would stop at a step.
void hero_step_up(HeroContext *ctx, Vec move);
