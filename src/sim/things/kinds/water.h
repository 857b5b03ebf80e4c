// What the water's files share. A placed `water` is its source, and is never seen. Its offshoots
// are its ages, one for each row from its own on, then its frost, then its lilies. They all have
// its values, and all but the lilies have its box.
#pragma once

#include "sim/things/kind.h"

enum {
    WATER_FLOW,
    WATER_SPEED,
    WATER_CURRENT,
    WATER_WHEN_ON,
    WATER_LILIES,
    WATER_NUMBER, // of an offshoot
};

typedef enum { FLOWS_RIGHT, FLOWS_LEFT, FLOWS_UP, FLOWS_DOWN } FlowWay;

// The own state of the source and of each age. The water lies between its tail and its head, which
// are measured from where it comes in, in ticks of travel.
typedef struct {
    uint16_t head, tail;
    uint8_t wait; // how long a change has been on its way from the age before
    bool is_fed;
} Flow;

extern const ThingKind WATER_STREAM, WATER_POND, WATER_ICE, WATER_FROST, WATER_LILY;
extern const ThingKind *const WATER_SPAWNS[];

static inline FlowWay flow_way(const Thing *thing) {
    return (FlowWay)thing->values[WATER_FLOW];
}

static inline bool flow_is_level(const Thing *thing) {
    return flow_way(thing) <= FLOWS_LEFT;
}

static inline Flow flow_of(const Actor *actor) {
    return *OWN_STATE(const Flow, actor);
}

static inline bool flow_is_dry(Flow flow) {
    return flow.head == flow.tail;
}

// ---- water.c ----

// That of the source with that index, awake or asleep.
Flow water_source_flow(const Thing *source, int index, const ThingState *things);

// ---- water_lily.c ----

// Makes the offshoot the lily of that number, from 0. False if there is none.
bool water_place_lily(const Thing *source, int number, Thing *lily);

// ---- water_flow.c ----

Vec flow_direction(const Thing *thing);
// Where its head is once it is full.
int flow_length(const Thing *thing);
// As it is once it has long been fed, or not.
Flow flow_settled(const Thing *thing, bool is_fed);
bool flow_is_settled(const Thing *thing, Flow flow);
// One tick later.
Flow flow_next(const Thing *thing, Flow flow);
// The part of the thing's box that it fills.
Box flow_box(const Thing *thing, Flow flow);
// The `hash` of whatever has a Flow.
uint16_t flow_hash(const Actor *actor);

// ---- water_age.c ----

// The age in that row of the water that the offshoot belongs to.
const Thing *water_age_in(const Stage *stage, const Thing *offshoot, Row row);
Flow water_age_flow(const Stage *stage, const World *world, const Thing *age);
void water_age_wake(const Thing *age, const World *world, Actor *actor);
// For its `tick`: takes up any change in the age before it, and makes that sound if it is now fed.
void water_age_listen(const ThingContext *ctx, const char *sound);
bool water_age_piece(const Thing *age, const Actor *whole, int number, Actor *piece);
// Has it drawn as that box.
void water_age_show(struct Look *look, Box box);
