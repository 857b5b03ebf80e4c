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
} Player;

extern const ParamList HERO_TUNING, INPUT_TUNING, ALLOW_TUNING, ASSIST_TUNING;

// ---- The steps of a tick, in order ----

Player player_of(const Tick *tick);
// Ages the timers, and buffers new presses.
void player_intend(Player *player, Input input);
// Adds his body to the physics and lets platforms move it. False if they crush him.
bool player_load(Player *player);
void player_sense(Player *player);
// Chooses the state, and applies the enabled movers to the body.
void player_move(Player *player);
// Steps the physics, and reads him back.
void player_step(Player *player);

// ---- For movers ----

// A timer value that is still running after this long, and no longer.
static inline int window_of(double seconds) {
    return ticks_in(seconds) + 1;
}

// Any of them.
static inline bool player_holds(const Player *player, unsigned buttons) {
    return player->hero->held.buttons & buttons;
}

static inline bool player_within(const Player *player, Timer timer) {
    return player->hero->timers[timer] > 0;
}

// Uses up a buffered press, if there is one.
bool player_take_press(Player *player, Timer press);
void player_announce(const Player *player, EventKind kind, double strength);

Probe player_probe(const Player *player);
// Sweeps his capsule from `offset` away.
Hit player_sweep(const Player *player, Vec offset, Vec move);
// Moves him at once. The way must be known to be clear.
void player_shift(Player *player, Vec by);
void player_set_low(Player *player, bool low);
bool player_can_stand(const Player *player);
const WallSense *player_wall(const Player *player, int side);
bool player_has_stamina(const Player *player);
// Leaves the ground or a wall with the speed of a jump, and any that a platform lends.
void player_take_off(Player *player);

// Shifts him along `aside` by the least that lets `move` pass a corner. False if none does.
bool player_round_corner(Player *player, Vec move, Vec aside);

typedef struct {
    int id; // ID_NOTHING in the air
    Vec normal;
    double rise; // from his feet to where they rest on it
    bool one_way;
} Ground;

// Looks `reach` below his feet.
Ground player_find_ground(const Player *player, double reach);
