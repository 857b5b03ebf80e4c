// Machinery: a few Chipmunk bodies and joints, built for one step and then forgotten.
//
// A rig solves only velocities. Its owner keeps one coordinate and its speed, and places every part
// from those, so no joint can stretch. Each part is given to Chipmunk unturned, with its anchors
// where they are now, so no sine is ever taken.
#pragma once

#include "rowhopper/physics/physics.h"

enum { RIG_MAX_PARTS = 24, RIG_MAX_JOINTS = 24, RIG_GROUND = -1 };

typedef struct {
    double mass;
    double moment; // 0 if it cannot turn
    Vec at, velocity;
    double spin; // radians a second, anticlockwise
    Vec force;   // besides gravity
    double torque;
} RigPart;

typedef enum {
    JOINT_PIVOT,  // holds the parts together at `at`
    JOINT_ROD,    // keeps `at` on the first part at its distance from `to` on the second
    JOINT_GROOVE, // lets `at` on the second part move only up and down the first
} JointKind;

typedef struct {
    JointKind kind;
    int first, second; // parts, or RIG_GROUND
    Vec at, to;
} RigJoint;

typedef struct {
    RigPart parts[RIG_MAX_PARTS];
    int part_count;
    RigJoint joints[RIG_MAX_JOINTS];
    int joint_count;
} Rig;

// Returns the part's number.
int rig_add_part(Rig *rig, RigPart part);
void rig_join(Rig *rig, RigJoint joint);
// The velocity of that point of a part.
Vec rig_velocity_at(const RigPart *part, Vec point);

// Renews the velocity and spin of every part.
void physics_step_rig(Physics *physics, Rig *rig, double gravity, double seconds);
