// Lends Chipmunk the edges of outlines for one step. The bodies have moved already, so to Chipmunk
// these stand still.
#include "space.h"

#include <chipmunk/chipmunk_unsafe.h>

static bool is_loose(const BodySlot *slot) {
    return slot->shape && slot->body.kind != BODY_PLATFORM;
}

static Box contact_reach(const BodySlot *slot) {
    return box_grown(hull_box(slot->body.hull), CONTACT_RANGE, CONTACT_RANGE);
}

static bool touches_loose_body(const Physics *physics, const Edge *edge) {
    for (const BodySlot *slot = physics->slots; slot < physics->slots + physics->slot_count;
         slot++) {
        if (is_loose(slot) && box_overlaps(contact_reach(slot), box_spanning(edge->a, edge->b))) {
            return true;
        }
    }
    return false;
}

static Box reach_of_loose_bodies(const Physics *physics) {
    Box all = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (const BodySlot *slot = physics->slots; slot < physics->slots + physics->slot_count;
         slot++) {
        all = is_loose(slot) ? box_union(all, contact_reach(slot)) : all;
    }
    return all;
}

static void add_edge(Physics *physics, const Edge *edge, bool is_shadow) {
    MovingEdge *moving = &physics->moving_edges[physics->moving_edge_count++];
    if (!moving->fixed.shape) {
        moving->fixed.edge = &moving->edge;
        moving->fixed.shape = cpSegmentShapeNew(physics->moving_edges_body, cpvzero, cpv(1, 0), 0);
        cpShapeSetFriction(moving->fixed.shape, FRICTION);
        cpShapeSetUserData(moving->fixed.shape, &moving->fixed);
    }
    cpShape *shape = moving->fixed.shape;
    moving->edge = *edge;
    cpSegmentShapeSetEndpoints(shape, to_chipmunk(edge->a), to_chipmunk(edge->b));
    cpSegmentShapeSetNeighbors(shape, to_chipmunk(edge->before), to_chipmunk(edge->after));
    Mask riders =
        mask_of(edge->row, LAYER_PLAYER) | (is_shadow ? 0 : mask_of(edge->row, LAYER_PROP));
    cpShapeSetFilter(shape,
                     cpShapeFilterNew(CP_NO_GROUP, mask_of(edge->row, LAYER_GROUND), riders));
    cpSpaceAddShape(physics->space, shape);
}

void moving_edges_enter_space(Physics *physics) {
    if (!physics->moving_edges_body) {
        physics->moving_edges_body = cpBodyNewKinematic();
    }
    cpSpaceAddBody(physics->space, physics->moving_edges_body);
    Box reach = reach_of_loose_bodies(physics);
    for (int i = 0; i < physics->slot_count; i++) {
        const Body *body = &physics->slots[i].body;
        Edge edge;
        for (int cursor = 0; body_has_outline(body) &&
                             physics->moving_edge_count < MAX_MOVING_EDGES &&
                             body_next_edge(body, reach, &cursor, &edge);) {
            if (touches_loose_body(physics, &edge)) {
                add_edge(physics, &edge, body->is_shadow);
            }
        }
    }
}

void moving_edges_leave_space(Physics *physics) {
    for (int i = 0; i < physics->moving_edge_count; i++) {
        cpSpaceRemoveShape(physics->space, physics->moving_edges[i].fixed.shape);
    }
    physics->moving_edge_count = 0;
    cpSpaceRemoveBody(physics->space, physics->moving_edges_body);
}

void moving_edges_free(Physics *physics) {
    for (int i = 0; i < MAX_MOVING_EDGES; i++) {
        cpShapeFree(physics->moving_edges[i].fixed.shape);
    }
    cpBodyFree(physics->moving_edges_body);
}
