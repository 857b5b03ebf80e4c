#include "rowhopper/physics/rig.h"

#include "space.h"

#include <assert.h>
#include <chipmunk/chipmunk_structs.h>
#include <string.h>

// No joint has impulses from the last step to start from, so the solver needs more rounds.
// A joint alone is solved in one.
enum { ITERATIONS = 24 };

typedef union {
    cpPivotJoint pivot;
    cpPinJoint rod;
    cpGrooveJoint groove;
} JointStorage;

int rig_add_part(Rig *rig, RigPart part) {
    assert(rig->part_count < RIG_MAX_PARTS && part.mass > 0);
    rig->parts[rig->part_count] = part;
    return rig->part_count++;
}

void rig_join(Rig *rig, RigJoint joint) {
    assert(rig->joint_count < RIG_MAX_JOINTS && joint.first != joint.second);
    rig->joints[rig->joint_count++] = joint;
}

Vec rig_velocity_at(const RigPart *part, Vec point) {
    Vec arm = vec_sub(point, part->at);
    return vec_add(part->velocity, vec(-arm.y * part->spin, arm.x * part->spin));
}

static cpBody *init_body(cpBody *body, const RigPart *part) {
    *body = (cpBody){0};
    cpBodyInit(body, part->mass, part->moment > 0 ? part->moment : INFINITY);
    cpBodySetPositionUpdateFunc(body, stay_put);
    cpBodySetPosition(body, to_chipmunk(part->at));
    cpBodySetVelocity(body, to_chipmunk(part->velocity));
    cpBodySetAngularVelocity(body, part->spin);
    cpBodySetForce(body, to_chipmunk(part->force));
    cpBodySetTorque(body, part->torque);
    return body;
}

static cpConstraint *init_joint(JointStorage *storage, const RigJoint *joint, cpBody *first,
                                cpBody *second) {
    memset(storage, 0, sizeof *storage);
    cpVect on_first = cpBodyWorldToLocal(first, to_chipmunk(joint->at));
    cpVect on_second =
        cpBodyWorldToLocal(second, to_chipmunk(joint->kind == JOINT_ROD ? joint->to : joint->at));
    cpConstraint *constraint = (cpConstraint *)storage;
    if (joint->kind == JOINT_PIVOT) {
        cpPivotJointInit(&storage->pivot, first, second, on_first, on_second);
    } else if (joint->kind == JOINT_ROD) {
        cpPinJointInit(&storage->rod, first, second, on_first, on_second);
    } else {
        cpGrooveJointInit(&storage->groove, first, second, cpvsub(on_first, cpv(0, 1)),
                          cpvadd(on_first, cpv(0, 1)), on_second);
    }
    cpConstraintSetErrorBias(constraint, 1); // Nothing needs correcting, and pow(1, x) is exact.
    return constraint;
}

void physics_step_rig(Physics *physics, Rig *rig, double gravity, double seconds) {
    if (!physics->rig_space) {
        physics->rig_space = cpSpaceNew();
    }
    cpSpace *space = physics->rig_space;
    cpBody bodies[RIG_MAX_PARTS], *ground = cpSpaceGetStaticBody(space);
    JointStorage joints[RIG_MAX_JOINTS];
    cpSpaceSetGravity(space, cpv(0, -gravity));
    cpSpaceSetIterations(space, rig->joint_count > 1 ? ITERATIONS : 1);
    for (int i = 0; i < rig->part_count; i++) {
        cpSpaceAddBody(space, init_body(&bodies[i], &rig->parts[i]));
    }
    for (int i = 0; i < rig->joint_count; i++) {
        const RigJoint *joint = &rig->joints[i];
        cpBody *first = joint->first == RIG_GROUND ? ground : &bodies[joint->first];
        cpBody *second = joint->second == RIG_GROUND ? ground : &bodies[joint->second];
        cpSpaceAddConstraint(space, init_joint(&joints[i], joint, first, second));
    }
    cpSpaceStep(space, seconds);
    for (int i = 0; i < rig->joint_count; i++) {
        cpSpaceRemoveConstraint(space, (cpConstraint *)&joints[i]);
    }
    for (int i = 0; i < rig->part_count; i++) {
        cpVect velocity = cpBodyGetVelocity(&bodies[i]);
        rig->parts[i].velocity = vec(velocity.x, velocity.y);
        rig->parts[i].spin = cpBodyGetAngularVelocity(&bodies[i]);
        cpSpaceRemoveBody(space, &bodies[i]);
    }
}
