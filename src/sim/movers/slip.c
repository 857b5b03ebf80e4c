// Out of stamina, he still drags on the wall that he is gripping.
#include "mover.h"

static Push push(HeroContext *ctx) {
    double limit = -ctx->tuning->climb.slip_speed;
    bool slips = ctx->senses.grip && !hero_has_stamina(ctx) && ctx->hero->velocity.y <= limit;
    return (Push){.y = {slips, limit}};
}

const Mover SLIP_MOVER = {"slip", .abilities = NEEDS(CLIMB), .needs = GATE_FALL, .push = push};
