// The speed that the hero has from what he stands on or clings to.
//
// A platform lends its speed to a jump, and he can steer that away. Moving terrain is a place of
// its own: he stays carried at its speed until he touches something else, so that on a steady train
// every move lands where it would on fixed ground.
#include "context.h"

static const double ROUNDING = 1e-6;

// The speed that he was carried at becomes his own.
static void stop_being_carried(Hero *hero) {
    hero->velocity.x += hero->carried.x;
    hero->drift += hero->carried.x;
    hero->lift.x -= hero->carried.x;
    hero->carried = vec(0, 0);
    hero->aboard = false;
}

void hero_follow_moving_terrain(HeroContext *ctx, double moved) {
    Hero *hero = ctx->hero;
    for (UsedFace *face = hero->used_faces; face < hero->used_faces + MAX_USED_FACES; face++) {
        const Body *body = face->moves ? physics_body(ctx->tick->physics, face->body) : NULL;
        if (body) {
            face->left += body->shift.x;
            face->right += body->shift.x;
            face->height += body->shift.y;
        }
    }
    if (ctx->body->coast != 0 && fabs(moved - ctx->body->coast) > ROUNDING) {
        stop_being_carried(hero);
    }
}

// Whether the body is moving terrain, is fixed to it, or is in a pile on it.
static bool is_aboard(const HeroContext *ctx, const Body *body) {
    const Stage *stage = ctx->tick->stage;
    for (int i = 0; stage->moving_terrain_count > 0 && body && body->id >= 0 && i < MAX_ACTORS;
         i++) {
        if (body->outline.tiles || stage->things[body->id].is_attached) {
            return true;
        }
        body = physics_body(ctx->tick->physics, body->support);
    }
    return false;
}

// Against a wall he takes on its speed, so that he slides down it and jumps off it as usual.
static void follow_wall(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    const WallSense *wall =
        &ctx->senses.walls[ctx->senses.walls[1].distance < ctx->senses.walls[0].distance];
    const Body *body = physics_body(ctx->tick->physics, wall->id);
    bool wall_is_aboard = is_aboard(ctx, body);
    if (wall->id == ID_NOTHING || !(hero->aboard || wall_is_aboard)) {
        return;
    }
    double speed = wall_is_aboard ? body->shift.x * TICKS_PER_SECOND : 0;
    if (fabs(speed - hero->carried.x) > ROUNDING) {
        hero->velocity.x = hero->drift = 0;
    }
    hero->carried.x = hero->lift.x = speed;
    hero->aboard = wall_is_aboard;
}

static void follow_air(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    hero->carried.y = 0;
    if (!hero->aboard) {
        stop_being_carried(hero);
    }
    if (ctx->tick->stage->moving_terrain_count > 0 &&
        (hero->pushing || ctx->senses.grip || ctx->body->bumps.wall)) {
        follow_wall(ctx);
    }
}

void hero_follow_support(HeroContext *ctx) {
    Hero *hero = ctx->hero;
    if (hero->support == ID_NOTHING) {
        follow_air(ctx);
        return;
    }
    const Body *support = physics_body(ctx->tick->physics, hero->support);
    bool aboard = support && is_aboard(ctx, support);
    if (hero->aboard && !aboard) {
        stop_being_carried(hero);
    }
    hero->aboard = aboard;
    hero->carried = support
                        ? vec_scale(body_shift_under(support, ctx->body->hull), TICKS_PER_SECOND)
                        : vec(0, 0);
    // A jump can still have its speed a little later.
    if (hero->carried.x != 0 || hero->carried.y != 0) {
        hero->velocity.x -= hero->drift;
        hero->lift = hero->carried;
        hero->timers[TIMER_LIFT] = window_of(ctx->tuning->jump.lift_time);
    }
    hero->drift = 0;
}
