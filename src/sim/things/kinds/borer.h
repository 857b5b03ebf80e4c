// What the Borer's rules and its figure have in common.
#pragma once

#include "rowhopper/sim/boss.h"
#include "sim/things/kind.h"

// The attack of each phase.
enum { FROM_BEHIND, FROM_ABOVE, HEAD_ON };

// Its actor stands on the floor under its middle; from a leap on, at the spot where it will land.
// The actor's `clock` counts from the start of its last tell.
enum {
    PARKED,
    STARTING,
    BURIED,
    SURFACING,
    CHASING,
    AIMING,
    CHARGING,
    LEAPING,
    DIVING,
    BURROWING,
    JAMMED,
    REELING,
    WRECKED,
};

enum {
    START_TICKS = 60,
    SURFACE_TICKS = 44,
    AIM_TICKS = 108,
    LEAP_TICKS = 120,
    DIVE_TICKS = 96,
    BURROW_TICKS = 44,
    JAM_TICKS = 44,
    REEL_TICKS = 100,
    WRECK_TICKS = 300,
    ROOF_TELL_TICKS = AIM_TICKS + 16,
    ROOF_TICKS = 36,
    ROOF_FALLS = 6,
};

static const double HALF_LENGTH = 6.5, BIT_RADIUS = 2.25, DIVE_HEIGHT = 2, DIVE_SPEED = 34;
// It rolls over whatever is lower than this, which it eats only in a dive.
static const double CLEARANCE = 1.25;
static const double LENGTH_STEP = 0.25; // the unit of the lengths below

typedef struct {
    uint8_t attack, row;
    uint8_t reach;      // how far its charge has yet to go; in a dive, the height of its jam
    uint8_t roof_falls; // a bit for each that has a floor to land on
    bool is_in_bedrock : 1;
    bool is_lured : 1;   // its attack will end at a seam
    bool is_waiting : 1; // for his first step after a respawn
    int8_t leap;         // how far it came
    int16_t roof_x;      // the column that the falls are measured from
} Borer;

static inline const Borer *borer_of(const Actor *actor) {
    return OWN_STATE(const Borer, actor);
}

static inline double borer_point_x(const Actor *actor) {
    return actor->at.x + actor->facing * HALF_LENGTH;
}

// How high its point is above the floor, while it is diving.
static inline double borer_dive_height(const Actor *actor) {
    return DIVE_HEIGHT - DIVE_SPEED * actor->pose_ticks * TICK_SECONDS;
}

// Spikes are no floor.
bool borer_is_floor(const ThingContext *ctx, Row row, double x, double y);
// The highest in any row that is under him. Over a chasm it is the one that the Borer is on.
double borer_floor_under_hero(const ThingContext *ctx);
bool borer_meets_bedrock(const ThingContext *ctx);
// Finds a seam of its row within the box.
bool borer_find_seam(const ThingContext *ctx, Box within, Box *seam);
// What its bit would sweep if it drove that far.
Box borer_way_ahead(const Actor *actor, double length);
// What it would sweep in diving to that height.
Box borer_way_down(const Actor *actor, double height);
// How far it can charge, up to that length, before a seam stops it.
double borer_clear_run(const ThingContext *ctx, double length);
// Where he will be as it lands, if he keeps on and no wall stops him.
double borer_hero_heading(const ThingContext *ctx);

// Where a piece of the roof is to come down. False if that one is not on its way.
bool borer_roof_fall(const Actor *actor, int index, FloorSpan *floor);
void borer_shape(const Thing *thing, const Actor *actor, BossShape *shape);
void borer_figure(const Thing *thing, const Actor *actor, const World *world, BossFigure *figure);
