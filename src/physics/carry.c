// Platforms carry and push other bodies. That happens before the step, so that Chipmunk sees
// platforms standing still, and can never press a body through a floor.
#include "space.h"

#include <string.h>

enum { MAX_PUSHES = 6, UNPUSHED = PHYSICS_MAX_BODIES };
static const double TOUCHING = 1e-6, CRUSHING = 0.015;
// A platform that yields stops well short of that, so that what it rests on can still settle.
static const double STALLING = 0.002;
// A body caught by no more than this of a corner is squeezed out sideways, not crushed.
static const double ESCAPE = 0.4;

static bool is_loose(const BodySlot *slot) {
    return slot->body.kind != BODY_PLATFORM && !slot->absent;
}

// Moves a body without changing its velocity.
static void displace(Physics *physics, Body *body, Vec move) {
    Vec velocity = body->velocity;
    move_and_slide(physics, body, move);
    body->velocity = velocity;
}

typedef struct {
    const Body *carrier; // NULL for a body that rides nothing, and itself for one that coasts
    Vec start, move;
    bool held_back; // something has stopped it from going all the way
} Ride;

// A whole pile rides the platform at its bottom, if that has moved.
static Ride ride_of(Physics *physics, const Body *rider) {
    Ride ride = {.start = rider->hull.centre};
    if (rider->coast != 0) {
        return (Ride){rider, ride.start, {rider->coast, 0}};
    }
    const Body *under = rider;
    for (int i = 0; under && under->kind != BODY_PLATFORM && i < physics->slot_count; i++) {
        rider = under;
        under = physics_body(physics, under->support);
    }
    if (under && under->kind == BODY_PLATFORM && body_has_moved(under)) {
        ride.carrier = under;
        ride.move = body_has_outline(under) ? body_shift_under(under, rider->hull) : under->shift;
    }
    return ride;
}

// A rider passes through its platform and through fellow riders, which are moving out of its way,
// but not through those that are held back. Returns whether it is held back in a new way.
static bool carry_rider(Physics *physics, Ride *rides, int index) {
    Ride *ride = &rides[index];
    Body *rider = &physics->slots[index].body;
    Vec move = ride->move, last_shift = rider->shift;
    Hull at_start = rider->hull;
    at_start.centre = ride->start;
    for (int i = 0; i < physics->slot_count; i++) {
        BodySlot *other = &physics->slots[i];
        other->absent = rides[i].carrier == ride->carrier && !rides[i].held_back;
        // A slope or a corner must not turn it into a fellow rider that is out of its way.
        other->absent &= !(ride->held_back && i != index && other->body.kind != BODY_PLATFORM &&
                           hull_nearest_hull(at_start, other->body.hull).gap > -STALLING);
        move = rides[i].held_back && other->body.id == rider->support ? other->body.shift : move;
    }
    rider->hull.centre = ride->start;
    displace(physics, rider, move);
    rider->shift = vec_sub(rider->hull.centre, ride->start);
    bool was_held_back = ride->held_back;
    ride->held_back |= vec_length(vec_sub(rider->shift, ride->move)) > TOUCHING;
    return ride->held_back &&
           (!was_held_back || vec_length(vec_sub(rider->shift, last_shift)) > TOUCHING);
}

static bool anything_carries(const Physics *physics) {
    for (int i = 0; i < physics->slot_count; i++) {
        if (body_has_moved(&physics->slots[i].body) || physics->slots[i].body.coast != 0) {
            return true;
        }
    }
    return false;
}

static void carry_riders(Physics *physics) {
    if (!anything_carries(physics)) {
        return;
    }
    Ride rides[PHYSICS_MAX_BODIES];
    int count = physics->slot_count;
    for (int i = 0; i < count; i++) {
        Body *body = &physics->slots[i].body;
        if (body->kind == BODY_PLATFORM) {
            rides[i].carrier = body_has_moved(body) ? body : NULL;
            rides[i].held_back = false;
        } else {
            rides[i] = ride_of(physics, body);
            body->shift = vec(0, 0);
        }
    }
    // Each rider that is held back may hold back another, so all are carried again.
    bool again = true;
    for (int round = 0; again && round < count + MAX_PUSHES; round++) {
        again = false;
        for (int i = 0; i < count; i++) {
            if (rides[i].carrier && physics->slots[i].body.kind != BODY_PLATFORM) {
                again |= carry_rider(physics, rides, i);
            }
        }
    }
    for (int i = 0; i < count; i++) {
        Body *body = &physics->slots[i].body;
        physics->slots[i].absent = false;
        // Riders that never agree on who gives way stay where they were.
        if (again && rides[i].held_back) {
            body->hull.centre = rides[i].start;
            body->shift = vec(0, 0);
        }
    }
}

// The move that takes the body out of the pusher.
static Vec push_of(const Physics *physics, const Body *pusher, const Body *body) {
    Box box = hull_box(body->hull), pusher_box = hull_box(pusher->hull);
    if (!(body_probe(body).mask & body_category(pusher)) || !box_overlaps(box, pusher_box)) {
        return vec(0, 0);
    }
    // Pushing at what it has stalled on would drive that ever further into a wedge.
    bool rests = pusher->yields && !body_has_moved(pusher);
    if (body_has_outline(pusher)) {
        return rests && body_outline_depth(pusher, body->hull) <= STALLING
                   ? vec(0, 0)
                   : body_outline_push(physics, pusher, body);
    }
    if (pusher->one_way) {
        double sunk = pusher_box.top - box.bottom;
        bool scooped = pusher->shift.y > 0 && sunk <= pusher->shift.y + TOUCHING && !body->dropping;
        return vec(0, scooped ? sunk : 0);
    }
    Nearest nearest = hull_nearest_hull(body->hull, pusher->hull);
    return vec_scale(nearest.normal,
                     nearest.gap < -(rests ? STALLING : TOUCHING) ? -nearest.gap : 0);
}

// A pushed body gives way to those nearer the platform in the chain, and may shove those further
// on.
static bool push_out(Physics *physics, int pushed, int *ranks, bool shoves) {
    Body *body = &physics->slots[pushed].body;
    bool moved = false;
    for (int i = 0; i < physics->slot_count; i++) {
        Vec push =
            ranks[i] < ranks[pushed] ? push_of(physics, &physics->slots[i].body, body) : vec(0, 0);
        if (push.x == 0 && push.y == 0) {
            continue;
        }
        ranks[pushed] = ranks[pushed] == UNPUSHED ? ranks[i] + 1 : ranks[pushed];
        for (int j = 0; j < physics->slot_count; j++) {
            physics->slots[j].absent = j == i || (shoves && ranks[j] >= ranks[pushed]);
        }
        displace(physics, body, push);
        for (int j = 0; j < physics->slot_count; j++) {
            physics->slots[j].absent = false;
        }
        moved = true;
    }
    return moved;
}

bool physics_slip_sideways(Physics *physics, Hull *hull, Probe probe) {
    enum { TRIES = 8 };
    for (int i = 2; i < 2 * (TRIES + 1); i++) {
        int steps = i / 2;
        Hull there = hull_moved(*hull, vec((i % 2 ? ESCAPE : -ESCAPE) * steps / TRIES, 0));
        // Too short a move to cross a wall and come out clear of it.
        if (physics_overlap(physics, there, probe) <= TOUCHING) {
            *hull = there;
            return true;
        }
    }
    return false;
}

static bool is_pressed(Physics *physics, Body *body) {
    return body->kind != BODY_PLATFORM &&
           physics_overlap(physics, body->hull, body_probe(body)) > CRUSHING;
}

static bool is_squeezed(Physics *physics, Body *body) {
    return is_pressed(physics, body) &&
           !physics_slip_sideways(physics, &body->hull, body_probe(body));
}

static void find_squeezed(Physics *physics, BodyKind kind) {
    for (int i = 0; i < physics->slot_count; i++) {
        BodySlot *slot = &physics->slots[i];
        if (slot->body.kind == kind && is_squeezed(physics, &slot->body)) {
            slot->absent = slot->body.squeezed = true;
        }
    }
}

// A hero who is caught or pushed between two rows gives up the second. Returns whether any has.
static bool give_up_second_rows(Physics *physics, const Vec *unpushed) {
    bool any = false;
    for (int i = 0; i < physics->slot_count; i++) {
        Body *body = &physics->slots[i].body;
        bool was_pushed = vec_length(vec_sub(body->hull.centre, unpushed[i])) > TOUCHING;
        if (body->other_row != body->row && (was_pushed || is_squeezed(physics, body))) {
            body->other_row = body->row;
            any = true;
        }
    }
    return any;
}

static void push_all_out(Physics *physics, bool shoves) {
    int ranks[PHYSICS_MAX_BODIES] = {0};
    for (int i = 0; i < physics->slot_count; i++) {
        ranks[i] = is_loose(&physics->slots[i]) ? UNPUSHED : 0;
    }
    bool moved = true;
    for (int round = 0; round < MAX_PUSHES && moved; round++) {
        moved = false;
        for (int i = 0; i < physics->slot_count; i++) {
            moved |= is_loose(&physics->slots[i]) && push_out(physics, i, ranks, shoves);
        }
    }
}

static bool any_body(Physics *physics, bool (*is_so)(Physics *physics, Body *body)) {
    for (int i = 0; i < physics->slot_count; i++) {
        if (is_so(physics, &physics->slots[i].body)) {
            return true;
        }
    }
    return false;
}

static void note_places(const Physics *physics, Vec *places) {
    for (int i = 0; i < physics->slot_count; i++) {
        places[i] = physics->slots[i].body.hull.centre;
    }
}

// Exchanges the place of each body with the one that is kept for it.
static void swap_places(Physics *physics, Vec *places) {
    for (int i = 0; i < physics->slot_count; i++) {
        Vec place = physics->slots[i].body.hull.centre;
        physics->slots[i].body.hull.centre = places[i];
        places[i] = place;
    }
}

// A corner that clips the top of a pile would shove it into the rest. If the bodies can get out of
// the way without shoving one another, they do that instead.
static bool escape_without_shoving(Physics *physics, const Vec *unpushed) {
    Vec places[PHYSICS_MAX_BODIES];
    memcpy(places, unpushed, physics->slot_count * sizeof *places);
    swap_places(physics, places);
    push_all_out(physics, false);
    if (!any_body(physics, is_squeezed)) {
        return true;
    }
    swap_places(physics, places);
    return false;
}

// Notes where each body is before the pushes, and returns whether all have found room.
static bool carry_and_push(Physics *physics, Vec *unpushed) {
    carry_riders(physics);
    note_places(physics, unpushed);
    push_all_out(physics, true);
    return !any_body(physics, is_pressed);
}

static bool may_stall(Physics *physics, Body *body) {
    (void)physics;
    return body->yields && body_has_moved(body);
}

static void stall(Body *platform) {
    Outline box = platform->outline;
    platform->hull.centre = vec_sub(platform->hull.centre, platform->shift);
    platform->shift = vec(0, 0);
    platform->stalled = true;
    if (body_has_polygon(platform)) {
        platform->outline.up = box.was_up;
        platform->outline.scale = box.was_scale;
    } else if (body_has_outline(platform)) {
        body_turn(platform, vec_scale(box.half, 2), box.was_up, box.was_up);
    }
}

// Whether a body near the platform has been left short of room. It may be at the far end of a pile.
static bool presses_something(Physics *physics, const Body *platform, const Vec *starts) {
    const double pile = 4;
    Box own = hull_box(platform->hull);
    for (int i = 0; i < physics->slot_count; i++) {
        const Body *body = &physics->slots[i].body;
        bool was_moved = body->hull.centre.x != starts[i].x || body->hull.centre.y != starts[i].y;
        Box near = was_moved ? box_grown(own, pile, pile) : own;
        // A shadow passes through crates, but can press a hero into them.
        bool can_press = body_probe(body).mask & body_category(platform) ||
                         (was_moved && body->row == platform->row);
        if (body->kind != BODY_PLATFORM && can_press && box_overlaps(hull_box(body->hull), near) &&
            physics_overlap(physics, body->hull, body_probe(body)) > STALLING) {
            return true;
        }
    }
    return false;
}

// Tries the moves, and takes back those of the yielding platforms that leave a body no room.
// Returns whether the moves stand. If not, the other bodies are back where they began.
static bool carry_or_stall(Physics *physics) {
    Vec starts[PHYSICS_MAX_BODIES] = {0}, unpushed[PHYSICS_MAX_BODIES];
    bool presses[PHYSICS_MAX_BODIES];
    int count = physics->slot_count;
    note_places(physics, starts);
    bool moves_stand = carry_and_push(physics, unpushed);
    for (int i = 0; i < count; i++) {
        Body *body = &physics->slots[i].body;
        presses[i] = may_stall(physics, body) && presses_something(physics, body, starts);
        moves_stand &= !presses[i];
    }
    if (moves_stand) {
        return true;
    }
    swap_places(physics, starts);
    for (int i = 0; i < count; i++) {
        Body *body = &physics->slots[i].body;
        Body *tied = presses[i] ? physics_body(physics, body->tied_to) : NULL;
        if (presses[i]) {
            stall(body);
        }
        if (tied) {
            stall(tied);
        }
    }
    return false;
}

void physics_carry(Physics *physics) {
    if (physics->slot_count < 2 && physics->slots[0].body.coast == 0) {
        return;
    }
    if (physics->yielding_count > 0 && any_body(physics, may_stall) && carry_or_stall(physics)) {
        return;
    }
    Vec unpushed[PHYSICS_MAX_BODIES] = {0};
    if (carry_and_push(physics, unpushed) || escape_without_shoving(physics, unpushed)) {
        return;
    }
    if (give_up_second_rows(physics, unpushed)) {
        swap_places(physics, unpushed); // What pushed him in that row no longer counts.
        push_all_out(physics, true);
    }
    // Crates are tested first: one that breaks makes room for the hero.
    find_squeezed(physics, BODY_CRATE);
    find_squeezed(physics, BODY_HERO);
}
