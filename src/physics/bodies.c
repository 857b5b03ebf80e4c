#include "space.h"

#include <assert.h>

void physics_clear(Physics *physics) {
    physics->slot_count = 0;
    physics->sensor_count = 0;
    physics->outline_count = physics->yielding_count = 0;
}

Body *physics_add_body(Physics *physics, const Body *body) {
    assert(physics->slot_count < PHYSICS_MAX_BODIES);
    assert(body->kind == BODY_PLATFORM || body->mass > 0);
    assert(isfinite(body->hull.centre.x) && isfinite(body->hull.centre.y));
    BodySlot *slot = &physics->slots[physics->slot_count++];
    slot->body = *body;
    slot->absent = false;
    physics->yielding_count += body->yields;
    physics->outline_count += body_has_outline(body);
    if (body->kind != BODY_HERO) {
        slot->body.other_row = body->row;
    }
    return &slot->body;
}

Body *physics_body(Physics *physics, int id) {
    for (int i = 0; i < physics->slot_count; i++) {
        if (physics->slots[i].body.id == id) {
            return &physics->slots[i].body;
        }
    }
    return NULL;
}

void physics_add_sensor(Physics *physics, Sensor sensor) {
    if (physics->sensor_count < PHYSICS_MAX_MOVING_SENSORS) {
        physics->sensors[physics->sensor_count++] = sensor;
    }
}

void physics_set_steepest_ground(Physics *physics, double slope) {
    physics->steepest_ground = slope;
}

Surface physics_surface(const Physics *physics, Vec normal) {
    if (fabs(normal.x) > fabs(normal.y) * physics->steepest_ground) {
        return SURFACE_WALL;
    }
    return normal.y > 0 ? SURFACE_GROUND : SURFACE_CEILING;
}
