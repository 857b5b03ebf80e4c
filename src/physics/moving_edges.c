// Lends Chipmunk the edges of outlines for one step. The bodies have moved already, so to Chipmunk
// these stand still.
#include "space.h"

#include <chipmunk/chipmunk_unsafe.h>

static bool touches_loose_body(const Physics *physics, const Edge *edge) {
    Box reach = box_grown(box_spanning(edge->a, edge->b), CONTACT_RANGE, CONTACT_RANGE);
    for (const BodySlot *slot = physics->slots; slot < physics->slots + physics->slot_count;
         slot++) {
        if (slot->shape && slot->body.kind != BODY_PLATFORM &&
            box_overlaps(hull_box(slot->body.hull), reach)) {
            return true;
        }
    }
    return false;
}

static void add_edge(Physics *physics, const Edge *edge) {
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
    Mask riders = mask_of(edge->row, LAYER_PLAYER) | mask_of(edge->row, LAYER_PROP);
    cpShapeSetFilter(shape,
                     cpShapeFilterNew(CP_NO_GROUP, mask_of(edge->row, LAYER_GROUND), riders));
    cpSpaceAddShape(physics->space, shape);
}

void moving_edges_enter_space(Physics *physics) {
    if (!physics->moving_edges_body) {
        physics->moving_edges_body = cpBodyNewKinematic();
    }
    cpSpaceAddBody(physics->space, physics->moving_edges_body);
    for (int i = 0; i < physics->slot_count; i++) {
        const Body *body = &physics->slots[i].body;
        Box whole = box_grown(hull_box(body->hull), CONTACT_RANGE, CONTACT_RANGE);
        Edge edge;
        for (int cursor = 0; body_has_outline(body) &&
                             physics->moving_edge_count < MAX_MOVING_EDGES &&
                             body_next_edge(body, whole, &cursor, &edge);) {
            if (touches_loose_body(physics, &edge)) {
                add_edge(physics, &edge);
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
