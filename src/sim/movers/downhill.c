// With little grip, he slides down a slope.
#include "mover.h"

// Only this share of gravity pulls him, so that he can run up 45° of usual ice.
static const double PULL = 0.5;
static const double TOP_SPEED = 22;

static Push push(HeroContext *ctx) {
    const Hero *hero = ctx->hero;
    Vec normal = hero->ground_normal;
    if (hero->surroundings.slip == 0 || hero->velocity.x * sign_of(normal.x) > TOP_SPEED) {
        return (Push){0};
    }
    double pull = ctx->tuning->gravity.strength * PULL * hero->surroundings.slip;
    return (Push){.force.x = force_for(ctx, pull * normal.x * normal.y * TICK_SECONDS)};
}

const Mover DOWNHILL_MOVER = {"downhill", .needs = GATE_RUN, .push = push};
