// He walks over low steps, and over the lips that hand-drawn tiles leave between them.
#include "context.h"

// His round end rides over an eighth of a tile by itself, and with this lift he clears a quarter.
// On a rising slope, the foot of a step is already above his feet.
static const double STEP_LIFT = 0.15, LIFT_PER_SLOPE = 0.25;

// How steeply his ground rises towards what he hits.
static double slope_towards(const HeroContext *ctx, Hit hit) {
    Vec ground = ctx->hero->ground_normal;
    return greater(sign_of(hit.normal.x) * ground.x / ground.y, 0);
}

static Vec room_to_lift(const HeroContext *ctx, Vec offset, Hit hit) {
    Vec lift = vec(0, STEP_LIFT + LIFT_PER_SLOPE * slope_towards(ctx, hit));
    return vec_scale(lift, hero_sweep(ctx, offset, lift).share);
}

bool hero_meets_step(const HeroContext *ctx, Vec offset, Hit hit) {
    Physics *physics = ctx->tick->physics;
    if (!ctx->hero->grounded || hit.id == ID_NOTHING ||
        physics_surface(physics, hit.normal) != SURFACE_WALL ||
        hit.normal.y + slope_towards(ctx, hit) <= 0) {
        return false;
    }
    // He looks far enough ahead to meet any face that stays too steep.
    Vec lift = room_to_lift(ctx, offset, hit);
    double reach = lift.y / ctx->tuning->hero.steepest_ground + ctx->tuning->hero.wall_sweep;
    Hit ahead = hero_sweep(ctx, vec_add(offset, lift), vec(-sign_of(hit.normal.x) * reach, 0));
    return ahead.id == ID_NOTHING || physics_surface(physics, ahead.normal) == SURFACE_GROUND;
}

void hero_step_up(HeroContext *ctx, Vec move) {
    Hit hit = hero_sweep(ctx, vec(0, 0), move);
    if (hero_meets_step(ctx, vec_scale(move, hit.share), hit)) {
        hero_shift(ctx, room_to_lift(ctx, vec(0, 0), hit));
    }
}
