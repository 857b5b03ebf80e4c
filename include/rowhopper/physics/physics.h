// A Chipmunk space for one Terrain. It is scratch: each tick loads the bodies from the World, so
// any World can continue in any space, bit for bit.
//
//     physics_clear, physics_add_body..., physics_carry, casts, physics_step, read the bodies back
#pragma once

#include "rowhopper/physics/hull.h"
#include "rowhopper/physics/layers.h"
#include "rowhopper/physics/polygon.h"
#include "rowhopper/physics/terrain.h"

typedef struct Physics Physics;

// Ids are the caller's, from 0 up. These are the others; hero N has ID_HERO - N.
enum { ID_NOTHING = -1, ID_TERRAIN = -2, ID_SPIKES = -3, ID_HERO = -4 };
enum { PHYSICS_MAX_BODIES = 100, PHYSICS_MAX_MOVING_SENSORS = 100 };

// A box that blocks nothing, and that physics_touches finds.
typedef struct {
    Box box;
    Mask category;
    int id;
} Sensor;

// The terrain must outlive it. Its spikes become sensors too, as obstacles with ID_SPIKES.
Physics *physics_new(const Terrain *terrain, const Sensor *fixed, int fixed_count);
void physics_free(Physics *physics);

// ---- Bodies ----

typedef enum {
    BODY_PLATFORM, // goes where it is put: platforms, doors, a cart's roof
    BODY_CRATE,
    BODY_HERO,
} BodyKind;

typedef struct {
    bool ground, wall, ceiling;
} Bumps;

// A platform that is not an upright box: a turned box, a polygon or tiles. Its edges act as the
// terrain's do, and its body's hull only bounds them. All zero is no outline.
typedef struct {
    const Terrain *tiles; // centred on the hull; NULL for a turned box
    Vec half;             // of the box, before it is turned
    Vec up, was_up;       // the way that the box's top faces, now and before its last move
    const Polygon
        *polygon; // about the hull's centre, and turned as a box is; NULL or empty for none
    double scale, was_scale; // of the polygon
} Outline;

typedef struct {
    BodyKind kind;
    int id;
    Row row;
    Row other_row; // the hero only: a second row that blocks him during a hop, or `row` again
    Hull hull;
    Vec velocity; // relative to what it stands on; unused for platforms
    Vec force;    // for the next step; gravity is the caller's to include
    double mass;
    double top_speed; // crates only: the fastest that one can be pushed
    Vec shift;        // a platform: how far it has just moved. Others: set by physics_carry
    double coast;     // the hero only: how far he is carried along while nothing holds him
    int support;      // the id that it stands on, or ID_NOTHING; the step renews it
    bool one_way;     // platforms only
    bool slick;       // platforms only
    bool is_shadow;   // platforms with an outline only: all but heroes pass through it
    bool dropping;    // the hero only: one-ways let him through
    bool walking;     // the hero only: he rises or sinks only to follow the ground
    bool squeezed;    // set by physics_carry: there is no room left for it
    Bumps bumps;      // heroes only, set by physics_step: what he ran into
    bool yields;      // platforms only: it takes back a move that would crush something
    bool stalled;     // set by physics_carry: it has taken back its move
    int tied_to;      // if it yields: the id of one that stalls with it, or its own
    bool rolls;       // crates only: its hull is a circle, which turns
    double spin;      // if it rolls: radians a second, anticlockwise
    Outline outline;  // platforms only
} Body;

static inline bool body_has_polygon(const Body *body) {
    return body->outline.polygon && body->outline.polygon->count > 0;
}

static inline bool body_has_outline(const Body *body) {
    return body->outline.tiles || body->outline.half.x > 0 || body_has_polygon(body);
}

// Whether a platform has just moved, turned or grown.
static inline bool body_has_moved(const Body *body) {
    const Outline *outline = &body->outline;
    return body->shift.x != 0 || body->shift.y != 0 || outline->up.x != outline->was_up.x ||
           outline->scale != outline->was_scale;
}

// A corner of its polygon, where that now is. The index counts round.
Vec body_corner(const Body *body, int index);

// Makes a platform a box of that size, turned about its centre.
void body_turn(Body *body, Vec size, Vec up, Vec was_up);
// Where the bottom-left corner of its tiles is.
Vec body_tiles_origin(const Body *body);
// Gives the next edge of its outline that may touch the box, or false. Start the cursor at 0.
bool body_next_edge(const Body *body, Box near, int *cursor, Edge *edge);
// How deep the hull is in its outline, or 0. One-ways never count.
double body_outline_depth(const Body *body, Hull hull);
// How far it has just carried a rider. A box that turns never moves it along.
Vec body_shift_under(const Body *body, Hull rider);

// Forgets all bodies and moving sensors.
void physics_clear(Physics *physics);
// Add them in the same order on every run. The result is valid until the next clear.
Body *physics_add_body(Physics *physics, const Body *body);
// NULL if there is none.
Body *physics_body(Physics *physics, int id);

// Moves riders with their platforms, and pushes bodies out of the platforms' way. A hero who would
// be crushed against his other row loses it instead.
void physics_carry(Physics *physics);

// Steps Chipmunk, then clamps each move by a sweep.
void physics_step(Physics *physics, double seconds);

// Surfaces are classed by their normal alone. The slope is rise over run, and lasts until set
// again.
typedef enum { SURFACE_GROUND, SURFACE_WALL, SURFACE_CEILING } Surface;
void physics_set_steepest_ground(Physics *physics, double slope);
Surface physics_surface(const Physics *physics, Vec normal);

// ---- Queries ----

typedef struct {
    Mask mask;
    int ignore;        // an id to pass through, or ID_NOTHING
    bool past_one_way; // else one-ways stop what comes down on them from above
} Probe;

typedef struct {
    int id;       // ID_NOTHING for a miss
    double share; // of the move; 1 for a miss
    Vec normal, point;
    bool one_way, slick;
    bool corner; // sweeps only: it met the end of a surface, not its face
} Hit;

Hit physics_raycast(Physics *physics, Vec from, Vec to, Probe probe);
Hit physics_sweep(Physics *physics, Hull hull, Vec move, Probe probe);
// How deep the hull is in the solids, or 0. One-ways never count.
double physics_overlap(Physics *physics, Hull hull, Probe probe);
// The same for the terrain alone.
double physics_terrain_overlap(Physics *physics, Hull hull, Mask mask);
// Moves the hull a little to one side, if it is clear of the solids there. Returns whether it has.
bool physics_slip_sideways(Physics *physics, Hull *hull, Probe probe);
// The body whose tiles are solid at the point, and not slick; or NULL.
const Body *physics_moving_face_at(const Physics *physics, Row row, Vec point);
// Whether any spikes hurt within the box, among the tiles of the bodies.
bool physics_moving_spikes_meet(const Physics *physics, Row row, Box box);

// It lasts until the next clear. Add only those near the hero: past the limit they are left out.
void physics_add_sensor(Physics *physics, Sensor sensor);
// Fills `found` with the sensors in the mask that overlap the box, and returns how many.
int physics_touches(Physics *physics, Box box, Mask mask, Sensor *found, int capacity);
