// Chipmunk has no continuous collision, so every move is clamped here.
//
// Ground and ceilings take nothing from a horizontal move, and walls take nothing from a vertical
// one. That is why slopes do not slow him and walls neither hold him up nor flick him off corners.
#include "space.h"

enum { MAX_DEFLECTIONS = 4 };

static Vec velocity_of(Physics *physics, int id) {
    const Body *other = physics_body(physics, id);
    return other && other->kind != BODY_PLATFORM ? other->velocity : vec(0, 0);
}

// What he runs into may be moving away. He keeps as much speed as it has.
static double slowed(double speed, double normal, double other_speed) {
    if (speed * normal >= 0) {
        return speed;
    }
    return clamp(other_speed, lesser(speed, 0), greater(speed, 0));
}

static void lose_speed(Physics *physics, Body *body, Hit hit, Surface surface) {
    Vec other = velocity_of(physics, hit.id);
    if (surface == SURFACE_WALL) {
        body->velocity.x = slowed(body->velocity.x, hit.normal.x, other.x);
    } else {
        body->velocity.y = slowed(body->velocity.y, hit.normal.y, other.y);
    }
}

static Vec along(Vec move, Vec normal, Surface surface) {
    if (surface == SURFACE_WALL) {
        return vec(-normal.y / normal.x * move.y, move.y);
    }
    return vec(move.x, -normal.x / normal.y * move.x);
}

Bumps move_and_slide(Physics *physics, Body *body, Vec move) {
    Bumps bumps = {0};
    Vec last_normal = {0};
    for (int i = 0; i < MAX_DEFLECTIONS && (move.x != 0 || move.y != 0); i++) {
        Hit hit = physics_sweep(physics, body->hull, move, body_probe(body));
        body->hull = hull_moved(body->hull, vec_scale(move, hit.share));
        if (hit.id == ID_NOTHING) {
            break;
        }
        Surface surface = physics_surface(physics, hit.normal);
        bumps.ground |= surface == SURFACE_GROUND;
        bumps.wall |= surface == SURFACE_WALL;
        bumps.ceiling |= surface == SURFACE_CEILING;
        lose_speed(physics, body, hit, surface);
        // The rise of a slope must not carry him on up a wall that leans.
        if (body->walking && surface == SURFACE_WALL && hit.normal.y != 0) {
            break;
        }
        move = along(vec_scale(move, 1 - hit.share), hit.normal, surface);

        bool pinched = vec_dot(move, last_normal) < -1e-9;
        if (pinched) {
            *(surface == SURFACE_WALL ? &body->velocity.y : &body->velocity.x) = 0;
            break;
        }
        last_normal = hit.normal;
    }
    return bumps;
}
