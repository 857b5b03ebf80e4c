// One step of Chipmunk that leaves nothing behind in the space.
//
// Chipmunk remembers contacts and hides a bias velocity in each body. So shapes are added afresh
// for each step, and positions are updated after the solver instead of before it, which uses the
// bias up. The late update also lets a force move a body in the tick that applies it.
#include "space.h"

#include <assert.h>
#include <chipmunk/chipmunk_unsafe.h>

// Shapes are this much fatter than their hulls, so that hulls that touch give Chipmunk a contact.
static const double SKIN = 0.005;
// Chipmunk's narrow phase misses some overlaps between exactly aligned shapes.
static const cpVect MISALIGNMENT = {1.4142e-6, 1.7321e-6};

static bool rests_on_one_way(const Body *body, cpArbiter *arbiter) {
    return !body->dropping && cpArbiterGetNormal(arbiter).y < -ONE_WAY_LEAST_UPNESS &&
           cpArbiterGetDepth(arbiter, 0) > -4 * SKIN;
}

cpBool step_accept_contact(cpArbiter *arbiter, cpSpace *space, cpDataPointer unused) {
    (void)space, (void)unused;
    CP_ARBITER_GET_SHAPES(arbiter, own, other);
    const Body *body = cpShapeGetUserData(own);
    const Body *other_body = cpShapeGetCollisionType(other) ? cpShapeGetUserData(other) : NULL;
    const StaticShape *fixed = other_body ? NULL : cpShapeGetUserData(other);
    bool one_way = other_body ? other_body->one_way : fixed->edge->kind == CELL_ONE_WAY;
    if (one_way && !rests_on_one_way(body, arbiter)) {
        return cpFalse;
    }
    // The solver would deflect the hero along a slanted normal. move_and_slide takes those.
    cpVect normal = cpArbiterGetNormal(arbiter);
    if (fabs(normal.y) < 0.1) {
        cpArbiterSetFriction(arbiter, 0); // or a crate pressed to a wall would hang there
    }
    return body->kind != BODY_HERO || lesser(fabs(normal.x), fabs(normal.y)) < 1e-9;
}

static void create_shapes(BodySlot *slot) {
    slot->chipmunk_body = cpBodyNew(1, INFINITY);
    cpBodySetPositionUpdateFunc(slot->chipmunk_body, stay_put);
    slot->capsule = cpSegmentShapeNew(slot->chipmunk_body, cpv(0, -1), cpv(0, 1), 1);
    slot->box = cpBoxShapeNew(slot->chipmunk_body, 1, 1, 0);
    cpShapeSetFriction(slot->box, FRICTION);
    slot->circle = cpCircleShapeNew(slot->chipmunk_body, 1, cpvzero);
    cpShapeSetFriction(slot->circle, FRICTION);
}

static cpShape *fit_shape(BodySlot *slot) {
    Hull hull = slot->body.hull;
    Vec half = vec(greater(hull.half.x, 1e-3), greater(hull.half.y, 1e-3));
    if (slot->body.kind == BODY_HERO) {
        cpSegmentShapeSetEndpoints(slot->capsule, cpv(0, -half.y), cpv(0, half.y));
        cpSegmentShapeSetRadius(slot->capsule, hull.radius + SKIN);
        return slot->capsule;
    }
    if (slot->body.rolls) {
        cpCircleShapeSetRadius(slot->circle, hull.radius + SKIN);
        return slot->circle;
    }
    cpVect corners[] = {{half.x, -half.y}, {half.x, half.y}, {-half.x, half.y}, {-half.x, -half.y}};
    cpPolyShapeSetVertsRaw(slot->box, 4, corners);
    cpPolyShapeSetRadius(slot->box, hull.radius + (slot->body.kind == BODY_CRATE ? SKIN : 0));
    return slot->box;
}

// Adding a shape is most of what a step costs, and a hero in mid-air needs none.
static bool is_alone(Physics *physics, const Body *body) {
    Box reach = box_grown(hull_box(body->hull), CONTACT_RANGE, CONTACT_RANGE);
    for (int i = 0; i < physics->slot_count; i++) {
        const Body *other = &physics->slots[i].body;
        if (other != body && box_overlaps(hull_box(other->hull), reach)) {
            return false;
        }
    }
    Mask mask = body_probe(body).mask;
    StaticShapes near = space_statics_near(physics, reach);
    for (int i = 0; i < near.count; i++) {
        if (near.items[i]->place.category & mask && box_overlaps(near.items[i]->place.box, reach)) {
            return false;
        }
    }
    return physics->outline_count == 0;
}

static void enter_space(Physics *physics, BodySlot *slot) {
    if (!slot->chipmunk_body) {
        create_shapes(slot);
    }
    Body *body = &slot->body;
    cpBody *chipmunk = slot->chipmunk_body;
    cpVect position = cpv(body->hull.centre.x, body->hull.centre.y);
    if (body->kind == BODY_PLATFORM) {
        cpBodySetType(chipmunk, CP_BODY_TYPE_KINEMATIC);
    } else {
        cpBodySetType(chipmunk, CP_BODY_TYPE_DYNAMIC);
        cpBodySetMass(chipmunk, body->mass);
        cpBodySetMoment(chipmunk, body->rolls
                                      ? cpMomentForCircle(body->mass, 0, body->hull.radius, cpvzero)
                                      : INFINITY);
        if (body->rolls) {
            cpBodySetAngularVelocity(chipmunk, body->spin);
        }
        cpBodySetVelocity(chipmunk, cpv(body->velocity.x, body->velocity.y));
        cpBodySetForce(chipmunk, cpv(body->force.x, body->force.y));
        position = cpvadd(position, cpvmult(MISALIGNMENT, body->kind == BODY_HERO ? 1 : -1));
    }
    cpBodySetPosition(chipmunk, position);
    cpSpaceAddBody(physics->space, chipmunk);
    if (body->kind == BODY_HERO && is_alone(physics, body)) {
        return;
    }

    slot->shape = fit_shape(slot);
    Mask riders = mask_of(body->row, LAYER_PLAYER) | mask_of(body->row, LAYER_PROP);
    Mask meets = body->kind == BODY_PLATFORM ? riders : body_probe(body).mask;
    cpShapeSetFilter(slot->shape, cpShapeFilterNew(CP_NO_GROUP, body_category(body), meets));
    cpShapeSetCollisionType(slot->shape, COLLIDES_AS_BODY);
    cpShapeSetUserData(slot->shape, body);
    cpSpaceAddShape(physics->space, slot->shape);
}

// Returns the move that Chipmunk asks for.
static Vec leave_space(Physics *physics, BodySlot *slot, double seconds) {
    cpBody *chipmunk = slot->chipmunk_body;
    if (slot->shape) {
        cpSpaceRemoveShape(physics->space, slot->shape);
    }
    cpSpaceRemoveBody(physics->space, chipmunk);
    slot->shape = NULL;
    if (slot->body.rolls) {
        slot->body.spin = cpBodyGetAngularVelocity(chipmunk);
        cpBodySetAngularVelocity(chipmunk, 0);
    }
    // From the origin, so that rounding does not depend on where in the level it is.
    cpBodySetPosition(chipmunk, cpvzero);
    cpBodyUpdatePosition(chipmunk, seconds);
    if (slot->body.rolls) {
        cpBodySetAngle(chipmunk, 0); // Any other angle would bring libm's sine into the next step.
    }
    cpVect move = cpBodyGetPosition(chipmunk), velocity = cpBodyGetVelocity(chipmunk);
    slot->body.velocity = vec(velocity.x, velocity.y);
    return vec(move.x, move.y);
}

static bool has_dynamic_neighbour(const Physics *physics, const BodySlot *slot) {
    Box reach = box_grown(hull_box(slot->body.hull), CONTACT_RANGE, CONTACT_RANGE);
    for (int i = 0; i < physics->slot_count; i++) {
        const Body *other = &physics->slots[i].body;
        if (other->kind != BODY_PLATFORM && other != &slot->body &&
            box_overlaps(hull_box(other->hull), reach) &&
            body_probe(other).mask & body_category(&slot->body)) {
            return true;
        }
    }
    return false;
}

static bool takes_part(const Physics *physics, const BodySlot *slot) {
    const Body *body = &slot->body;
    bool at_rest = body->support == ID_TERRAIN && body->velocity.x == 0 && body->velocity.y == 0;
    if (body->kind == BODY_PLATFORM || (body->kind == BODY_CRATE && at_rest && !body->rolls)) {
        return !slot->absent && !body_has_outline(body) && has_dynamic_neighbour(physics, slot);
    }
    return !slot->absent;
}

static void settle_crate(Physics *physics, Body *crate) {
    const Vec down = {0, -4 * SKIN};
    const double still = 0.01;
    Hit below = physics_sweep(physics, crate->hull, down, body_probe(crate));
    crate->support = below.id;
    bool would_roll = crate->rolls && below.normal.y != 1;
    if (below.id != ID_NOTHING && vec_length(crate->velocity) < still && !would_roll) {
        crate->hull = hull_moved(crate->hull, vec_scale(down, below.share));
        crate->velocity = vec(0, 0);
    }
}

// Each goes straight as far as it can before any slides, so that a line of crates moves together.
static void move_crates(Physics *physics, Body **crates, Vec *moves, int count, double seconds) {
    for (int i = 0; i < count; i++) {
        Body *crate = crates[i];
        crate->velocity.x = clamp(crate->velocity.x, -crate->top_speed, crate->top_speed);
        moves[i].x = clamp(moves[i].x, -crate->top_speed * seconds, crate->top_speed * seconds);
        double share = physics_sweep(physics, crate->hull, moves[i], body_probe(crate)).share;
        crate->hull = hull_moved(crate->hull, vec_scale(moves[i], share));
        moves[i] = vec_scale(moves[i], 1 - share);
    }
    for (int i = 0; i < count; i++) {
        move_and_slide(physics, crates[i], moves[i]);
        settle_crate(physics, crates[i]);
    }
}

void physics_step(Physics *physics, double seconds) {
    assert(seconds > 0);
    space_keep_fresh(physics);
    for (int i = 0; i < physics->slot_count; i++) {
        if (takes_part(physics, &physics->slots[i])) {
            enter_space(physics, &physics->slots[i]);
        }
    }
    if (physics->outline_count > 0) {
        moving_edges_enter_space(physics);
        cpSpaceStep(physics->space, seconds);
        moving_edges_leave_space(physics);
    } else {
        cpSpaceStep(physics->space, seconds);
    }

    Body *crates[PHYSICS_MAX_BODIES], *heroes[PHYSICS_MAX_BODIES];
    Vec crate_moves[PHYSICS_MAX_BODIES], hero_moves[PHYSICS_MAX_BODIES];
    int crate_count = 0, hero_count = 0;
    for (int i = 0; i < physics->slot_count; i++) {
        BodySlot *slot = &physics->slots[i];
        if (!slot->shape && (slot->body.kind != BODY_HERO || slot->absent)) {
            continue;
        }
        Vec move = leave_space(physics, slot, seconds);
        if (slot->body.kind == BODY_HERO) {
            heroes[hero_count] = &slot->body;
            hero_moves[hero_count++] = move;
        } else if (slot->body.kind == BODY_CRATE) {
            crates[crate_count] = &slot->body;
            crate_moves[crate_count++] = move;
        }
    }
    move_crates(physics, crates, crate_moves, crate_count, seconds);
    for (int i = 0; i < hero_count; i++) {
        heroes[i]->bumps = move_and_slide(physics, heroes[i], hero_moves[i]);
    }
}
