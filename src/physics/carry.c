// Platforms carry and push other bodies. That happens before the step, so that Chipmunk sees
// platforms standing still, and can never press a body through a floor.
#include "space.h"

enum { MAX_PUSHES = 6, UNPUSHED = PHYSICS_MAX_BODIES };
static const double TOUCHING = 1e-6, CRUSHING = 0.015;
// A body caught by no more than this of a corner is squeezed out sideways, not crushed.
static const double ESCAPE = 0.4;

static bool is_loose(const BodySlot *slot) {
    return slot->body.kind != BODY_PLATFORM && !slot->absent;
}

// The platform at the bottom of the pile that a body stands on, if it has moved.
static const Body *carrier_of(Physics *physics, const Body *body) {
    for (int i = 0; body && body->kind != BODY_PLATFORM && i < physics->slot_count; i++) {
        body = physics_body(physics, body->support);
    }
    bool moved = body && body->kind == BODY_PLATFORM && (body->shift.x != 0 || body->shift.y != 0);
    return moved ? body : NULL;
}

// Moves a body without changing its velocity.
static void displace(Physics *physics, Body *body, Vec move) {
    Vec velocity = body->velocity;
    move_and_slide(physics, body, move);
    body->velocity = velocity;
}

static void carry_riders(Physics *physics) {
    const Body *carriers[PHYSICS_MAX_BODIES];
    int count = physics->slot_count;
    for (int i = 0; i < count; i++) {
        carriers[i] = carrier_of(physics, &physics->slots[i].body);
    }
    for (int i = 0; i < count; i++) {
        Body *rider = &physics->slots[i].body;
        if (rider->kind == BODY_PLATFORM) {
            continue;
        }
        Vec before = rider->hull.centre;
        if (carriers[i]) {
            for (int j = 0; j < count; j++) {
                physics->slots[j].absent = carriers[j] == carriers[i];
            }
            displace(physics, rider, carriers[i]->shift);
        }
        rider->shift = vec_sub(rider->hull.centre, before);
    }
    for (int i = 0; i < count; i++) {
        physics->slots[i].absent = false;
    }
}

// The move that takes the body out of the pusher.
static Vec push_of(const Body *pusher, const Body *body) {
    Box box = hull_box(body->hull), pusher_box = hull_box(pusher->hull);
    if (!(body_probe(body).mask & body_category(pusher)) || !box_overlaps(box, pusher_box)) {
        return vec(0, 0);
    }
    if (pusher->one_way) {
        double sunk = pusher_box.top - box.bottom;
        bool scooped = pusher->shift.y > 0 && sunk <= pusher->shift.y + TOUCHING && !body->dropping;
        return vec(0, scooped ? sunk : 0);
    }
    Nearest nearest = hull_nearest_hull(body->hull, pusher->hull);
    return vec_scale(nearest.normal, nearest.gap < -TOUCHING ? -nearest.gap : 0);
}

// A pushed body gives way to those nearer the platform in the chain, and shoves those further on.
static bool push_out(Physics *physics, int pushed, int *ranks) {
    Body *body = &physics->slots[pushed].body;
    bool moved = false;
    for (int i = 0; i < physics->slot_count; i++) {
        Vec push = ranks[i] < ranks[pushed] ? push_of(&physics->slots[i].body, body) : vec(0, 0);
        if (push.x == 0 && push.y == 0) {
            continue;
        }
        ranks[pushed] = ranks[pushed] == UNPUSHED ? ranks[i] + 1 : ranks[pushed];
        for (int j = 0; j < physics->slot_count; j++) {
            physics->slots[j].absent = j == i || ranks[j] >= ranks[pushed];
        }
        displace(physics, body, push);
        for (int j = 0; j < physics->slot_count; j++) {
            physics->slots[j].absent = false;
        }
        moved = true;
    }
    return moved;
}

static bool slip_sideways(Physics *physics, Body *body) {
    enum { TRIES = 8 };
    Probe probe = body_probe(body);
    for (int i = 2; i < 2 * (TRIES + 1); i++) {
        int steps = i / 2;
        Hull there = hull_moved(body->hull, vec((i % 2 ? ESCAPE : -ESCAPE) * steps / TRIES, 0));
        // Too short a move to cross a wall and come out clear of it.
        if (physics_overlap(physics, there, probe) <= TOUCHING) {
            body->hull = there;
            return true;
        }
    }
    return false;
}

// Crates are tested first: one that breaks makes room for the hero.
static void find_squeezed(Physics *physics, BodyKind kind) {
    for (int i = 0; i < physics->slot_count; i++) {
        BodySlot *slot = &physics->slots[i];
        Body *body = &slot->body;
        if (body->kind == kind &&
            physics_overlap(physics, body->hull, body_probe(body)) > CRUSHING) {
            slot->absent = body->squeezed = !slip_sideways(physics, body);
        }
    }
}

void physics_carry(Physics *physics) {
    if (physics->slot_count < 2) {
        return;
    }
    carry_riders(physics);
    int ranks[PHYSICS_MAX_BODIES] = {0};
    for (int i = 0; i < physics->slot_count; i++) {
        ranks[i] = is_loose(&physics->slots[i]) ? UNPUSHED : 0;
    }
    bool moved = true;
    for (int round = 0; round < MAX_PUSHES && moved; round++) {
        moved = false;
        for (int i = 0; i < physics->slot_count; i++) {
            moved |= is_loose(&physics->slots[i]) && push_out(physics, i, ranks);
        }
    }
    find_squeezed(physics, BODY_CRATE);
    find_squeezed(physics, BODY_HERO);
}
