// Finds what he stands on: a ray down his middle, then his capsule for slopes and lips.
#include "context.h"

static const double LEVEL = 1e-9;
static const Ground NO_GROUND = {.id = ID_NOTHING};

// Whether something stops him from sliding down a surface that is too steep to stand on. Once he
// stands he is given more play, since a lip holds his feet higher than his round end would rest.
static bool is_wedged(const HeroContext *ctx, Hit below, double drop) {
    const double touching = 0.01;
    const Body *body = physics_body(ctx->tick->physics, below.id);
    if (below.one_way && body && body->shift.x != 0) {
        return false; // It slides through him.
    }
    double play = ctx->hero->grounded ? ctx->body->hull.radius / 2 : touching;
    Vec downhill = vec(sign_of(below.normal.x) * below.normal.y, -fabs(below.normal.x));
    if (drop >= play) {
        return false;
    }
    // The end of a one-way that is level with his feet would catch him too, but no sweep meets it.
    Vec slide = vec_scale(downhill, play);
    return hero_sweep(ctx, vec(0, -drop), slide).id != ID_NOTHING ||
           (ctx->hero->grounded && hero_sweep(ctx, vec(slide.x, 0), vec(0, -touching)).one_way);
}

// At a crest, unlike a lip, the ground under his middle runs on to the corner.
static bool is_crest(Hit corner, Hit ray) {
    return ray.id != ID_NOTHING &&
           fabs(vec_dot(vec_sub(corner.point, ray.point), ray.normal)) < 0.01;
}

Ground hero_find_ground(const HeroContext *ctx, double reach) {
    Physics *physics = ctx->tick->physics;
    Vec feet = ctx->hero->at;
    double radius = ctx->body->hull.radius;
    Hit ray = physics_raycast(physics, vec(feet.x, feet.y + radius),
                              vec(feet.x, feet.y - reach - radius), hero_probe(ctx));
    if (ray.id != ID_NOTHING && ray.normal.y == 1 && fabs(ray.point.y - feet.y) < LEVEL) {
        return (Ground){ray.id, ray.normal, 0, ray.one_way};
    }

    Hit below = hero_sweep(ctx, vec(0, 0), vec(0, -reach));
    if (below.id == ID_NOTHING) {
        return NO_GROUND;
    }
    double drop = reach * below.share;
    bool walkable = physics_surface(physics, below.normal) == SURFACE_GROUND;
    // He stands on a lip, and on a flat one-way, as if his feet were flat.
    Ground flat = {below.id, vec(0, 1), below.point.y - feet.y, below.one_way};
    if (below.one_way && below.normal.y == 1) {
        return flat;
    }
    if (below.corner && !is_crest(below, ray)) {
        bool stays_on = ctx->hero->grounded && fabs(flat.rise) < 0.02;
        if (walkable || stays_on) {
            return flat;
        }
    }
    if (walkable) {
        return (Ground){below.id, below.normal, -drop, below.one_way};
    }
    if (hero_meets_step(ctx, vec(0, -drop), below)) {
        return (Ground){below.id, ctx->hero->ground_normal, -drop, below.one_way};
    }
    return is_wedged(ctx, below, drop) ? (Ground){below.id, vec(0, 1), -drop, below.one_way}
                                       : NO_GROUND;
}
