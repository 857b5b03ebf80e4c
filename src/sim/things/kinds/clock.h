// What the Clock's files share. Places are offsets from where it is put, on the floor in the middle
// of its tower. Each strike takes one round, so its damage is also the number of the round.
#pragma once

#include "rowhopper/sim/boss.h"
#include "sim/things/common/glimmer.h"

enum { ASLEEP, WAKING, GOING, REELING, RESCUING, BEATEN };
enum { WITH_PENDULUMS, WITH_HANDS, WITH_HOURS };
enum { ROUNDS_EACH = 3, ROUNDS = ROUNDS_EACH * BOSS_PHASES, LAST_ROUND = ROUNDS - 1, TWELVE = 12 };
enum { TELL_TICKS = 72, SETTLE_TICKS = 114, PEACE_TICKS = 330 };
// From the swipe Yesterday until the gap opens Tomorrow; and how long mending it takes.
enum { GAP_OPENS = 2 * GLIMMER_ROW_TICKS, MEND_TICKS = 48 };

static const double TOWER = 19; // tiles to each side
static const double HUB_HEIGHT = 9.5, BELFRY_HEIGHT = 38;
static const Vec WEIGHT_SIZE = {3, 3.25};

typedef struct {
    uint16_t beat;      // ticks through the round's attacks, or since the last stroke
    uint16_t crack_age; // 0 while the weights are whole
    uint8_t hour;       // the last numeral that he has landed on
    uint8_t wheels_age; // ticks since the floor began to give way, as far as a byte counts
    int8_t cuckoo_aim;  // in quarters of a tile
    uint8_t cuckoo_row : 2;
    bool cuckoo_aims_high : 1; // he was on a hand when it took aim
} Clockwork;

static inline Clockwork clockwork_of(const Actor *actor) {
    return *OWN_STATE(const Clockwork, actor);
}

static inline bool clock_is_resting(const Actor *actor) {
    return actor->pose == WAKING || actor->pose == REELING;
}

// How far it has climbed its tower.
static inline double clock_height(const Thing *thing, const Actor *actor) {
    return actor->at.y - thing->at.y;
}

static inline Vec clock_hub(const Thing *thing, const Actor *actor) {
    return vec(0, clock_height(thing, actor) + HUB_HEIGHT);
}

// The last crack is made, and the magpie is carrying him to its face.
static inline bool clock_is_at_bay(const Actor *actor) {
    return actor->damage == LAST_ROUND && clockwork_of(actor).crack_age > 0;
}

// ---- clock_weights.c ----

// The foot of one age of its weight.
Vec clock_weight(int round, Row row);
// How long Tomorrow's gap stays open, or 0 if it is never mended.
int clock_gap_ticks(int round);
// Whether the crack has reached that row, and has not been mended.
bool clock_is_cracked(const Actor *actor, Row row);
// The middle of what he must hit in a row: a weight, or at the very last its face.
Vec clock_target(const Thing *thing, const Actor *actor, Row row);
void clock_tend_weights(const ThingContext *ctx);
bool clock_glimmer_piece(const Thing *thing, const Actor *whole, int number, Actor *piece);

// ---- clock_attacks.c ----

typedef struct {
    Vec at; // where it strikes
    Row row;
    int age; // of its threat
    bool is_out;
} Cuckoo;

enum { PECK_TICKS = 24, CUCKOO_TICKS = 160 };
// The hands make half a turn in each cycle, after the magpie has held them back at its start.
enum { HANDS_TICKS = 640, HELD_TICKS = 160 };
static const double BOB_RADIUS = 2, HAND_LENGTH = 13.75;

// The middle of a pendulum's bob, and the way that one of a row's two hands points.
Vec clock_bob(int round, int beat, Row row);
Vec clock_hand(int round, int beat, Row row);
Cuckoo clock_cuckoo(const Thing *thing, const Actor *actor);
// Moves the beat on by a tick.
void clock_keep_time(Actor *actor);
void clock_attack(const ThingContext *ctx);
void clock_add_attacks(const Thing *thing, const Actor *actor, BossShape *shape);

// ---- clock_hours.c ----

typedef struct {
    Vec at; // the middle of its top
    Row row;
} Numeral;

enum { NUMERAL_TICKS = 288 };
static const double NUMERAL_WIDTH = 2, WHEELS_HEIGHT = 1.25, LIFT_SPEED = 5.5;

// The hour 0 is the floor.
Numeral clock_numeral(int hour);
// The furthest that he can go before he has cracked or struck a weight.
int clock_last_hour(const Actor *actor);
bool clock_numeral_stands(const Actor *actor, int hour);
// The age of the threat of a row's wheels, which is negative before it is told.
int clock_wheels_age(const Actor *actor, Row row);
double clock_wheels_level(const Thing *thing, const Actor *actor);
// The height that the magpie lifts him to, or 0 if she is not doing so.
double clock_lift_height(const Actor *actor);
void clock_strike_hours(const ThingContext *ctx);
void clock_add_hours(const Thing *thing, const Actor *actor, BossShape *shape);

// ---- clock_guide.c ----

double clock_way_to_strike(const Thing *thing, const Actor *actor, const Hero *hero);

// ---- clock_figure.c, clock_works_figure.c and clock_magpie_figure.c ----

typedef struct {
    const Thing *thing;
    const Actor *actor;
    const World *world;
    BossFigure *figure;
} ClockPicture;

static inline void clock_put(const ClockPicture *picture, BossPart part) {
    part.at = vec_add(part.at, picture->thing->at);
    part.flags |= PART_UNDIMMED;
    figure_add(picture->figure, part);
}

void clock_figure(const Thing *thing, const Actor *actor, const World *world, BossFigure *figure);
// What hangs behind its face, and all the rest that it fights with.
void clock_draw_hangings(const ClockPicture *picture);
void clock_draw_works(const ClockPicture *picture);
void clock_draw_magpie(const ClockPicture *picture);
