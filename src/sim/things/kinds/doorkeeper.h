// What the Doorkeeper's rules and its figure have in common. Places are offsets from its feet.
#pragma once

#include "rowhopper/sim/boss.h"
#include "sim/things/kind.h"

// Its phases, and its poses.
enum { WITH_PAWS, WITH_FIRE, WITH_BALL };
enum { ASLEEP, WAKING, AIMING, STUCK, LIFTING, BOWLING, DAZED, REELING, BEATEN };

enum {
    WAKE_TICKS = 170,
    AIM_TICKS = 140,
    SHARD_TICKS = 72, // longer than a jump stays above them
    LIFT_TICKS = 50,
    FIRE_TELL_TICKS = 90,
    FIRE_TICKS = 60,
    BALL_TELL_TICKS = 90,
    REEL_TICKS = 90,
    ROAR_TICKS = 200,
};

// The top of an arm whose paw is down: toe, shoulder and neck.
static const Vec ARM_LINE[] = {{-17.4, -0.2}, {-3.5, 7.85}, {-2.2, 7.85}};
// The seal on its brow while it is bowed, as seen from the back row.
static const Vec BOWED_SEAL = {0.55, 11.3};
static const double COURT_LEFT = -28, COURT_RIGHT = 8, BALL_RADIUS = 1.1;

typedef struct {
    uint8_t spared; // the row that its paws leave alone
    uint8_t blows;
    uint8_t fire_row;
    uint8_t fire_ticks;   // since the fire's tell began, from 1; 0 if there is none
    uint16_t returned_at; // the pose's tick on which he struck the ball, or 0
} Doorkeeper;

// Paw 0 is the further one.
static inline Row doorkeeper_paw_row(const Actor *actor, int paw) {
    return (Row)(paw + (paw >= OWN_STATE(const Doorkeeper, actor)->spared));
}

// Where the ball is along its row, while it is bowling.
double doorkeeper_ball(const Actor *actor);
void doorkeeper_figure(const Thing *thing, const Actor *actor, const World *world,
                       BossFigure *figure);
