// Things: everything in a level that is neither terrain nor the hero.
// A ThingKind is code, a Thing is one placed in a Stage, and an Actor is one awake in a World.
// Code outside a kind's own file knows it only by what its ThingKind says.
#pragma once

#include "rowhopper/base/param.h"
#include "rowhopper/physics/layers.h"
#include "rowhopper/physics/physics.h"
#include "rowhopper/sim/signal.h"

#include "rowhopper/base/vec.h"

#include <stdint.h>

enum { MAX_THINGS = 20480, MAX_THING_VALUES = 16, MAX_THING_TEXTS = 4, NO_THING = -1 };

// The Param offset of a Thing's values[index].
#define THING_VALUE(index) ((index) * sizeof(double))
// A PARAM_TEXT's offset is its index among a Thing's texts. Only texts[0] must be given.
#define THING_TEXT(index) (index)

typedef enum {
    // Its part in a level.
    TRAIT_START = 1 << 0,   // the hero begins here
    TRAIT_RESPAWN = 1 << 1, // he can come back here after a death
    TRAIT_GOAL = 1 << 2,    // it finishes the level
    TRAIT_PRIZE = 1 << 3,   // it counts among the level's gems

    // Its life.
    TRAIT_VANISHES = 1 << 4, // it is gone once it is used
    TRAIT_RENEWS = 1 << 5,   // a respawn clears its `used` bit
    TRAIT_RIDES = 1 << 6,    // it travels with a carrier that it is placed on
    TRAIT_CARRIES = 1 << 7,  // riders that are placed on it travel with it
    TRAIT_MAGNETIC = 1 << 8, // the magnet power activates it from afar

    // What the solver plans by. It still plays the real thing, so a missing trait only slows it.
    TRAIT_MATTERS = 1 << 9,   // its state changes where he can go
    TRAIT_FOOTING = 1 << 10,  // he can stand on it, anywhere along its path
    TRAIT_PUSHABLE = 1 << 11, // he can push it, and things can be stacked on it
    TRAIT_DEADLY = 1 << 12,   // its box is to be avoided, if it has no path
    TRAIT_REFILLS = 1 << 13,  // it gives back his dash
    TRAIT_BARRIER = 1 << 14,  // it blocks his way until it is opened

    // Its part in the signals.
    TRAIT_UNSEEN = 1 << 15,    // only Tiled and the debug overlay show it
    TRAIT_AUTOMATIC = 1 << 16, // its inputs set its signal; the hero cannot
    TRAIT_GATHERS = 1 << 17,   // the enemies that are placed inside it are its inputs
    TRAIT_MOVABLE = 1 << 18,   // a timeline can move it
    TRAIT_TIMELINE = 1 << 19,  // its text is a list of steps

    // What it does to the ground and the air.
    TRAIT_CONVEYS = 1 << 20, // its riders have its actor's velocity, though it never moves
    TRAIT_AREA = 1 << 21,    // it is a region or an ornament: it has no shadow and hides nothing
    TRAIT_PROPELS = 1 << 22, // it carries him through the air, so the solver seeks what starts it
    TRAIT_GLAZES = 1 << 23,  // it is drawn on the floors in its glazed_box
    TRAIT_HOLLOWS = 1 << 24, // the solid cells in its box are seen, but are not in the Terrain

    // Its part in what moves.
    TRAIT_TERRAIN = 1 << 25,  // it takes the tiles and the things inside its box along with it
    TRAIT_MACHINE = 1 << 26,  // joints fix it to the level, so moving terrain leaves it behind
    TRAIT_PAIRED = 1 << 27,   // its PARAM_LINK property ties it to another of its kind
    TRAIT_LINESIDE = 1 << 28, // it belongs to the country that trains pass, wherever it is drawn
    TRAIT_SHADOW = 1 << 29,   // a lamp throws it, so it goes where that and its caster put it
} Trait;

// The shadows that a lamp throws. All zero is none.
typedef struct {
    double reach;              // to the middle of the furthest thing that throws one
    double scale, other_scale; // at first, and the furthest that it changes from that
    bool are_slick;
} Shadows;

// What others must know of one thing, where its properties decide. All zero says nothing.
typedef struct {
    double launch_height; // it throws him this high
    int rolls;            // -1 or 1 if it sets off that way along the ground
    bool faces_left;      // he appears here facing left
    bool waits;           // time passes between its inputs and its signal, so it may be in a loop
    bool all_rows;        // it throws or notices him in any row
    int health;           // these two replace its kind's
    unsigned weak_to;     // with no health, these are the Strikes that open a barrier
    Box reach;            // the offsets that it can get to with no path
    bool roams;           // he may meet it on any floor within that reach
    bool presses;         // it weighs plates down, though it is no prop and has no health
    bool hands_over;      // the pickups that its signal brings go straight to him
    bool is_on_track;     // it is a train, with which its row's track rises
    double cycle_seconds; // of what it does by the level's clock, other than follow a path
    bool is_round;        // so its shadow is
    bool relays;          // it only carries another thing's link to a later row
    Shadows shadows;
} ThingHints;

// What a thing tells those that it links to.
typedef enum {
    SIGNAL_OPEN = 1 << 0, // is sent on every tick of a touch, through a PARAM_LINK property
    SIGNAL_ON = 1 << 1,   // these two are sent on a change, through "link" properties
    SIGNAL_OFF = 1 << 2,
    SIGNAL_PHASE = 1 << 3, // a boss has lost one; its signal's number says how many
    SIGNAL_ON_OFF = SIGNAL_ON | SIGNAL_OFF,
} Message;

// The ways in which the hero can hit a thing.
typedef enum {
    STRIKE_STOMP = 1 << 0,
    STRIKE_FRONT = 1 << 1,  // a swipe at the side that it faces
    STRIKE_BEHIND = 1 << 2, // a swipe at its back
    STRIKE_HOP = 1 << 3,    // a hop into it from the next row
    STRIKE_DASH = 1 << 4,
    STRIKE_RAM = 1 << 5,   // by a thing that he has lured
    STRIKE_CRASH = 1 << 6, // by one that wrecks itself in doing so
    STRIKE_SWIPE = STRIKE_FRONT | STRIKE_BEHIND,
} Strike;

struct Stage;
typedef struct Thing Thing;
typedef struct ThingKind ThingKind;

struct ThingKind {
    const char *name;
    const char *help; // one line, for Tiled and the reference
    Vec size;
    bool resizable;   // it takes its object's size exactly, and its art repeats to fill that
    bool scalable;    // it takes the size of an object that is more than a marker, and its art is
                      // scaled
    bool turns;       // it takes its object's rotation
    bool has_polygon; // it takes its object's shape, which may be any polygon
    bool floats;      // a point object marks its centre, not its feet
    ParamList properties;
    // The keys whose values stored level hashes hold by place. It never changes, and a new kind
    // leaves it out: any other property is hashed by name, and only if it is not at its default.
    const char *hashed_by_place;
    const char *const *poses; // ends in NULL; its art is "thing.NAME.POSE"
    Layer layer;
    unsigned traits;
    ThingHints (*hints)(const Thing *thing); // may be NULL
    // Names a property that is set but has no effect, for `check`. It may be NULL, or give NULL.
    const char *(*advice)(const Thing *thing);
    // The same for its place in the terrain. It replaces the warning that it is inside a wall.
    const char *(*site_advice)(const struct Stage *stage, const Thing *thing);
    // Describes one of the further things that the Stage makes of it, such as its later ages. They
    // are numbered from 1; false past the last. One starts with its parent's row and box, and needs
    // a kind. A parent that can send a signal always has one.
    bool (*offshoot)(const struct Stage *stage, const Thing *parent, int number, Thing *offshoot);

    int health;                     // the strikes that defeat it; 0 if it cannot be hit
    unsigned weak_to;               // the Strikes that count; it deflects the others
    unsigned sends, obeys;          // Messages
    const ThingKind *const *spawns; // ends in NULL; may be NULL
    const struct Boss *boss;        // NULL unless it is one: see boss.h
    const struct Behaviour *behaviour;
};

// The kinds that a level can place.
int thing_kind_count(void);
const ThingKind *thing_kind(int index);
// Ignores letter case. NULL if there is none.
const ThingKind *thing_kind_named(const char *name);

// Whether it has any of the traits.
static inline bool kind_has(const ThingKind *kind, unsigned traits) {
    return kind && kind->traits & traits;
}

// Whether it can have "link" properties. What vanishes sends its signal once it is gone.
static inline bool kind_can_link(const ThingKind *kind) {
    return kind->sends & SIGNAL_ON || kind_has(kind, TRAIT_VANISHES);
}

// When a thing is in the level at all. Usually always; but a receiver whose kind does nothing else
// with a signal is there only while that is on.
typedef enum { SHOWN_USUAL, SHOWN_WHILE_ON, SHOWN_WHILE_OFF } Shown;

// The properties that every kind has, and the places of their values.
enum { THING_SHOWN = MAX_THING_VALUES - 2, THING_SPRITE = MAX_THING_TEXTS - 1 };
extern const ParamList COMMON_PROPERTIES;

// A path, as offsets from its first point: the thing traces its shape from where it is placed.
typedef struct {
    Vec *points;
    int count; // 0 if it has none
    bool loops;
    double length; // set by things_prepare
} Route;

// How a thing is turned. All zero is upright.
typedef struct {
    double degrees; // clockwise
    Vec up;         // the way that its top faces
    Vec size;       // before it was turned
} Rotation;

struct Thing {
    const ThingKind *kind;
    Row row;
    Vec at;   // the bottom centre of its box
    Vec size; // of its box, which is upright and holds it however it is turned
    Rotation rotation;
    Polygon polygon; // anticlockwise, about the middle of its box, if its kind has one
    double values[MAX_THING_VALUES];
    union {
        char *texts[MAX_THING_TEXTS]; // its PARAM_TEXT properties; NULL for one that is not set
        char *text;
    };
    Route route; // its PARAM_PATH property
    int link;    // its PARAM_LINK property, as an index into the Stage's things, or NO_THING
    int ordinal; // among the things of its kind, from the left

    int signal;  // the one that it sends, as an index into the Stage's, or NO_SIGNAL
    int *inputs; // the signals that it obeys
    int input_count;
    Shown shown;      // as it works out; SHOWN_USUAL is always
    bool is_spawned;  // by a timeline
    bool is_scripted; // a timeline moves it
    Box script_reach; // the offsets that it is moved to, or that a shadow is thrown to
    Timeline timeline;

    Terrain *tiles;         // of moving terrain: those in its box, with an empty cell all round
    Terrain *painted_tiles; // the same before any thing hollowed them, or NULL
    int lamp, caster;       // of a shadow: the things that throw it
    int parent;             // of an offshoot or a relay: the thing that it comes from
    int relay;              // the thing that carries its `link` to a later row, or 0
    const Thing *partner;   // of a TRAIT_PAIRED thing, or NULL

    // Set by things_prepare.
    int carrier;      // the thing that it is placed on and rides, or NO_THING
    bool is_attached; // it is fixed to its carrier, which is moving terrain
    Box range;        // all that its box covers along its path
    Box subrange;     // of the things under it, when the sorted array is read as a binary tree
};

// The text property with that key; NULL if it is not set, or the kind has none.
const char *thing_text(const Thing *thing, const char *key);

static inline Box thing_box(const Thing *thing) {
    return box_standing(thing->at, thing->size);
}

// Whether moving terrain leaves it behind, wherever it is placed.
bool thing_stays_behind(const Thing *thing);

// A floor that is level with the top or the bottom of a thing's box is glazed too. The margin is
// what his feet clear a slope by.
static inline Box glazed_box(const Thing *thing) {
    return box_grown(thing_box(thing), 0, 0.25);
}

static inline bool box_covers_cell(Box box, int x, int y) {
    return box.left <= x + 0.5 && x + 0.5 < box.right && box.bottom <= y + 0.5 && y + 0.5 < box.top;
}

// The platform that fills its box, or is turned as it is, or is made of its tiles. It is made whole
// in one go: changing a field just before the copy stalls the processor, for every solid on every
// tick.
static inline Body thing_moving_body(const Thing *thing, int id, Row row, Vec at, Vec shift) {
    Rotation turn = thing->rotation;
    return (Body){
        .kind = BODY_PLATFORM,
        .id = id,
        .row = row,
        .other_row = row,
        .hull = hull_standing(at, thing->size, 0),
        .shift = shift,
        .support = ID_NOTHING,
        .outline = {thing->tiles, vec_scale(turn.size, 0.5), turn.up, turn.up, &thing->polygon, 1,
                    1},
    };
}

static inline Body thing_body(const Thing *thing, Vec at) {
    return thing_moving_body(thing, 0, thing->row, at, vec(0, 0));
}

static inline ThingHints thing_hints(const Thing *thing) {
    return thing->kind->hints ? thing->kind->hints(thing) : (ThingHints){0};
}

enum { ACTOR_STATE_BYTES = 8 };

typedef struct {
    Vec at, velocity;
    double depth;    // its row; between two while it crosses
    int thing;       // the thing that it is, or that spawned it
    int clock;       // ticks through its kind's cycle; the solver tells moments apart by it
    int16_t support; // the physics id of what it stands on
    uint16_t pose_ticks;
    uint8_t pose;       // an index into its kind's poses
    uint8_t serial;     // 0 for the thing itself; its spawns are numbered from 1
    uint8_t spawn;      // for a spawn, which of the thing's kind's `spawns` it is
    int8_t facing;      // -1 or 1
    uint8_t damage;     // the strikes that it has taken
    uint8_t stun_ticks; // left after a strike; until then it neither hurts nor can be hit
    bool busy;          // it stays awake however far away the hero is
    bool hidden;
    bool solid;          // it has a body this tick
    bool still;          // it is at rest, so the bodies beside it may rest too
    uint16_t state_hash; // what its kind's `hash` gave after its last tick
    _Alignas(double) unsigned char state[ACTOR_STATE_BYTES]; // the kind's own struct; starts as 0
} Actor;
