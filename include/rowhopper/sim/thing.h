// Things: everything in a level that is neither terrain nor the hero.
// A ThingKind is code, a Thing is one placed in a Stage, and an Actor is one awake in a World.
#pragma once

#include "rowhopper/base/param.h"
#include "rowhopper/physics/layers.h"

#include "rowhopper/base/vec.h"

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
    const char *const *poses; // ends in NULL; its art is "thing.NAME.POSE"
    Layer layer;
} ThingKind;

int thing_kind_count(void);
const ThingKind *thing_kind(int index);
// Ignores letter case. NULL if there is none.
const ThingKind *thing_kind_named(const char *name);

// A path, as offsets from its first point: the thing traces its shape from where it is placed.
typedef struct {
    Vec *points;
    int count; // 0 if it has none
    bool loops;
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
} Thing;

typedef struct {
    int thing;
    Vec at, velocity;
} Actor;
