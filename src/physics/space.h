// The inside of Physics.
#pragma once

#include "rowhopper/physics/physics.h"

#include <chipmunk/chipmunk.h>

// A static shape: an edge of the terrain, or a fixed sensor.
typedef struct {
    Sensor place;
    const Edge *edge; // NULL for a sensor
    cpShape *shape;
} Piece;

typedef struct {
    const Piece *const *items;
    int count;
} Pieces;

enum { BLOCK_CACHE_SIDE = 8, BLOCK_CAPACITY = 62 };

// The answer of Chipmunk's tree for the surroundings of a block of tiles. A tick makes a dozen
// queries in the same place, and this walks the tree for none of them.
typedef struct {
    Box bounds;
    int count; // over the capacity if they did not fit
    const Piece *pieces[BLOCK_CAPACITY];
} Block;

typedef struct {
    Body body;
    bool absent; // queries pass through it
    cpBody *chipmunk_body;
    cpShape *shape; // while it is in the space
    cpShape *box, *capsule;
} Slot;

struct Physics {
    const Terrain *terrain;
    double steepest_ground;

    cpSpace *space;
    int steps_in_space;
    Edge level_walls[2 * ROW_COUNT];
    Piece *pieces;
    int piece_count;
    const Piece **found; // room for them all
    Block blocks[BLOCK_CACHE_SIDE][BLOCK_CACHE_SIDE];

    Slot slots[PHYSICS_MAX_BODIES];
    int slot_count;
    Sensor sensors[PHYSICS_MAX_MOVING_SENSORS];
    int sensor_count;
};

// How far below a one-way's top the feet may be and still come to rest on it.
static const double ONE_WAY_GRACE = 0.15;
static const double FRICTION = 0.7;
enum { COLLIDES_AS_BODY = 1 };

// At least those that overlap the box, always in the same order. Valid until the next call.
Pieces space_pieces_near(Physics *physics, Box box);
// Starts a new space when the old one has been stepped long enough to risk determinism.
void space_keep_fresh(Physics *physics);
// Decides which contacts Chipmunk's solver gets.
cpBool step_accept_contact(cpArbiter *arbiter, cpSpace *space, cpDataPointer unused);

Mask body_category(const Body *body);
// What stops it.
Probe body_probe(const Body *body);

// Moves a body as far as it can, following what it meets, and takes from its velocity what it
// loses.
Bumps glide(Physics *physics, Body *body, Vec move);
