// What the Magpie's phases and her figure have in common.
#pragma once

#include "rowhopper/sim/boss.h"
#include "sim/things/kind.h"

// Her poses. She is STUNG for the one tick on which she has brought a strike on herself.
enum {
    WAITING,
    RACING,
    ESCAPING,
    CIRCLING,
    WINDING,
    DIVING,
    FEINTING,
    REFLECTING,
    VAULTING,
    STUNG,
    REELING,
    BEATEN,
};

enum { STRIKES_IN_PHASE = 4, VOLLEY_TICKS = 96, MAX_VOLLEY_THREATS = 4 };
enum { REEL_TICKS = 84, ESCAPE_TICKS = 100, FALL_TICKS = 150, LEAVE_TICKS = 420 };

// In tiles, to each side of the mirror.
static const double HALF_GAP = 9, HALF_MIRROR_COURT = 22;

typedef struct {
    int16_t floor;       // the height of what is under her
    uint8_t volley_rows; // a bit for each row that her cutlery is aimed at; 0 if none is
    uint8_t volley_age;  // ticks
    uint8_t corners;     // how many of her path's she has passed in the race
    uint8_t stack_gap;   // tiles to the next stack in the race
    uint8_t stack_row;   // ROW_COUNT once no stack is left
    bool has_feinted;    // in this dive
} Magpie;

typedef struct {
    double notice; // it begins once he is this near her
    int first_pose;
    int volley_tell; // ticks
    Effect (*play)(const ThingContext *ctx);
    // Gives the floors of one row that a volley falls on, and returns how many: 1 or 2.
    int (*volley_floors)(const Thing *thing, const Actor *actor, Row row, FloorSpan *floors);
    // Adds all but the volley. It may be NULL.
    void (*shape)(const Thing *thing, const Actor *actor, BossShape *shape);
    double (*way_to_strike)(const Thing *thing, const Actor *actor, const Hero *hero);
} MagpiePhase;

extern const MagpiePhase MAGPIE_RACE, MAGPIE_DUEL, MAGPIE_REFLECTION;

// A point of her path. One that it lacks is the nearest that it has, or her home.
static inline Vec magpie_corner(const Thing *thing, int index) {
    int last = thing->route.count - 1;
    return last < 0 ? thing->at
                    : vec_add(thing->at, thing->route.points[(int)clamp(index, 0, last)]);
}

// The middle of the floor of the duel, and the foot of the mirror.
static inline Vec magpie_duel_court(const Thing *thing) {
    return magpie_corner(thing, thing->route.count - 2);
}

static inline Vec magpie_mirror(const Thing *thing) {
    return magpie_corner(thing, thing->route.count - 1);
}

static inline int magpie_strikes(const Actor *actor) {
    return actor->damage % STRIKES_IN_PHASE;
}

// A level piece of floor, between two offsets from a place.
static inline FloorSpan level_span(Row row, Vec at, double left, double right) {
    return (FloorSpan){row, {at.x + left, at.y}, {at.x + right, at.y}};
}

const MagpiePhase *magpie_phase(const Thing *thing, const Actor *actor);
// Eases towards a place, at no more than that many tiles a second along each axis.
void magpie_fly(const ThingContext *ctx, Vec to, Vec fastest);
// The height from which she clears the walls about her, and shows over those in front.
double magpie_clearance(const ThingContext *ctx, double lowest);
void magpie_throw(const ThingContext *ctx, unsigned rows);
void magpie_chatter(const ThingContext *ctx);
// Returns how many threats her cutlery makes.
int magpie_volley(const Thing *thing, const Actor *actor, Threat threats[MAX_VOLLEY_THREATS]);
// For the solver: what it costs him to stay in a row that she has aimed at.
double magpie_volley_cost(const Actor *actor, const Hero *hero);
void magpie_figure(const Thing *thing, const Actor *actor, const World *world, BossFigure *figure);
