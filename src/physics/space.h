// The inside of Physics.
#pragma once

#include "rowhopper/physics/physics.h"

#include <chipmunk/chipmunk.h>

// A static shape: an edge of the terrain, or a fixed sensor.
typedef struct {
    Sensor place;
    const Edge *edge; // NULL for a sensor
    cpShape *shape;
} StaticShape;

typedef struct {
    const StaticShape *const *items;
    int count;
} StaticShapes;

enum { BLOCK_CACHE_SIDE = 8, BLOCK_CAPACITY = 254 };

// The answer of Chipmunk's tree for the surroundings of a block of tiles. A tick makes a dozen
// queries in the same place, and this walks the tree for none of them.
typedef struct {
    Box bounds;
    int count; // over the capacity if they did not fit
    const StaticShape *statics[BLOCK_CAPACITY];
} CachedQuery;

typedef struct {
    Body body;
    bool absent; // queries pass through it
    cpBody *chipmunk_body;
    cpShape *shape; // while it is in the space
    cpShape *box, *capsule, *circle;
} BodySlot;

// An edge of a body's outline, while it is in the space.
typedef struct {
    Edge edge;
    StaticShape fixed;
} MovingEdge;

enum { MAX_MOVING_EDGES = 128 };

struct Physics {
    const Terrain *terrain;
    double steepest_ground;

    cpSpace *space;
    int steps_in_space;
    Edge level_walls[2 * ROW_COUNT];
    StaticShape *statics;
    int static_count;
    const StaticShape **found; // has room for all the static shapes
    CachedQuery blocks[BLOCK_CACHE_SIDE][BLOCK_CACHE_SIDE];

    BodySlot slots[PHYSICS_MAX_BODIES];
    int slot_count;
    Sensor sensors[PHYSICS_MAX_MOVING_SENSORS];
    int sensor_count;

    int yielding_count;
    int outline_count; // of the bodies that have one
    MovingEdge moving_edges[MAX_MOVING_EDGES];
    int moving_edge_count;
    cpBody *moving_edges_body;
    cpSpace *rig_space; // made when a rig first needs it
};

// How far below a one-way's top the feet may be and still come to rest on it.
static const double ONE_WAY_GRACE = 0.15;
static const double FRICTION = 0.7;
// Shapes that are further apart than this need not be in the space together.
static const double CONTACT_RANGE = 0.05;
enum { COLLIDES_AS_BODY = 1 };

static inline cpVect to_chipmunk(Vec v) {
    return cpv(v.x, v.y);
}

// The position function of every body that Chipmunk must not move during its step.
static inline void stay_put(cpBody *body, cpFloat seconds) {
    (void)body, (void)seconds;
}

// Finds at least the shapes that overlap the box, in a fixed order. Valid until the next call.
StaticShapes space_statics_near(Physics *physics, Box box);
// Starts a new space when the old one has been stepped long enough to risk determinism.
void space_keep_fresh(Physics *physics);
// Decides which contacts Chipmunk's solver gets.
cpBool step_accept_contact(cpArbiter *arbiter, cpSpace *space, cpDataPointer unused);

// Chipmunk needs the edges of outlines only for friction, and only those that touch a loose body.
// Any past the limit are left out, and still stop every sweep.
void moving_edges_enter_space(Physics *physics);
void moving_edges_leave_space(Physics *physics);
void moving_edges_free(Physics *physics);

// The move that takes a body out of an outline that has moved into it.
Vec body_outline_push(const Physics *physics, const Body *pusher, const Body *body);

static inline Mask body_category(const Body *body) {
    static const Layer LAYERS[] = {
        [BODY_PLATFORM] = LAYER_GROUND, [BODY_CRATE] = LAYER_PROP, [BODY_HERO] = LAYER_PLAYER};
    if (body->is_shadow) {
        return mask_of_shadows(body->row);
    }
    return mask_of(body->row, LAYERS[body->kind]) | mask_of(body->other_row, LAYERS[body->kind]);
}

// The probe for what stops this body.
static inline Probe body_probe(const Body *body) {
    Mask mask = mask_of_solids(body->row) | mask_of_solids(body->other_row);
    if (body->kind == BODY_HERO) {
        mask |= mask_of_shadows(body->row) | mask_of_shadows(body->other_row);
    }
    return (Probe){mask | mask_of(body->row, LAYER_PLAYER), body->id, body->dropping};
}

// Moves a body as far as it can, following what it meets, and takes from its velocity what it
// loses.
Bumps move_and_slide(Physics *physics, Body *body, Vec move);
