// A jump that only just catches a ceiling's corner is steered round it.
#include "mover.h"

static Push push(HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    Vec rise = vec(0, hero->velocity.y * TICK_SECONDS);
    if (hero->grounded || rise.y <= 0) {
        return (Push){0};
    }
    Hit hit = hero_sweep(ctx, vec(0, 0), rise);
    if (hit.id == ID_NOTHING ||
        physics_surface(ctx->tick->physics, hit.normal) != SURFACE_CEILING) {
        return (Push){0};
    }
    // He is never nudged against the way that he is going.
    for (int side = -1; side <= 1; side += 2) {
        if (hero->velocity.x * side >= 0 &&
            hero_round_corner(ctx, rise, vec(side * ctx->tuning->jump.corner, 0))) {
            break;
        }
    }
    return (Push){0};
}

const Mover HEAD_CORNER_MOVER = {"head_corner", .needs = GATE_FALL, .push = push};
