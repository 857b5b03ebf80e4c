// All that it takes to draw the things of a World.
#pragma once

#include "rowhopper/sim/world.h"

enum { MAX_THING_LIGHT = 12 };

// What joins a machine to the level. A rope goes from a hook or a wheel to the top of its box.
typedef struct {
    enum { MOUNT_NONE, MOUNT_PIVOT, MOUNT_HOOK, MOUNT_WHEEL } kind;
    Vec at;
    Vec far_at; // the wheel that the rope goes on to, or `at` again
    double far_depth;
} Mount;

// The light that throws a shadow.
typedef struct {
    bool is_shadow;
    Vec from, through; // the lamp, and the middle of the caster
} Ray;

typedef struct {
    int colour;
    bool is_wheeled;
} Card;

typedef struct Look {
    int id;    // the same in every World: the thing's index, or MAX_THINGS and up for a spawn
    int thing; // for a spawn, the thing that spawned it
    const ThingKind *kind;
    const char *sprite; // the name of its own art, or NULL
    Box box;
    Rotation rotation; // about the middle of the box
    Polygon polygon;   // it is drawn in this shape, if it has one: see look_corner
    double scale;      // of the polygon
    Card card;
    Ray ray;
    double pool; // how many tiles round it a lamp lights the back wall
    Mount mount;
    double depth;   // 0 is the back row and 2 the front
    int pose;       // an index into kind->poses
    int pose_ticks; // since the pose began; for a resting pose, the World's tick
    int facing;     // -1 or 1
    int health;     // the strikes that it can still take
    double light;   // how many tiles round it it lights up, to MAX_THING_LIGHT
    bool visible;
    bool hazard, solid;
    bool listens;     // the attack button would make it talk
    bool is_track;    // its art repeats along the top of its box, and goes by with the country
    bool sweeps;      // it is on its way leftwards across the whole picture
    bool flows;       // its box changes size, so it is never drawn between ticks, and has no deck
    bool is_plan;     // it shows where the thing is placed, and only in a picture of a whole level
    double time_left; // from 1 down to 0 while a timed signal holds it or its link
    double fade;      // of the cells that it hollows: 0 hides what is in them, and 1 shows it.
                      // Of a lamp or a shadow: 0 is lit, and 1 is out
} Look;

// A corner of its polygon as it now is, from the middle of its box. The index counts round.
static inline Vec look_corner(const Look *look, int index) {
    Vec corner = look->polygon.points[index % look->polygon.count];
    return vec_turned(vec_scale(corner, look->scale), look->rotation.up);
}

// The thing may be awake or asleep.
Look thing_look(const Stage *stage, const World *world, int thing);

// Fills `looks` with what is visible and overlaps the box, spawns included, and
// returns how many. The cost does not depend on the size of the level.
int things_looks(const Stage *stage, const World *world, Box within, Look *looks, int capacity);

// `look`, drawn back towards where it was in an earlier World: all the way if `share` is 0, not at
// all if it is 1. What has only just appeared, or has been sent home, stays where it is.
Look look_between(const Stage *stage, const World *before, Look look, double share);
