// Things: everything in a level that is neither terrain nor the hero.
// A ThingKind is code, a Thing is one placed in a Stage, and an Actor is one awake in a World.
#pragma once

#include "rowhopper/base/param.h"
#include "rowhopper/physics/layers.h"

#include "rowhopper/base/vec.h"

#include <stdint.h>

enum { MAX_THINGS = 20480, MAX_THING_VALUES = 8, NO_THING = -1 };

// The Param offset of a Thing's values[index].
#define THING_VALUE(index) ((index) * sizeof(double))

typedef struct ThingKind {
    const char *name;
    const char *help; // one line, for Tiled and the reference
    Vec size;
    bool resizable; // takes its size from the object
    bool floats;    // a point object marks its centre, not its feet
    ParamList properties;
    // The keys whose values stored level hashes hold by place. It never changes, and a new kind
    // leaves it out: any other property is hashed by name, and only if it is not at its default.
    const char *hashed_by_place;
    const char *const *poses; // ends in NULL; its art is "thing.NAME.POSE"
    Layer layer;
    const struct ThingKind *links_to; // what its PARAM_LINK property must point at
    const struct Behaviour *behaviour;
} ThingKind;

// The kinds that a level can place.
int thing_kind_count(void);
const ThingKind *thing_kind(int index);
// Ignores letter case. NULL if there is none.
const ThingKind *thing_kind_named(const char *name);

// Those that code outside the things has a reason to tell apart. Only spitters make shots.
extern const ThingKind THING_START, THING_CHECKPOINT, THING_EXIT, THING_SWITCH, THING_DOOR,
    THING_COIN, THING_GEM, THING_SHOT;

// A path, as offsets from its first point: the thing traces its shape from where it is placed.
typedef struct {
    Vec *points;
    int count; // 0 if it has none
    bool loops;
    double length; // set by things_prepare
} Route;

typedef struct {
    const ThingKind *kind;
    Row row;
    Vec at; // the bottom centre of its box
    Vec size;
    double values[MAX_THING_VALUES];
    char *text;  // its PARAM_TEXT property, or NULL
    Route route; // its PARAM_PATH property
    int link;    // its PARAM_LINK property, as an index into the Stage's things, or NO_THING
    int ordinal; // among the things of its kind, from the left

    // Set by things_prepare.
    int carrier;  // the platform that it is placed on and rides, or NO_THING
    Box range;    // all that its box covers along its path
    Box subrange; // of the things under it, when the sorted array is read as a binary tree
} Thing;

// The last step of building a Stage, once its things are sorted and linked.
void things_prepare(Thing *things, int count);

typedef struct {
    Vec at, velocity;
    double depth; // its row; between two while it crosses
    int thing;
    int clock;       // ticks; what it times depends on the kind
    int16_t support; // the physics id of what it stands on
    uint16_t pose_ticks;
    uint8_t pose;   // an index into its kind's poses
    uint8_t serial; // 0 for the thing itself, else one of its shots
    int8_t facing;  // -1 or 1
    int8_t towards; // the way that it crosses the rows: -1, 0 or 1
    bool busy;      // it stays awake however far away the hero is
    bool hidden;
    bool solid; // it has a body this tick
    bool still; // a crate at rest
} Actor;
